/** The page's large text field: its line numbers, and the mark on a faulty line. */

import { byId, element, fill } from "./dom";

/** The lines of the problem's board are numbered even while they are empty. */
const LEAST_NUMBERED = 19;
/** Numbering more lines than this would slow down typing. */
const MOST_NUMBERED = 2000;

const field = byId("editor").lastElementChild as HTMLTextAreaElement;

/** Draws the line numbers, and marks the `faulty` line, which counts from 1. */
export function drawLines(faulty?: number): void {
  const count = Math.max(field.value.replace(/\n$/, "").split("\n").length, LEAST_NUMBERED);
  field.style.setProperty("--lines-above-fault", `${(faulty ?? -1) - 1}`);
  const numbers = Array.from({ length: Math.min(count, MOST_NUMBERED) }, (_, at) =>
    Object.assign(element("div", `${at + 1}`), { className: at + 1 === faulty ? "error" : "" }),
  );
  fill("line-numbers", numbers);
}

export function selectLine(number: number): void {
  const lines = field.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, text) => sum + text.length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  field.scrollTop = (field.scrollHeight * (number - 2)) / lines.length;
}

field.onscroll = () => byId("line-numbers").style.setProperty("--scrolled", `${field.scrollTop}px`);
