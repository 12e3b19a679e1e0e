/** The Play tab: two people at one screen. */

import { GameRecord, type Opening } from "omok-referee";
import { byId, enable, fill, listenToButtons, valueButton, write } from "../common/dom";
import { type Failure, indexOf, play as referee, sure, type View, viewOfGame } from "./referee";
import { change, did, look, type Notice, on, refusal, say, show, state } from "./session";
import { isSame, type Move, PASS, type Work } from "./state";
import { headed, manner, openingName, type Shown, type Tab } from "./tab";

const now = (): Work["play"] => state.tabs.play.now;

/** Makes a move, in a step that Undo takes back. Later moves stay only if it is the first of them. */
function makeMove(move: Move): Notice | undefined {
  const [earlier, later] = [now().moves.slice(0, now().made), now().moves.slice(now().made)];
  const moves = later[0] === move ? now().moves : [...earlier, move];
  const tried = { ...now(), moves, made: earlier.length + 1 };
  const answer = referee(tried);
  if ("error" in answer) {
    return answer.code === "opening"
      ? refusal("refused", () => (referee(tried, manner()) as Failure).error)
      : refusal(answer.code);
  }
  change("play", tried);
  return later.length > 0 && later[0] !== move ? did("replacedMoves", later.length) : undefined;
}

/** Whether more than one move at the end tells two games apart. */
export function isOtherGame(one: Work["play"], other: Work["play"]): boolean {
  const shared = Math.max(one.moves.length, other.moves.length, 1) - 1;
  const start = ({ size, rule, opening, moves }: Work["play"]): unknown[] => [
    size,
    rule,
    opening,
    moves.slice(0, shared),
  ];
  return !isSame(start(one), start(other));
}

/** The fifth moves on offer, and the zone for the next stone if that is not the whole board. */
function marksOf(opening: Opening | undefined, { size, cells }: View): View["marks"] {
  const indexes = (points = opening?.offers): number[] =>
    points?.map((it) => indexOf(it, size)) ?? [];
  const allowed = opening?.actions.includes("place") ? indexes(opening.allowed()) : [];
  const isEverywhere = allowed.length === cells.filter((cell) => cell === 0).length;
  return { offered: indexes(), allowed: isEverywhere ? [] : allowed };
}

function draw(): Shown {
  const { moves, made, size, rule } = now();
  const whole = sure(referee({ ...now(), made: moves.length })).game;
  const { game, opening } = sure(referee(now(), manner()));
  const view = viewOfGame(game, manner());

  byId("colors").hidden = !opening?.actions.includes("choose");
  const numbers = Array.from({ length: opening?.largestNumber ?? 0 }, (_, at) => at + 1);
  fill(
    "numbers",
    numbers.map((number) => valueButton(`${number}`, number, "primary")),
  );
  enable("pass", !game.outcome && !opening);
  enable("to-review", moves.length > 0);
  write(
    "terms",
    [say(rule), `${size}×${size}`, game.opening && say(game.opening)].filter(Boolean).join(" · "),
  );

  const [headline, ...reasons] = headed(game, view);
  const { black, white } = game.holders;
  const holders = opening && say("holders", say(`${black}Player`), say(`${white}Player`));
  const name = openingName(game);
  const sentences = [
    opening?.prompt ?? headline,
    holders,
    ...reasons,
    name && `${say("renjuOpening")}: ${name}`,
  ];
  const events = whole.history.filter(({ kind }) => kind !== "opening").slice(0, moves.length);
  return {
    view: {
      ...view,
      sentences: sentences.flatMap((sentence) => sentence ?? []),
      marks: { ...view.marks, ...marksOf(opening, view) },
    },
    steps: { rows: events.map((event, index) => ({ event, step: index + 1 })), at: made },
    record: () => GameRecord.fromGame(whole),
  };
}

export const play: Tab = {
  draw,
  goTo: (step) => look("play", { made: Math.min(step, now().moves.length) }),
  choose: makeMove,
};

on("pass", "click", () => makeMove(PASS));
on("take-black", "click", () => makeMove("b"));
on("take-white", "click", () => makeMove("w"));
listenToButtons("numbers", (number) => show(makeMove(`n${number}`)));
