/** The referee for five-in-a-row (omok, gomoku, renju): who has won, where, and why. */

export type { Board, Foul, ReadOptions, Verdict } from "./board.js";
export { explain, fouls, judge, RULES, readBoard, svg } from "./board.js";
export { OmokError } from "./error.js";
export { Game, type Outcome, pointName } from "./game.js";
export { OPENING_RULES, Opening } from "./opening.js";
export type { ReadGamesOptions, Replay, ReplayOptions } from "./records.js";
export { GameRecord, kindOf, readGames } from "./records.js";
export type {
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
