/** Reads and replays all the games of some files, a slice of time at once, so that the page stays alive. */

import {
  type Color,
  type GameRecord,
  type OmokError,
  type ReplayOptions,
  readGames,
} from "omok-referee";
import type { Named } from "./files";
import { attempt, type Failure, failureOf } from "./referee";
import type { Reading, Work } from "./state";

const SLICE_MS = 40;

/** `fault` is the game's first problem. */
interface Judged {
  record: GameRecord;
  winner: Color | null;
  fault?: { move: number; message: string };
}

/** One game: which file it is in, which of that file's games it is, and what became of it. */
export type Entry = { part: number; game: number } & (Judged | Failure);

export class Survey {
  /** The games of all the files. A damaged one keeps its place. */
  readonly games: Entry[] = [];
  /** The indexes of the games that are damaged or have a problem. */
  readonly flawed: number[] = [];
  isDone = false;
  /** The index of each file's first game. */
  private readonly starts: number[] = [];
  private timer: number | undefined;

  /**
   * Starts the survey. A small file is done before this returns. For a large one, `onMore` is
   * called after each later slice.
   */
  constructor(
    readonly files: Named[],
    options: ReplayOptions & Reading,
    private readonly onMore: () => void,
  ) {
    this.readSlice(this.read(options));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** The index of a game. It is past the end until the survey has come that far. */
  indexOf({ part = 0, game }: Work["review"]): number {
    return (this.starts[part] ?? this.games.length) + game;
  }

  /** Reads on by one game each time it is resumed. */
  private *read(options: ReplayOptions & Reading): Generator<void> {
    for (const [part, { name, bytes }] of this.files.entries()) {
      const start = this.games.length;
      this.starts.push(start);
      const add = (found: Judged | Failure): void => {
        if ("error" in found || found.fault) this.flawed.push(this.games.length);
        this.games.push({ part, game: this.games.length - start, ...found });
      };
      const onError = (error: OmokError): void => add(failureOf(error));
      for (const record of readGames(bytes, { ...options, name, onError })) {
        add(
          attempt(() => {
            const { winner, problems } = record.replay(options);
            return { record, winner, fault: problems[0] };
          }),
        );
        yield;
      }
    }
  }

  private readSlice(reading: Generator<void>): void {
    const end = performance.now() + SLICE_MS;
    while (!this.isDone && performance.now() < end) this.isDone = Boolean(reading.next().done);
    if (this.isDone) return;
    this.timer = setTimeout(() => {
      this.readSlice(reading);
      this.onMore();
    });
  }
}
