/**
 * Keeps the second half of a double click or tap from doing what was not meant. It counts only if
 * it repeats the first, as on Undo. It must not reach whatever has come to lie under the pointer,
 * such as the board when a dialog has closed. Nor must it make the other player's move, or take
 * away the stone that the first has placed.
 */

import { state } from "./session";

/** A second press this soon and this near is part of the first. */
const DOUBLE_PRESS = { ms: 500, pixels: 16 };

/** The last press that counted, and the control on which it may be repeated. */
let first: { press: MouseEvent; repeatable?: Element | null } | undefined;

function isSecondHalf({ x, y, timeStamp, detail }: MouseEvent, earlier: MouseEvent): boolean {
  const isByKey = detail === 0;
  const isSoon = timeStamp - earlier.timeStamp < DOUBLE_PRESS.ms;
  return !isByKey && isSoon && Math.hypot(x - earlier.x, y - earlier.y) < DOUBLE_PRESS.pixels;
}

addEventListener(
  "click",
  (press) => {
    const target = press.target as Element;
    const control = target.closest("label") ?? target.closest("[id]");
    const isSamePoint = target.role === "gridcell" && target === first?.press.target;
    if (
      first &&
      (control !== first.repeatable || isSamePoint) &&
      isSecondHalf(press, first.press)
    ) {
      press.preventDefault();
      return press.stopPropagation();
    }
    if (!press.isTrusted) return;
    const isMove = state.mode === "play" && target.closest("#grid, #choices, #pass");
    first = { press, repeatable: isMove ? undefined : control };
  },
  { capture: true },
);
