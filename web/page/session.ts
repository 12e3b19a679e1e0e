/** The one state, and every way in which it changes. */

import { byId } from "../common/dom";
import { browsersLanguage, type Language, type Say } from "../common/words";
import { showInAddress } from "./address";
import { toLink } from "./links";
import { fresh, hasContent, isSame, type Mode, type Work } from "./state";
import { load, save } from "./storage";
import { advance, type Timeline } from "./timeline";
import { speaker } from "./words";

/**
 * What the page says until the next action: what it did, or why it refused. It is worded when it
 * is first drawn in a language, so that it follows the switch.
 */
export class Notice {
  private readonly worded: Partial<Record<Language, string>> = {};

  constructor(
    readonly isRefusal: boolean,
    private readonly key: string,
    private readonly values: Value[],
  ) {}

  words(): string {
    const inWords = (value: Value) => (typeof value === "function" ? value() : value);
    const words = this.worded[language()] ?? say(this.key, ...this.values.map(inWords));
    this.worded[language()] = words;
    return words;
  }
}

/** A value in a notice. One that has words of its own is a function. */
type Value = string | number | (() => string);

export const did = (key: string, ...values: Value[]): Notice => new Notice(false, key, values);
export const refusal = (key: string, ...values: Value[]): Notice => new Notice(true, key, values);
export const DAMAGED_LINK = refusal("damagedLink");

const restored = load();
export const wasRestored = restored !== undefined;
export const state = restored ?? fresh();

export let notice: Notice | undefined;
/** Changes with the same gesture, such as those of one drag, are one step for Undo. */
let lastGesture: unknown;
export let redraw = (): void => {};

export function drawWith(render: () => void): void {
  redraw = render;
}

export const language = (): Language => state.language ?? state.linkLanguage ?? browsersLanguage();
export const say: Say = (...words) => speaker(language())(...words);

/**
 * Stores and shows the state. Every action ends with this. `null` says that the reader has closed
 * the notice, so that not even a warning may take its place.
 */
export function show(news?: Notice | null): void {
  const isLost = !save(state) && toLink(state) === "#";
  notice = news ?? (isLost && news !== null ? refusal("notKept") : undefined);
  redraw();
  // A damaged link stays in the address, so that it can be mended.
  if (notice !== DAMAGED_LINK) showInAddress(toLink(state), state);
}

/** Brings the board into view. Only on a phone can it have been scrolled away. */
export const scrollToBoard = (): void => scrollTo(0, 0);

/** Opens a tab and changes its work, in a step that Undo takes back. */
export function change<M extends Mode>(
  mode: M,
  changes: Partial<Work[M]>,
  gesture?: unknown,
): void {
  const line: Timeline<Work[M]> = state.tabs[mode];
  const next = { ...line.now, ...changes };
  state.mode = mode;
  if (isSame(next, line.now)) return;
  if (gesture !== undefined && gesture === lastGesture) line.now = next;
  else advance(line, next);
  lastGesture = gesture;
}

/** Opens a tab with other work. If that displaces something, the notice says so. */
export function replace<M extends Mode>(mode: M, work: Work[M]): Notice | undefined {
  const line: Timeline<Work[M]> = state.tabs[mode];
  const before = line.now;
  [state.mode, lastGesture] = [mode, undefined];
  if (isSame(work, before)) return undefined;
  advance(line, work);
  const key = { edit: "replacedBoard", play: "replacedGame", review: "replacedRecord" }[mode];
  return hasContent(before) ? did(key) : undefined;
}

/** Looks at another move or game of the same work. That is no step for Undo. */
export function look<M extends Mode>(mode: M, changes: Partial<Work[M]>): void {
  const line: Timeline<Work[M]> = state.tabs[mode];
  line.now = { ...line.now, ...changes };
}

/** Runs an action when a control is used. It may return a notice. */
export function on(id: string, event: string, action: (value: string) => unknown): void {
  byId(id).addEventListener(event, () => {
    if (byId(id).ariaDisabled === "true") return;
    if (event !== "input") lastGesture = undefined;
    const result = action(byId(id).value);
    show(result instanceof Notice ? result : undefined);
  });
}
