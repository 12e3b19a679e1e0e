/** The list of games in Review. A long one comes a page at a time. */

import { byId, fill, setValue, write } from "../common/dom";
import { look, type Notice, on, refusal, say, state } from "./session";
import { END } from "./state";
import type { Entry, Survey } from "./survey";
import { withLine } from "./tab";

const PAGE = 500;

/** The survey that the list was last drawn from. */
let drawn: Survey | undefined;

function describe(entry: Entry): string {
  if ("error" in entry) return withLine(entry);
  const { record, winner, fault } = entry;
  const names =
    record.black || record.white ? `${record.black ?? "?"} – ${record.white ?? "?"}` : "";
  const inWords = (result: string): string =>
    result === "draw" ? say("draw") : say("wins", say(result));
  const claimed = record.result ? say("onlyRecorded", inWords(record.result)) : say("undecided");
  const outcome = winner ? inWords(winner) : claimed;
  // A row may be cut off, so a problem comes first.
  const parts = fault
    ? [say("problem", fault.move, fault.message), outcome, names]
    : [outcome, names, say("moveCount", record.moves)];
  return parts.filter(Boolean).join(" · ");
}

/** "Game 3 of 6", and whether others have problems. A lone game needs neither. */
function tally({ games, flawed, isDone }: Survey, game: number): string {
  if (isDone && games.length < 2) return "";
  const others = flawed.filter((index) => index !== game).length;
  return say(
    !isDone ? "tallySoFar" : others > 0 ? "tally" : "tallySound",
    game + 1,
    games.length,
    others,
  );
}

export function drawGameList(survey?: Survey): void {
  const game = survey?.indexOf(state.tabs.review.now) ?? 0;
  const summary = survey ? tally(survey, game) : "";
  write("tally", summary);
  byId("games").hidden = !summary;
  if (!survey) return;

  const { files, games, flawed, isDone } = survey;
  drawn = survey;
  byId("progress").hidden = isDone;
  Object.assign(byId("game"), { max: `${games.length}`, defaultValue: `${game + 1}` });
  // While a file is being read the list is redrawn often, which must not overwrite a number that is
  // being typed.
  if (isDone || document.activeElement !== byId("game")) setValue("game", `${game + 1}`);

  const listed = byId("only-flawed").checked ? flawed : [...games.keys()];
  const place = Math.max(
    0,
    listed.findLastIndex((index) => index <= game),
  );
  const first = place - (place % PAGE);
  const rows = listed.slice(first, first + PAGE).flatMap((index) => {
    const entry = games[index];
    if (!entry) return [];
    const isFlawed = "error" in entry || entry.fault;
    const file = files.length > 1 ? `${files[entry.part]?.name}: ` : "";
    const row = new Option(`${index + 1}. ${file}${describe(entry)}`, `${index}`);
    return [Object.assign(row, { className: isFlawed ? "error" : "" })];
  });
  const turn = (key: string, index?: number): HTMLElement[] =>
    index === undefined ? [] : [new Option(say(key), `${index}`)];
  fill("game-list", [
    ...turn("earlierGames", listed[first - 1]),
    ...rows,
    ...turn("laterGames", listed[first + PAGE]),
  ]);
  byId("game-list").value = `${game}`;
}

function choose(index: number): Notice | undefined {
  const entry = drawn?.games[index];
  if (!entry) return refusal("gameRange", drawn?.games.length ?? 0);
  look("review", { part: entry.part, game: entry.game, move: END });
  return undefined;
}

on("only-flawed", "change", () => {
  const [first] = drawn?.flawed ?? [];
  const isListed =
    !byId("only-flawed").checked || drawn?.flawed.includes(drawn.indexOf(state.tabs.review.now));
  return isListed || first === undefined ? undefined : choose(first);
});
on("game", "change", (number) => choose(Number(number) - 1));
on("game-list", "change", (game) => choose(Number(game)));
