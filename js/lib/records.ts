import { call, OmokError, text } from "./error.js";
import { Game } from "./game.js";
import * as native from "./native.js";
import type { Color, GameEvent, Language, Point, Rule } from "./types.js";

export interface ReadGamesOptions {
  /** The file's name. A Piskvork `.rec` needs it, and Gomocup's names hold results. */
  name?: string;
  /** A rule in place of each record's own. It tells the reader where a game has ended. */
  rule?: Rule;
  /** The board's size, where a record gives none. */
  size?: number;
  /** Where a move list's number pairs count from. */
  origin?: 0 | 1 | "center";
  /** Whether a move list's columns have no I. Without it, a game that is won only then is refused. */
  skipI?: boolean;
  language?: Language;
  /** Is given the error of a damaged game, which would otherwise be thrown. Reading then goes on. */
  onError?: (error: OmokError) => void;
}

export interface ReplayOptions {
  /** A rule in place of the record's. Without either, it is standard. */
  rule?: Rule;
  /** The board's size, where the record gives none. Without either, it is 15. */
  size?: number;
  language?: Language;
}

export interface Replay {
  /** How many moves were played: up to the end of the game, or to the first that is illegal. */
  played: number;
  /** Who won on the board, whatever the record claims. */
  winner: Color | null;
  problems: { kind: string; move: number; point: Point | null; message: string }[];
  /** Sentences on what was assumed, such as a rule or a result that is not understood. */
  notes: string[];
  /** Whether its problems go away if it is read with `skipI`. */
  seemsToSkipI: boolean;
}

/** One game as its file has it, legal or not. What the file does not say is `null`. */
export class GameRecord {
  /** Its place in the file, counted from 1. */
  declare readonly number: number;
  declare readonly black: string | null;
  declare readonly white: string | null;
  declare readonly rule: Rule | null;
  /** The rule in the file's own words, known or not. */
  declare readonly ruleName: string | null;
  declare readonly size: number | null;
  declare readonly result: Color | "draw" | null;
  /** How many moves it has, passes included. */
  declare readonly moves: number;
  readonly #inner: native.Record;

  /** @internal */
  constructor(inner: native.Record) {
    this.#inner = inner;
    Object.assign(this, JSON.parse(inner.facts()));
  }

  static fromGame(game: Game, players: { black?: string; white?: string } = {}): GameRecord {
    const [black, white] = [text(players.black ?? ""), text(players.white ?? "")];
    return new GameRecord(call(() => native.Record.of_game(game.inner, black, white)));
  }

  /** A copy that names this rule. */
  withRule(rule: Rule): GameRecord {
    return new GameRecord(call(() => this.#inner.with_rule(text(rule))));
  }

  /** All that is recorded, also past an illegal move. */
  history(size?: number): GameEvent[] {
    return JSON.parse(call(() => this.#inner.history(size)));
  }

  /** Plays it through, and says what is wrong with it. */
  replay({ rule, size, language = "en" }: ReplayOptions = {}): Replay {
    return JSON.parse(call(() => this.#inner.replay(rule && text(rule), size, text(language))));
  }

  /** The game after so many moves, or as far as it can be played. */
  position(moves = this.moves, { rule, size }: ReplayOptions = {}): Game {
    return Game.around(() => this.#inner.position(rule && text(rule), size, moves));
  }

  /**
   * The record as text, and in words what the format has left out. A `list` is one line, and a
   * `tagged-list` has the rule and the size above that.
   */
  write(
    format: "sgf" | "psq" | "list" | "tagged-list" | "json",
    size?: number,
    language: Language = "en",
  ): { text: string; leftOut: string[] } {
    return JSON.parse(call(() => this.#inner.write(text(format), size, text(language))));
  }
}

type Content = string | Uint8Array | ArrayBuffer;

const bytesOf = (file: Content): Uint8Array =>
  typeof file === "string" ? new TextEncoder().encode(file) : new Uint8Array(file);

/** What a text holds, damaged or not; `null` for prose. Moves beside a board are a remark on it. */
export function kindOf(file: Content, name = ""): "boards" | "games" | null {
  const kind = call(() => native.kind_of(bytesOf(file), text(name)));
  return (kind as "boards" | "games" | undefined) ?? null;
}

/** Yields each game in a file: PSQ, REC, SGF, RIF, JSON or a move list. */
export function* readGames(
  file: Content,
  options: ReadGamesOptions = {},
): Generator<GameRecord, void> {
  const { name = "", rule, size, origin, skipI, language = "en", onError } = options;
  const records = call(
    () =>
      new native.Records(
        bytesOf(file),
        typeof file === "string",
        text(name),
        rule && text(rule),
        size,
        origin?.toString(),
        skipI,
        text(language),
      ),
  );
  try {
    while (true) {
      let inner: native.Record | undefined;
      try {
        inner = call(() => records.take());
      } catch (error) {
        if (!onError || !(error instanceof OmokError)) throw error;
        onError(error);
        continue;
      }
      if (!inner) return;
      yield new GameRecord(inner);
    }
  } finally {
    records.free();
  }
}
