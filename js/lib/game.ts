import { type Board, cellsOf, type Foul, fouls } from "./board.js";
import { call, OmokError, text } from "./error.js";
import * as native from "./native.js";
import type {
  Color,
  Coords,
  GameEvent,
  Language,
  Line,
  OpeningRule,
  Player,
  Point,
  Rule,
} from "./types.js";

export interface Outcome {
  /** The winner; `null` on a full board, or after an agreed draw. */
  winner: Color | null;
  how: "five" | "foul" | "full-board" | "resignation" | "time" | "forfeit" | "agreement";
  five: Line | null;
}

/** A name such as "h8", a `Point`, or a row and a column. */
export type Place = [point: string | Point] | Point;

/** A point's name among players, such as "h8"; `null` off the board, or on one over 26×26. */
export function pointName(point: Point, size = 15): string | null {
  return (isPair(point) && native.name_of_point(...point, size)) || null;
}

function isPair(value: unknown): value is Point {
  return Array.isArray(value) && value.length === 2 && value.every((it) => typeof it === "number");
}

/** @internal */
export function pointOf(place: Place, size: number): Point {
  const given = place.slice(1).every((it) => it === undefined) ? place[0] : place;
  const point = typeof given === "string" ? [...native.point_named(given, size)] : given;
  if (isPair(point)) return point;
  throw new OmokError("invalid", 'expected a name such as "h8", or a row and a column as numbers');
}

/** A game under one rule, refereed move by move. It remembers its opening, and how it ended. */
export class Game {
  /** @internal */
  inner: native.Game;

  constructor(size = 15, rule: Rule = "standard") {
    this.inner = call(() => new native.Game(size, text(rule)));
  }

  /** @internal */
  static around(inner: () => native.Game): Game {
    return Object.assign(Object.create(Game.prototype), { inner: call(inner) });
  }

  /**
   * A game from a position. Another game's rule and turn carry over unless they are given. For any
   * other position the rule is standard, and White moves if Black has more stones.
   */
  static fromBoard(board: Board, rule?: Rule, turn?: Color): Game {
    const own = board instanceof Game ? board : undefined;
    const mover = turn ?? own?.turn;
    return Game.around(() =>
      native.Game.from_board(
        cellsOf(board),
        text(rule ?? own?.rule ?? "standard"),
        mover && text(mover),
      ),
    );
  }

  /** The game that `save` wrote, here or in another language, or a record's JSON, as text or parsed. */
  static load(saved: string | object): Game {
    const isParsed = Object.prototype.toString.call(saved) === "[object Object]";
    // `trim` also takes off a byte-order mark.
    const json = isParsed ? JSON.stringify(saved) : text(saved).trim();
    return Game.around(() => native.Game.load(json));
  }

  /** JSON that every later version loads, as do `readGames` and the command. */
  save(): string {
    return call(() => this.inner.save());
  }

  toJSON(): object {
    return JSON.parse(this.save());
  }

  get size(): number {
    return this.inner.size();
  }

  get rule(): Rule {
    return this.inner.rule() as Rule;
  }

  get turn(): Color {
    return this.inner.is_blacks_turn() ? "black" : "white";
  }

  /** The opening rule that it began under. */
  get opening(): OpeningRule | null {
    return (this.inner.opening() as OpeningRule | undefined) ?? null;
  }

  /** Who has each colour. That changes only by a swap in the opening. */
  get holders(): Record<Color, Player> {
    return { black: this.inner.holder("black"), white: this.inner.holder("white") } as Record<
      Color,
      Player
    >;
  }

  /** A copy of the position, row by row: 0 (empty), 1 (black) and 2 (white). */
  get cells(): Uint8Array {
    return this.inner.cells();
  }

  /** The stones that it started from, what was done in its opening, the moves, and the end if it has come. */
  get history(): GameEvent[] {
    return JSON.parse(this.inner.history());
  }

  /** `null` while the game goes on. */
  get outcome(): Outcome | null {
    return JSON.parse(this.inner.outcome() ?? "null");
  }

  /**
   * Plays a stone for the side to move, by its name such as "h8", or by its row and column.
   * An illegal move throws, and changes nothing. At renju a forbidden move stands, and loses.
   */
  play(...place: Place): Outcome | null {
    call(() => this.inner.play(...pointOf(place, this.size)));
    return this.outcome;
  }

  pass(): void {
    call(() => this.inner.pass());
  }

  /**
   * Ends the game with a win for the other colour. Without `color`, the player who is due resigns: the
   * side to move or, in an opening, whoever acts next.
   */
  resign(color: Color = this.inner.due() as Color): Outcome | null {
    call(() => this.inner.resign(text(color)));
    return this.outcome;
  }

  /** As `resign`, for a colour whose time has run out. omok keeps no clock. */
  loseOnTime(color: Color = this.inner.due() as Color): Outcome | null {
    call(() => this.inner.lose_on_time(text(color)));
    return this.outcome;
  }

  agreeDraw(): Outcome | null {
    call(() => this.inner.agree_draw());
    return this.outcome;
  }

  /**
   * Takes back a resignation, a loss on time or an agreed draw, or else the last move, and says whether
   * there was one. The stones of an opening stay: only `Opening.undo` takes them off.
   */
  undo(): boolean {
    return this.inner.undo();
  }

  /** The empty points that are not forbidden to the side to move, in reading order. */
  legalMoves(): Point[] {
    const numbers = this.inner.legal_moves();
    return Array.from(
      { length: numbers.length / 2 },
      (_, at) => [numbers[2 * at], numbers[2 * at + 1]] as Point,
    );
  }

  /** The points forbidden to the side to move, each with a sentence that says why. */
  forbidden(language: Language = "en"): (Foul & { reason: string })[] {
    const found = this.outcome ? [] : fouls(this, this.rule, this.turn);
    // The explanation ends with a sentence for each, in the same order.
    const reasons = found.length > 0 ? this.explain(language).slice(-found.length) : [];
    return found.map((foul, index) => ({ ...foul, reason: reasons[index] ?? "" }));
  }

  /** Which of renju's 26 openings its first three stones make, such as D4, Kagetsu. */
  renjuOpening(language: Language = "en"): { code: string; name: string } | null {
    return JSON.parse(this.inner.renju_opening(text(language)) ?? "null");
  }

  /** Sentences that say how the game stands. They count points from 1. */
  explain(language: Language = "en", coords: Coords = "numbers"): string[] {
    return call(() => this.inner.explain(text(language), text(coords)));
  }

  /** A picture, with the moves numbered. */
  svg(coords: Coords = "numbers", language: Language = "en"): string {
    return call(() => this.inner.svg(text(coords), text(language)));
  }

  /** Frees its memory at once. Otherwise that happens some time after the event loop has turned. */
  free(): void {
    this.inner.free();
  }
}
