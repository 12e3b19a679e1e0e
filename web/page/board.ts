/** The library's picture, under a grid that takes the pointer, the keyboard and screen readers. */

import { byId, element } from "./dom";
import type { View } from "./referee";
import type { Say } from "./words";

const grid = byId<HTMLElement>("grid");
let cells: HTMLElement[] = [];
let drawn = "";

export function drawBoard(view: View, mode: string, say: Say): void {
  // The picture holds nothing but the library's own numbers and words.
  if (drawn !== view.svg) byId("picture").innerHTML = view.svg;
  drawn = view.svg;
  if (cells.length !== view.cells.length) layOut(view.size);
  grid.dataset.mode = mode;
  cells.forEach((cell, index) => {
    const marks = Object.entries({ five: view.five, missed: view.missed, banned: view.forbidden });
    cell.ariaLabel = [
      say("point", Math.floor(index / view.size) + 1, (index % view.size) + 1),
      say(["empty", "black", "white"][view.cells[index] ?? 0] ?? ""),
      ...marks.filter(([, points]) => points.includes(index)).map(([mark]) => say(mark)),
    ].join(", ");
  });
}

function layOut(size: number): void {
  const part = (role: string): HTMLElement => Object.assign(element("div"), { role });
  const rows = Array.from({ length: size }, () => part("row"));
  const middle = Math.floor(size / 2) * (size + 1);
  cells = Array.from({ length: size * size }, (_, index) => {
    const cell = Object.assign(part("gridcell"), { tabIndex: index === middle ? 0 : -1 });
    rows[Math.floor(index / size)]?.append(cell);
    return cell;
  });
  grid.style.setProperty("--size", `${size}`);
  grid.replaceChildren(...rows);
}

export interface Gestures {
  /** A click, a tap, Enter or Space. */
  choose(index: number): void;
  /** A drag that began at `start` has gone from one point to the next. */
  drag(start: number, from: number, to: number, first: boolean): void;
}

export function listenToBoard(gestures: Gestures): void {
  const indexOf = (target: EventTarget | null): number => cells.indexOf(target as HTMLElement);
  let [start, at, dragged] = [-1, -1, false];
  grid.onpointerdown = (event) => {
    [start, at, dragged] = [indexOf(event.target), indexOf(event.target), false];
  };
  grid.onpointermove = (event) => {
    const over = indexOf(document.elementFromPoint(event.clientX, event.clientY));
    if (event.buttons !== 1 || start < 0 || over < 0 || over === at) return;
    gestures.drag(start, at, over, !dragged);
    [at, dragged] = [over, true];
  };
  addEventListener("pointerup", () => {
    start = -1;
  });
  grid.onclick = (event) => {
    if (!dragged && indexOf(event.target) >= 0) gestures.choose(indexOf(event.target));
    dragged = false;
  };
  grid.addEventListener("focusin", (event) => {
    for (const cell of cells) cell.tabIndex = cell === event.target ? 0 : -1;
  });
  grid.onkeydown = (event) => {
    const [index, size] = [indexOf(event.target), Math.sqrt(cells.length)];
    const col = index % size;
    const next = {
      ArrowUp: index - size,
      ArrowDown: index + size,
      ArrowLeft: index - Math.min(col, 1),
      ArrowRight: index + Math.min(size - 1 - col, 1),
      Home: index - col,
      End: index - col + size - 1,
    }[event.key];
    if (next !== undefined) cells[next]?.focus();
    else if (event.key === "Enter" || event.key === " ") gestures.choose(index);
    else return;
    event.preventDefault();
  };
}
