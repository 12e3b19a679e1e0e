/** What the three tabs have in common. */

import {
  type Color,
  type Game,
  type GameEvent,
  type GameRecord,
  pointName as lettersOf,
  type Point,
  type Rule,
} from "omok-referee";
import type { Failure, Manner, View } from "./referee";
import { language, type Notice, say, state } from "./session";

/** A row of the move list, and the step that it leads to. */
export interface Row {
  event: GameEvent;
  step: number;
  isIllegal?: boolean;
}

/** All that can be stepped through, and how much of that has happened. */
export interface Steps {
  rows: Row[];
  at: number;
  recordedMoves?: number;
}

/** What a tab gives the rest of the page to show. */
export interface Shown {
  /** The position to show. Its first sentence is the headline. */
  view: View;
  /** If the picture does not match what the user gave, the key in `words.ts` of the reason. */
  unsound?: string;
  steps?: Steps;
  /** Makes its game's record, if it has a game. */
  record?: () => GameRecord;
}

export interface Tab {
  /** Draws the tab's own controls. */
  draw(): Shown;
  /** The Rule and Size menus, where they apply to the work in hand. `undefined` is "As recorded". */
  settings?: {
    get(): { rule?: Rule; size?: number };
    setRule(rule: Rule | undefined): void;
    setSize(size: number | undefined): Notice | undefined;
  };
  goTo?(step: number): void;
  /** A click, a tap, Enter or Space on a point. */
  choose?(index: number): Notice | undefined;
  /** The mouse has been dragged from `start`, and is over `to`. `gesture` tells drags apart. */
  drag?(start: number, to: number, gesture: object): Notice | undefined;
}

export const manner = (): Manner => ({
  language: language(),
  coords: state.mode === "edit" ? state.coords : (state.gameCoords ?? "letters"),
});

export function pointName(point: Point, size: number): string {
  const letters = manner().coords === "letters" && lettersOf(point, size);
  return letters || say("rowAndColumn", point[0] + 1, point[1] + 1);
}

/** Why a record cannot be read, with the line at fault. */
export const withLine = ({ line = 1, error }: Failure): string => say("line", line, error);

/** The choices for a menu of sizes, with `own` among them. */
export function sizeOptions(own = 15): [string, string][] {
  const sizes = [...new Set([9, 13, 15, 19, 20, own])].sort((a, b) => a - b);
  return sizes.map((size) => [`${size}`, `${size}×${size}`]);
}

/** "D4 Kagetsu", for a game of renju that starts with one of the 26 openings. */
export function openingName(game: Game): string | undefined {
  const opening = game.rule === "renju" && game.renjuOpening(language());
  return opening ? `${opening.code} ${opening.name}` : undefined;
}

/** A longer name would push the verdict out of its headline. */
const LONG_NAME = /^(.{20}).{2,}/u;

/** A game's sentences, headed by who has won or is to move, as in "White (first player) wins". */
export function headed(game: Game, view: View, names?: Record<Color, string | null>): string[] {
  const [verdict = "", ...remarks] = view.sentences;
  const who = (color: Color): string => {
    const holder = names?.[color] ?? (game.opening && say(`${game.holders[color]}Player`));
    return holder ? `${say(color)} (${holder.replace(LONG_NAME, "$1…")})` : say(color);
  };
  if (!game.outcome) return [say("toMove", who(game.turn)), ...remarks];
  if (view.winner === "none" || view.winner === "both") return view.sentences;
  // The library's sentence names the winner, and gives the reason after a colon.
  return [say("wins", who(view.winner)), verdict.replace(/^.*?: /, ""), ...remarks];
}
