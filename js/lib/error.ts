/** Why omok refused something. A text's `line` and `column` count from 1. */
export class OmokError extends Error {
  override readonly name = "OmokError";

  constructor(
    /** `spelling` is damage that a spelling of `readBoard`'s options would mend. */
    readonly code:
      | "invalid"
      | "no-board"
      | "no-game"
      | "damaged"
      | "spelling"
      | "occupied"
      | "off-board"
      | "forbidden"
      | "over"
      | "opening",
    /** The message without its place and its option. */
    readonly reason: string,
    readonly line?: number,
    readonly column?: number,
    /** Which cell of its row is at fault, where `column` counts characters. */
    readonly cell?: number,
    /** The option of `readGames` that chooses, if a move list can be read in several ways. */
    readonly option?: "skipI" | "origin",
  ) {
    const place = line ? `line ${line}${column ? `, column ${column}` : ""}: ` : "";
    super(`${place}${reason}${option ? ` (${option})` : ""}`);
  }
}

/** @internal Calls the native half, which throws its errors as JSON. */
export function call<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { code, message, line, column, cell, option } = JSON.parse(thrown);
    throw new OmokError(code, message, line, column, cell ?? undefined, option ?? undefined);
  }
}

/**
 * @internal Checks that a value is a string. The WebAssembly glue would read anything else as a
 * pointer.
 */
export function text(value: unknown): string {
  if (typeof value === "string") return value;
  throw new OmokError("invalid", `expected a string, not ${value === null ? null : typeof value}`);
}
