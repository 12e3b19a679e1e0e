/** Reads and replays all the games of a file, a slice of time at once, so that the page stays alive. */

import {
  type Color,
  type GameRecord,
  type OmokError,
  type ReplayOptions,
  readGames,
} from "omok-referee";
import type { Opened } from "./files";
import { attempt, type Failure } from "./referee";

const SLICE_MS = 40;

/**
 * One game of the file. A damaged game keeps its place. `fault` is the first problem of a game that
 * could be replayed.
 */
export type Entry =
  { record: GameRecord; winner: Color | null; fault?: { move: number; message: string } } | Failure;

export class Survey {
  readonly games: Entry[] = [];
  /** The indexes of the games that are damaged or have a problem. */
  readonly flawed: number[] = [];
  isDone = false;
  private timer: number | undefined;

  /**
   * Starts the survey. A small file is done before this returns. For a large one, `onMore` is
   * called after each later slice.
   */
  constructor(
    file: Opened,
    private readonly options: ReplayOptions,
    private readonly onMore: () => void,
  ) {
    const onError = ({ code, reason, line }: OmokError): void =>
      this.add({ code, error: reason, line });
    this.readSlice(readGames(file.bytes, { name: file.name, language: options.language, onError }));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private add(entry: Entry): void {
    if ("error" in entry || entry.fault) this.flawed.push(this.games.length);
    this.games.push(entry);
  }

  private readSlice(records: Generator<GameRecord, void>): void {
    const end = performance.now() + SLICE_MS;
    while (!this.isDone && performance.now() < end) {
      const entry = attempt(() => {
        const record = records.next().value;
        if (!record) return undefined;
        const { winner, problems } = record.replay(this.options);
        return { record, winner, fault: problems[0] };
      });
      if (entry) this.add(entry);
      else this.isDone = true;
    }
    if (this.isDone) return;
    this.timer = setTimeout(() => {
      this.readSlice(records);
      this.onMore();
    });
  }
}
