export type Color = "black" | "white";
export type Rule = "standard" | "freestyle" | "renju" | "omok" | "caro" | "caro-exact";
export type OpeningRule =
  ("pro" | "long-pro" | "swap" | "swap2") | ("rif" | "yamaguchi" | "soosyrv-8" | "taraguchi-10");
/** The first places the first stone. Neither has a colour for good until the opening is over. */
export type Player = "first" | "second";
export type Language = "en" | "ko";
/** How pictures and sentences name a point: as `8,8`, or as players do, `h8` (up to 26×26). */
export type Coords = "numbers" | "letters";
/** A row and a column, counted from 0 at the top left. */
export type Point = [row: number, col: number];

/** A run of stones, from its leftmost (its topmost if it is vertical) to its other end. */
export interface Line {
  color: Color;
  points: Point[];
}

/** One thing that happens in a game. The colour of an end is the side that brings it about. */
export interface GameEvent {
  kind:
    | ("set-up" | "clear" | "turn")
    | ("opening" | "choose" | "name" | "offer")
    | ("play" | "pass")
    | ("five" | "foul" | "full-board" | "resignation" | "time" | "forfeit" | "agreement");
  color: Color | null;
  point: Point | null;
  /** Of a `name`: how many fifth moves are to be offered. */
  number?: number;
}
