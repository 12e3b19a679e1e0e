import { call, OmokError, text } from "./error.js";
import * as native from "./native.js";
import type { Color, Coords, Language, Line, Point, Rule } from "./types.js";

/**
 * Board text, or rows of 0 (empty), 1 (black) and 2 (white), or those cells in one list, or a `Game`.
 */
export type Board =
  | string
  | ArrayLike<ArrayLike<number>>
  | ArrayLike<number>
  | { readonly cells: Uint8Array; readonly rule: Rule };

export interface Verdict {
  winner: Color | "both" | null;
  /** Every winning run. */
  fives: Line[];
  /** The runs of five or more that do not win. */
  misses: Line[];
  /** What Baekjoon problem 2615 would have printed, in which rows and columns count from 1. */
  answer: string;
}

export interface Foul {
  point: Point;
  kind: "overline" | "double-four" | "double-three";
}

/** A text's own spellings of its cells, and the language of any error. */
export interface ReadOptions {
  empty?: string | string[];
  black?: string | string[];
  white?: string | string[];
  language?: Language;
}

export const RULES: readonly Rule[] = JSON.parse(native.rules());
const FOULS = ["overline", "double-four", "double-three"] as const;

/** The cells of the one board in a text, row by row. */
export function readBoard(board: string, options: ReadOptions = {}): Uint8Array {
  const given = [options.empty, options.black, options.white].map((it) =>
    [it ?? []].flat().join(" "),
  );
  return call(() => native.read_board(text(board), given, text(options.language ?? "en")));
}

/** @internal */
export function cellsOf(board: Board): Uint8Array {
  if (board instanceof Uint8Array) return board;
  if (typeof board === "string") return readBoard(board);
  if (typeof board !== "object" || board === null)
    throw new OmokError("invalid", `${board} is no board`);
  if ("cells" in board) return board.cells;
  const size = board.length;
  const isNested = typeof board[0] === "object";
  const rows = (isNested ? board : [board]) as ArrayLike<ArrayLike<number>>;
  const cells = new Uint8Array(rows.length * size);
  for (let row = 0; row < rows.length; row++) {
    const found = rows[row];
    if (found?.length !== size) {
      throw new OmokError("invalid", `row ${row} has ${found?.length} cells, expected ${size}`);
    }
    for (let col = 0; col < size; col++) {
      const cell = found[col];
      // Each cell is checked, since a `Uint8Array` would turn -255, 1.5 and true all into a black
      // stone.
      if (cell !== 0 && cell !== 1 && cell !== 2) {
        const place = isNested ? `[${row}][${col}]` : `[${col}]`;
        throw new OmokError(
          "invalid",
          `the cell at ${place} is ${JSON.stringify(cell)}, expected 0, 1 or 2`,
        );
      }
      cells[row * size + col] = cell;
    }
  }
  return cells;
}

/** The rule that is given, or else a game's own, or else the usual one. */
function ruleOf(board: Board, given: Rule | undefined, usual: Rule): string {
  return text(given ?? (board as { rule?: Rule }).rule ?? usual);
}

/** Says who has won. The rule is a game's own, or else standard. */
export function judge(board: Board, rule?: Rule): Verdict {
  return JSON.parse(call(() => native.judge(cellsOf(board), ruleOf(board, rule, "standard"))));
}

/** The points forbidden to a colour, in reading order. The rule is a game's own, or else renju. */
export function fouls(board: Board, rule?: Rule, color: Color = "black"): Foul[] {
  const numbers = call(() =>
    native.fouls(cellsOf(board), ruleOf(board, rule, "renju"), text(color)),
  );
  const found = [];
  for (let at = 0; at < numbers.length; at += 3) {
    found.push({ point: [numbers[at], numbers[at + 1]], kind: FOULS[numbers[at + 2] ?? 0] });
  }
  return found as Foul[];
}

/** A picture, with fives, overlines and forbidden points marked. Its title is in the `language`. */
export function svg(
  board: Board,
  rule?: Rule,
  coords: Coords = "numbers",
  language: Language = "en",
): string {
  return call(() =>
    native.svg(cellsOf(board), ruleOf(board, rule, "standard"), text(coords), text(language)),
  );
}

/** Sentences that say why a board is won or not. They count points from 1. */
export function explain(
  board: Board,
  rule?: Rule,
  language: Language = "en",
  coords: Coords = "numbers",
): string[] {
  return call(() =>
    native.explain(cellsOf(board), ruleOf(board, rule, "standard"), text(language), text(coords)),
  );
}
