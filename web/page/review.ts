/** The Review tab: one game of a record, and what is wrong with it. */

import type { GameEvent, GameRecord, Replay, ReplayOptions } from "omok-referee";
import { element, fill, listenToButtons, setValue } from "../common/dom";
import { drawProblems, drawReadings } from "./audit";
import { fetchFiles, fileOf, filesOf, type Named } from "./files";
import { drawGameList } from "./game-list";
import { indexOf, isMove, isOnBoard, judge, sure, viewOfGame } from "./referee";
import { change, language, look, notice, on, redraw, say, show, state } from "./session";
import { BLANK, emptyDigits, type Work } from "./state";
import { Survey } from "./survey";
import { headed, manner, openingName, type Row, type Shown, type Tab, withLine } from "./tab";

/**
 * The problems that are shown after their move, and not before: they are about a stone that is on
 * the board, or about no point at all.
 */
const AFTER_THE_MOVE = ["wrong-result", "two-winners"];
const OPENING_ACTIONS = ["choose", "name", "offer"];

const now = (): Work["review"] => state.tabs.review.now;
const replayOptions = (): ReplayOptions => ({
  rule: now().rule,
  size: now().size,
  language: language(),
});
let latest: { key: string; survey: Survey } | undefined;

function surveyOf(files: Named[]): Survey {
  const options = { ...replayOptions(), skipI: now().skipI, origin: now().origin };
  const key = JSON.stringify([now().file, options]);
  if (latest?.key !== key) {
    latest?.survey.stop();
    latest = { key, survey: new Survey(files, options, () => state.mode === "review" && redraw()) };
  }
  return latest.survey;
}

/** Shows that there is no game, and why. */
function nothing(unsound: string, ...reasons: string[]): Shown {
  for (const id of ["facts", "problems"]) fill(id, []);
  const { view } = sure(judge({ ...BLANK.edit, digits: emptyDigits(15) }, manner()));
  return { view: { ...view, sentences: ["", ...reasons] }, unsound };
}

function draw(): Shown {
  const files = filesOf(now().file);
  if (files === undefined) void fetchFiles(now().file).then(() => show(notice));
  const survey = files ? surveyOf(files) : undefined;
  const entry = survey?.games[survey.indexOf(now())];
  setValue("moves", state.typedMoves ?? "");
  drawGameList(survey);

  if (entry && "record" in entry) return drawGame(entry.record);
  drawReadings(entry?.option);
  if (entry) return nothing(entry.option ? "whichReading" : "damagedRecord", withLine(entry));
  if (!now().file) return nothing("noRecord", say("formats"));
  return nothing(files === null ? "lostFile" : survey?.isDone ? "noSuchGame" : "reading");
}

function drawGame(record: GameRecord): Shown {
  const options = replayOptions();
  const replay = record.replay(options);
  const at = Math.min(now().move, replay.played);
  const game = record.position(at, options);
  const [view, { size }] = [viewOfGame(game, manner()), game];

  const facts = Object.entries({
    file: fileOf(now())?.name,
    black: record.black,
    white: record.white,
    rule: `${say(game.rule)}, ${size}×${size}`,
    opening: game.opening && say(game.opening),
    renjuOpening: openingName(record.position(replay.played, options)),
    recorded: record.result && say(record.result),
  });
  fill(
    "facts",
    facts.flatMap(([name, value]) =>
      value ? [element("dt", say(name)), element("dd", value)] : [],
    ),
  );
  drawProblems(record, replay, size);
  drawReadings(replay.seemsToSkipI ? "skipI" : undefined);

  const illegal = replay.problems.flatMap(({ kind, move, point }) => {
    const isDue = !AFTER_THE_MOVE.includes(kind) && Math.min(move, replay.played) === at;
    return isDue && point && isOnBoard(point, size) ? [indexOf(point, size)] : [];
  });
  const sentences = headed(game, view, record);
  // The library's last sentences are on the forbidden points. They must not be taken for problems.
  const banned = view.marks.banned?.length ?? 0;
  if (banned > 0) sentences.splice(-banned, 0, say("nextMove"));
  return {
    view: { ...view, sentences, marks: { ...view.marks, illegal } },
    steps: { rows: rowsOf(record.history(size), replay), at, recordedMoves: record.moves },
    record: () => (options.rule ? record.withRule(options.rule) : record),
  };
}

/**
 * The moves up to the first that could not be played, with the opening's swaps and offers. Review
 * steps by moves, so each of those goes with the move before it.
 */
function rowsOf(history: GameEvent[], { played, problems }: Replay): Row[] {
  const rows: Row[] = [];
  let step = 0;
  for (const event of history) {
    if (isMove(event) && step === played) {
      const isIllegal = problems.some(({ move }) => move > played);
      return isIllegal ? [...rows, { event, step, isIllegal }] : rows;
    }
    if (isMove(event)) rows.push({ event, step: ++step });
    else if (OPENING_ACTIONS.includes(event.kind)) rows.push({ event, step });
  }
  return rows;
}

const goTo = (move: number): void => look("review", { move });

export const review: Tab = {
  draw,
  settings: {
    get: now,
    setRule: (rule) => change("review", { rule }),
    setSize: (size) => void change("review", { size }),
  },
  goTo,
};

on("moves", "input", (text) => {
  state.typedMoves = text;
});
listenToButtons("problems", (move) => {
  goTo(move);
  show();
});
