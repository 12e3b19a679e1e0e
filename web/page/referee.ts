/** What the page shows, put together from the npm package, which holds every rule. */

import * as omok from "omok-referee";
import type { Language } from "../common/words";
import { type Move, PASS, type Work } from "./state";

/** How sentences and pictures are worded. */
export interface Manner {
  language: Language;
  coords: omok.Coords;
}

export interface View {
  size: number;
  cells: number[];
  svg: string;
  sentences: string[];
  winner: omok.Color | "both" | "none";
  /** The points that bear each mark, by the mark's key in `words.ts`. */
  marks: Record<string, number[]>;
}

export interface Failure {
  error: string;
  line?: number;
  cell?: number;
  code: omok.OmokError["code"];
  option?: omok.OmokError["option"];
}

export function failureOf({ code, reason, line, cell, option }: omok.OmokError): Failure {
  return { code, error: reason, line, cell, option };
}

const PLAIN: Manner = { language: "en", coords: "numbers" };

export function attempt<T>(work: () => T): T | Failure {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof omok.OmokError)) throw error;
    return failureOf(error);
  }
}

/**
 * An answer that cannot be a failure: the state is checked whenever it changes, so the library has
 * no cause to refuse it.
 */
export function sure<T extends object>(answer: T | Failure): T {
  if ("error" in answer) throw new Error(answer.error);
  return answer;
}

/** A board wider than the alphabet keeps its numbers. */
const coordsOf = ({ coords }: Manner, size: number): omok.Coords =>
  omok.pointName([0, 0], size) ? coords : "numbers";

export const indexOf = ([row, col]: omok.Point, size: number): number => row * size + col;
export const isOnBoard = (point: omok.Point, size: number): boolean => Math.max(...point) < size;

function viewOf(
  cells: number[],
  rule: omok.Rule,
  forbidden: omok.Foul[],
): Omit<View, "svg" | "sentences"> {
  const size = Math.sqrt(cells.length);
  const place = (point: omok.Point): number => indexOf(point, size);
  const { winner, fives, misses } = omok.judge(cells, rule);
  const marks = {
    five: fives.flatMap((line) => line.points.map(place)),
    missed: misses.flatMap((line) => line.points.map(place)),
    banned: forbidden.map((foul) => place(foul.point)),
  };
  return { size, cells, winner: winner ?? "none", marks };
}

/** Whether it is a stone played or a pass. */
export const isMove = ({ kind }: omok.GameEvent): boolean => kind === "play" || kind === "pass";

export function viewOfGame(game: omok.Game, manner: Manner): View {
  const view = viewOf([...game.cells], game.rule, game.forbidden());
  const last = game.history.findLast(isMove)?.point;
  return {
    ...view,
    marks: { ...view.marks, lastMove: last ? [indexOf(last, view.size)] : [] },
    winner: view.winner === "both" ? "both" : (game.outcome?.winner ?? "none"),
    svg: game.svg(coordsOf(manner, view.size), manner.language),
    sentences: game.explain(manner.language, coordsOf(manner, view.size)),
  };
}

export function read(
  text: string,
  [empty, black, white]: string[],
  language?: Language,
): { digits: string } | Failure {
  return attempt(() => ({
    digits: omok.readBoard(text, { empty, black, white, language }).join(""),
  }));
}

/** Why the typed text is no board, if there is one and it is not. */
export function failureOfText(
  { text, spellings }: Work["edit"],
  language?: Language,
): Failure | undefined {
  const board = text?.trim() ? read(text, spellings, language) : undefined;
  return board && "error" in board ? board : undefined;
}

export const isBoard = (digits: string): boolean =>
  /^[012]+$/.test(digits) && !("error" in attempt(() => omok.judge([...digits].map(Number))));

export function judge({ digits, rule }: Work["edit"], manner = PLAIN): { view: View } | Failure {
  return attempt(() => {
    const cells = [...digits].map(Number);
    const forbidden = [...omok.fouls(cells, rule, "black"), ...omok.fouls(cells, rule, "white")];
    const view = viewOf(cells, rule, forbidden);
    const coords = coordsOf(manner, view.size);
    const sentences = omok.explain(cells, rule, manner.language, coords);
    return { view: { ...view, svg: omok.svg(cells, rule, coords, manner.language), sentences } };
  });
}

/**
 * Takes the opening's action that a move stands for. Of the actions that are due, at most one takes
 * a point.
 */
function act(opening: omok.Opening, move: Move, point: omok.Point): void {
  const { actions } = opening;
  if (typeof move === "string" && move.startsWith("n")) opening.name(Number(move.slice(1)));
  else if (typeof move === "string") opening.choose(move === "b" ? "black" : "white");
  else opening[actions.find((it) => it === "offer" || it === "pick") ?? "place"](point);
}

/** The game in Play, and its opening for as long as that is under way. */
export function play(
  { size, rule, opening: name, moves, made }: Work["play"],
  { language } = PLAIN,
): { game: omok.Game; opening?: omok.Opening } | Failure {
  return attempt(() => {
    const opening = name && new omok.Opening(name, { size, rule, language });
    const pointOf = (move: Move): omok.Point => [
      Math.floor(Number(move) / size),
      Number(move) % size,
    ];
    const later = moves.slice(0, made);
    while (opening?.player && later[0] !== undefined) {
      act(opening, later[0], pointOf(later[0]));
      later.shift();
    }
    const game = opening?.toGame() ?? new omok.Game(size, rule);
    for (const move of later) {
      if (move === PASS) game.pass();
      else game.play(pointOf(move));
    }
    return { game, opening: opening?.player ? opening : undefined };
  });
}

/** Rows of 0, 1 and 2, as problem 2615 takes them. */
export function asInput({ cells, size }: Pick<View, "cells" | "size">): string {
  return cells.map((cell, index) => `${cell}${(index + 1) % size ? " " : "\n"}`).join("");
}
