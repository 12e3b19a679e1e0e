/** A game's moves as a list that can be clicked, and the row of steps under it. */

import type { GameEvent } from "omok-referee";
import { byId, element, enable, listenToButtons, valueButton, write } from "../common/dom";
import { isMove, isOnBoard } from "./referee";
import { say } from "./session";
import { pointName, type Row, type Shown } from "./tab";

const list = byId<HTMLElement>("move-list");
/** The labels that the list has now. It is built anew only when they change, so that it keeps its place. */
let listed = "";

function describe({ kind, color, point, number = 0 }: GameEvent, size: number): string {
  const place =
    point && isOnBoard(point, size) ? pointName(point, size) : say(point ? "offBoard" : "passed");
  if (kind === "choose") return say("took", say(color ?? ""));
  if (kind === "name") return say("named", number);
  return kind === "offer" ? say("offer", place) : place;
}

function items(rows: Row[], size: number): HTMLElement[] {
  let moves = 0;
  return rows.map(({ event, step, isIllegal }) => {
    if (!isMove(event)) return valueButton(describe(event, size), step, "action");
    const item = valueButton(describe(event, size), step, isIllegal ? "error" : "");
    const number = Object.assign(element("i", `${++moves}`), { className: `stone ${event.color}` });
    item.firstElementChild?.prepend(number, " ");
    if (isIllegal) item.title = say("illegal");
    return item;
  });
}

export function drawSteps({ steps = { rows: [], at: 0 }, view }: Shown): void {
  const { rows, at, recordedMoves } = steps;
  const hadFocus = list.contains(document.activeElement);
  const labels = JSON.stringify([rows, rows.map(({ event }) => describe(event, view.size))]);
  if (labels !== listed) list.replaceChildren(...items(rows, view.size));
  listed = labels;

  // Only one move is a stop for the Tab key, and the arrow keys go on from there.
  const buttons = [...list.querySelectorAll("button")];
  const current = buttons[rows.findIndex(({ step, isIllegal }) => step === at && !isIllegal)];
  const nearest = current ?? buttons[0];
  for (const button of buttons) {
    button.ariaCurrent = button === current ? "step" : null;
    button.tabIndex = button === nearest ? 0 : -1;
  }
  if (hadFocus) nearest?.focus({ preventScroll: true });
  if (nearest) list.scrollTop = nearest.offsetTop + (nearest.offsetHeight - list.clientHeight) / 2;

  for (const id of ["first", "back"]) enable(id, at > 0);
  for (const id of ["forward", "last"]) enable(id, at < (rows.at(-1)?.step ?? 0));
  const moves = rows.filter(({ event, isIllegal }) => isMove(event) && !isIllegal);
  const made = moves.filter(({ step }) => step <= at).length;
  write("move-label", say("move", made, recordedMoves ?? moves.length));
}

/** The list follows the steps, but stays where it is under the pointer that has pressed it. */
export function listenToMoveList(goTo: (step: number) => void): void {
  listenToButtons("move-list", (step) => {
    const { scrollTop } = list;
    goTo(step);
    list.scrollTop = scrollTop;
  });
}
