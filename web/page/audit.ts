/** What Review says of a record as a whole: its problems, what was assumed, and how else it can be read. */

import type { GameRecord, Replay } from "omok-referee";
import { element, fill, listenToButtons, valueButton } from "../common/dom";
import { change, say, show, state } from "./session";
import { END, READINGS, type Reading, type Work } from "./state";
import { pointName } from "./tab";

const now = (): Work["review"] => state.tabs.review.now;

/** Where the reader's choices make the game differ from what its record says. */
function remarksOnChoices(record: GameRecord): string[] {
  const { rule, size, skipI } = now();
  return [
    rule && record.rule && rule !== record.rule && say("otherRule", say(rule), say(record.rule)),
    size && record.size && size !== record.size && say("otherSize", record.size, record.size),
    skipI && say("skippedI"),
  ].flatMap((remark) => remark || []);
}

const asSentence = (note: string): string => `${note.charAt(0).toUpperCase()}${note.slice(1)}.`;

export function drawProblems(
  record: GameRecord,
  { problems, winner, notes }: Replay,
  size: number,
): void {
  const remarks = [...notes.map(asSentence), ...remarksOnChoices(record)];
  const checked = !record.result ? "noResult" : winner ? "sound" : "resultOffBoard";
  if (problems.length === 0) remarks.push(say(checked));
  const found = problems.map(({ move, point, message }) => {
    const where = point ? `${message} (${pointName(point, size)})` : message;
    return valueButton(say("problem", move, where), move, "error");
  });
  fill("problems", [...remarks.map((remark) => element("li", remark)), ...found]);
}

/** The option whose readings are on offer. */
let offered: keyof Reading | undefined;

/** Offers the ways to read a move list, if one is `wanted`, or so that a choice can be changed. */
export function drawReadings(wanted?: keyof Reading): void {
  const option = wanted ?? (["skipI", "origin"] as const).find((it) => now()[it] !== undefined);
  const buttons = option
    ? READINGS[option].map((value, index) => {
        const item = valueButton(say(`${option} ${value}`), index);
        item.firstElementChild?.setAttribute("aria-pressed", `${now()[option] === value}`);
        return item;
      })
    : [];
  fill("readings", buttons);
  offered = option;
}

listenToButtons("readings", (index) => {
  if (offered) change("review", { [offered]: READINGS[offered][index], move: END });
  show();
});
