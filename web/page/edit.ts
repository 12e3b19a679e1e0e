/** The Edit tab: any position, typed or placed by hand. */

import { kindOf, judge as verdictOf } from "omok-referee";
import { byId, setValue, write } from "../common/dom";
import { drawLines, selectLine } from "../common/editor";
import { linkIn } from "./links";
import { asInput, failureOfText, judge, read, sure } from "./referee";
import { change, did, language, type Notice, on, refusal, replace, say, state } from "./session";
import { BLANK, emptyDigits, type Work } from "./state";
import { manner, type Shown, type Tab } from "./tab";
import { TRAPS } from "./traps";

const CELLS = ["empty", "black", "white"];

const now = (): Work["edit"] => state.tabs.edit.now;
const size = (): number => Math.sqrt(now().digits.length);
const brush = (): string =>
  document.querySelector<HTMLInputElement>("#brush :checked")?.value ?? "";

/**
 * Changes the stones. This is refused while the typed text cannot be read, since the change would
 * overwrite that text.
 */
function setCells(cells: string[], gesture?: object): Notice | undefined {
  if (failureOfText(now())) return refusal("mendFirst");
  const { spellings } = BLANK.edit;
  change("edit", { digits: cells.join(""), text: undefined, spellings }, gesture);
  return undefined;
}

/** Puts another board in this one's place. Spellings belong to a text, and go with it. */
export function replaceBoard(board: Partial<Work["edit"]>): Notice | undefined {
  return replace("edit", {
    ...BLANK.edit,
    digits: emptyDigits(size()),
    rule: now().rule,
    ...board,
  });
}

/** Takes typed text. If it is a board, the stones follow it. */
function setText(text: string, spellings = now().spellings, gesture?: unknown): void {
  const board = text.trim() ? read(text, spellings) : { digits: emptyDigits(size()) };
  change("edit", { text, spellings, ...("digits" in board && board) }, gesture);
}

/** The text that the user typed, or else the board written out. */
function textShown(): string {
  const cells = [...now().digits].map(Number);
  return now().text ?? (cells.some(Boolean) ? asInput({ cells, size: size() }) : "");
}

function draw(): Shown {
  const { view } = sure(judge(now(), manner()));
  const failure = failureOfText(now(), language());
  const text = textShown();
  setValue("text", text);
  for (const [at, cell] of CELLS.entries()) setValue(`spelled-${cell}`, now().spellings[at] ?? "");
  byId("text").ariaInvalid = `${Boolean(failure)}`;
  const isForAnotherTab =
    failure?.code === "no-board" && (linkIn(text) || kindOf(text) === "games");
  byId("text-error").hidden = !failure || Boolean(isForAnotherTab);
  byId("text-open").hidden = !isForAnotherTab;
  byId("answer-row").hidden = Boolean(failure);
  write("answer-label", say(now().rule === "standard" ? "answer" : "standardAnswer"));
  write("answer", failure ? "–" : verdictOf(view.cells, "standard").answer);
  drawLines(failure?.code === "no-board" ? undefined : failure?.line);
  byId("spellings").classList.toggle("wanted", failure?.code === "spelling");
  if (now().spellings.some(Boolean) && now().text) view.sentences.push(say("ownSpellings"));
  if (!failure) return { view };

  const { line, cell, error } = failure;
  write(
    "text-error",
    line && cell ? say("where", line, cell, error) : line ? say("line", line, error) : error,
  );
  return { view, unsound: "unread" };
}

/** The points of the straight line from `start` that ends nearest to `to`, in one of eight ways. */
function straightLine(start: number, to: number): number[] {
  const [row, col] = [Math.floor(start / size()), start % size()];
  const [down, right] = [Math.floor(to / size()) - row, (to % size()) - col];
  const length = Math.max(Math.abs(down), Math.abs(right));
  const way = (distance: number): number =>
    2 * Math.abs(distance) > length ? Math.sign(distance) : 0;
  const points = Array.from({ length: length + 1 }, (_, n) => ({
    row: row + n * way(down),
    col: col + n * way(right),
  }));
  const isOnBoard = (place: number): boolean => place >= 0 && place < size();
  return points
    .filter((at) => isOnBoard(at.row) && isOnBoard(at.col))
    .map((at) => at.row * size() + at.col);
}

/** The board as it was when the current drag began. */
let dragging = { gesture: {}, before: [""] };

export const edit: Tab = {
  draw,
  settings: {
    get: () => ({ rule: now().rule, size: size() }),
    setRule: (rule) => change("edit", { rule }),
    setSize(side = 19) {
      const [{ digits }, stones] = [now(), (): number => now().digits.replaceAll("0", "").length];
      const row = (at: number): string => digits.slice(at * size(), (at + 1) * size());
      const rows = Array.from({ length: side }, (_, at) =>
        row(at).padEnd(side, "0").slice(0, side),
      );
      const [before, refused] = [stones(), setCells(rows)];
      return stones() < before ? did("droppedStones", before - stones()) : refused;
    },
  },
  choose(index) {
    const cells = [...now().digits];
    return setCells(cells.with(index, cells[index] === brush() ? "0" : brush()));
  },
  /** A drag from a stone carries it, to empty points only. Any other paints a line. */
  drag(start, to, gesture) {
    if (dragging.gesture !== gesture) dragging = { gesture, before: [...now().digits] };
    const { before } = dragging;
    const stone = before[start] ?? "0";
    if (stone === "0" || brush() === "0") {
      const line = straightLine(start, to);
      return setCells(
        before.map((cell, index) => (line.includes(index) ? brush() : cell)),
        gesture,
      );
    }
    const isFree = before[to] === "0" || to === start;
    return isFree ? setCells(before.with(start, "0").with(to, stone), gesture) : undefined;
  },
};

/** Keys pressed one after another in one field are one step for Undo. A larger change is its own. */
function typing(id: string, before: string, after: string): string | undefined {
  return Math.abs(after.length - before.length) === 1 ? id : undefined;
}

on("text", "input", (text) => {
  const { spellings } = text.trim() ? now() : BLANK.edit;
  setText(text, spellings, typing("text", textShown(), text));
});
CELLS.forEach((cell, index) => {
  on(`spelled-${cell}`, "input", (spelling) => {
    const [{ text }, spellings] = [now(), now().spellings.with(index, spelling)];
    const gesture = typing(cell, now().spellings[index] ?? "", spelling);
    if (text === undefined) change("edit", { spellings }, gesture);
    else setText(text, spellings, gesture);
  });
});
on("clear", "click", () => replaceBoard({}) && did("cleared"));
for (const [name, digits] of Object.entries(TRAPS))
  on(`trap-${name}`, "click", () => replaceBoard({ digits }));
byId("text-error").onclick = () => selectLine(failureOfText(now())?.line ?? 1);

/**
 * Whether a pasted text is a whole board, sound or not, and not some rows for the board in the
 * field.
 */
function isWholeBoard(pasted: string): boolean {
  const field = byId("text");
  const isBoard = (text: string): boolean => "digits" in read(text, now().spellings);
  const [before, after] = [
    field.value.slice(0, field.selectionStart ?? 0),
    field.value.slice(field.selectionEnd ?? 0),
  ];
  if (kindOf(pasted) !== "boards" || isBoard(before + pasted + after)) return false;
  return isBoard(pasted) || pasted.trim().split("\n").length >= size();
}

// The browser then pastes over the selection, so that the field's own Ctrl+Z takes it back.
byId("text").onpaste = ({ clipboardData }) => {
  if (isWholeBoard(clipboardData?.getData("text") ?? "")) byId("text").select();
};
