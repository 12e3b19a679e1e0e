/** All that the page shows. It is plain data, so that it can be stored as it is. */

import type { Coords, OpeningRule, Rule } from "omok-referee";
import type { Language } from "../common/words";
import type { Timeline } from "./timeline";

export const MODES = ["edit", "play", "review"] as const;
export type Mode = (typeof MODES)[number];
export const PASS = -1;
/**
 * A move: `row * size + column`, or `PASS`. In an opening it may also be a colour taken, "b" or
 * "w", or a number named, such as "n3".
 */
export type Move = number | string;
/** A move number past the end of any game. */
export const END = 1_000_000;

/** What the reader may choose for a move list that can be read in several ways. */
export const READINGS = { skipI: [false, true], origin: [0, 1, "center"] } as const;
export type Reading = { [Key in keyof typeof READINGS]?: (typeof READINGS)[Key][number] };

/** What each tab holds. These values are replaced and never changed, since Undo keeps them. */
export interface Work {
  edit: {
    /** The board's cells as 0, 1 and 2, row by row. */
    digits: string;
    rule: Rule;
    /** What was typed, until the board is changed in another way. It need not be a board. */
    text?: string;
    /** How the text spells empty, black and white, where the usual spellings will not do. */
    spellings: string[];
  };
  /** The game in Play. Only the first `made` of its moves are on the board. */
  play: { size: number; rule: Rule; opening?: OpeningRule; moves: Move[]; made: number };
  review: Reading & {
    /** A key of `files.ts`, which stands for all the files that were opened together. */
    file?: string;
    /** Which of those files is shown, from 0. `game` counts within it. */
    part?: number;
    game: number;
    move: number;
    /** Without a rule or a size, the record's own holds. */
    rule?: Rule;
    size?: number;
  };
}

export interface State {
  mode: Mode;
  tabs: { [M in Mode]: Timeline<Work[M]> };
  /** What stands in Review's field for moves. */
  typedMoves?: string;
  /** Set once the reader has chosen one. */
  language?: Language;
  /** The language that a link has asked for, which holds until the reader chooses one. */
  linkLanguage?: Language;
  /** How points are named in Edit. */
  coords: Coords;
  /**
   * How points are named in Play and Review. That is by the players' letters unless the user says
   * otherwise.
   */
  gameCoords?: Coords;
  /** The last link that was opened. */
  visit?: Visit;
}

/** When a link was opened, and the tab whose work it took the place of. */
export interface Visit {
  time: number;
  mode: Mode;
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
export const emptyDigits = (size: number): string => "0".repeat(size * size);

export const BLANK: Work = {
  edit: { digits: emptyDigits(19), rule: "standard", spellings: ["", "", ""] },
  play: { size: 15, rule: "renju", moves: [], made: 0 },
  review: { game: 0, move: END },
};

/** Whether replacing it would lose something. */
export function hasContent(work: Work[Mode]): boolean {
  if ("digits" in work) return /[12]/.test(work.digits) || Boolean(work.text?.trim());
  return "moves" in work ? work.moves.length > 0 : Boolean(work.file);
}

export function fresh(): State {
  const from = <T>(now: T): Timeline<T> => ({ past: [], now, future: [] });
  const tabs = { edit: from(BLANK.edit), play: from(BLANK.play), review: from(BLANK.review) };
  return { mode: "edit", tabs, coords: "numbers" };
}
