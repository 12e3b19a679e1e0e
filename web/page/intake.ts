/** Pasted text and opened files. Each goes to the tab that can show it: a link, a board or a game. */

import * as omok from "omok-referee";
import { textOf } from "../common/bytes";
import { byId, isTextField, listenToFileField } from "../common/dom";
import { replaceBoard } from "./edit";
import { fileOf, keep, type Named } from "./files";
import { linkIn } from "./links";
import { follow } from "./navigation";
import { type Failure, failureOf, read } from "./referee";
import {
  did,
  language,
  type Notice,
  refusal,
  replace,
  say,
  scrollToBoard,
  show,
  state,
} from "./session";
import { BLANK, type Work } from "./state";
import { withLine } from "./tab";

/** The most that is opened at once, in one file or in several. */
const MOST_BYTES = 16_000_000;
/** A longer text would choke the text field. */
const LONGEST_BOARD = 200_000;

const asFile = (name: string, text: string): Named => ({
  name,
  bytes: new TextEncoder().encode(text),
});

/** A file's first game that can be read under the rule and size in Review's menus, and the errors before it. */
function firstGame({ name, bytes }: Named): { record?: omok.GameRecord; errors: Failure[] } {
  const errors: Failure[] = [];
  const onError = (error: omok.OmokError): void => void errors.push(failureOf(error));
  const { rule, size } = state.tabs.review.now;
  const [record] = omok.readGames(bytes, { name, rule, size, language: language(), onError });
  return { record: record ?? undefined, errors };
}

/** Whether Review has something to show of a file: a game, or a choice of how to read one. */
function hasGame(file: Named): boolean {
  const { record, errors } = firstGame(file);
  return record !== undefined || errors.some((error) => error.option);
}

/** Says why a file was not opened, with the line at fault if it looks like a damaged game. */
function notOpened(file: Named, isBinary = false): Notice {
  return refusal(
    "notOpened",
    () => file.name || say("pasted"),
    () => {
      const [error] = isBinary ? [] : firstGame(file).errors;
      return error && error.code !== "no-game" ? withLine(error) : say("neither");
    },
  );
}

/** Opens records in Review. Without a rule or a size, each record's own holds. */
async function openRecords(
  files: Named[],
  settings: Pick<Work["review"], "rule" | "size"> = {},
): Promise<Notice | undefined> {
  return replace("review", { ...BLANK.review, ...settings, file: await keep(files) });
}

/** Opens the game from Play, whose record names its rule and size. */
export async function openPlayed(sgf: string): Promise<void> {
  show(await openRecords([asFile("omok.sgf", sgf)]));
  scrollToBoard();
}

/**
 * Opens records under the rule and size in Review's menus. But those were not chosen for this
 * record if another is open, and then they give way if this one names a rule of its own.
 */
async function takeRecords(files: Named[]): Promise<void> {
  const { rule, size } = state.tabs.review.now;
  const isForAnother = (rule || size) && fileOf(state.tabs.review.now);
  const givesWay = isForAnother && files[0] && firstGame(files[0]).record?.rule;
  const replaced = await openRecords(files, givesWay ? {} : { rule, size });
  show(givesWay ? did("backToRecorded") : replaced);
}

/**
 * A text as the board for Edit. The current spellings are kept only if the text cannot be read
 * without them.
 */
function asBoard(text: string): Partial<Work["edit"]> & { text: string } {
  for (const { spellings } of [BLANK.edit, state.tabs.edit.now]) {
    const board = read(text, spellings);
    if ("digits" in board) return { ...board, text, spellings };
  }
  return { text };
}

/** The link in a message. One that is only a remark beside a board or a game does not count. */
function linkToFollow(text: string, name: string): string | undefined {
  const link = linkIn(text);
  if (!link) return undefined;
  const rest = asFile(name, text.replace(link, ""));
  return omok.kindOf(rest.bytes, name) === "boards" || hasGame(rest) ? undefined : link;
}

/**
 * Opens a pasted or loaded text in the tab that suits it. A damaged board is still a board, and
 * opens with its error.
 */
async function takeText(text: string, file = asFile("", text)): Promise<void> {
  const link = linkToFollow(text, file.name);
  if (link) return follow(link);
  // A text that is too long for Edit can only go to Review, so games at its start settle its kind.
  // Reading all of a large archive here would hold up the page.
  const startsWithGames =
    text.length > LONGEST_BOARD && omok.kindOf(text.slice(0, LONGEST_BOARD), file.name) === "games";
  const kind = startsWithGames ? "games" : omok.kindOf(text, file.name);
  if (kind === "games" && !hasGame(file)) return show(notOpened(file));
  if (kind === "games") return takeRecords([{ ...file, name: file.name || say("pasted") }]);
  if (text.includes("\0")) return show(notOpened(file, true));
  if (text.length > LONGEST_BOARD) return show(refusal("tooLong"));
  const board = asBoard(text.replaceAll(/\r\n?/g, "\n"));
  show(kind || board.digits ? replaceBoard(board) : notOpened(file));
}

/** Opens one file, whatever it holds, or several as one list of games. */
async function takeFiles(given: File[]): Promise<void> {
  const load = async (file: File): Promise<Named> => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  if (given.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) return show(refusal("tooLarge"));
  const files = await Promise.all(given.map(load)).catch(() => undefined);
  if (!files) return show(refusal("unreadable"));
  if (files.length > 1) {
    files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    return files.some(hasGame) ? takeRecords(files) : show(refusal("noneOpened", files.length));
  }
  if (files[0]) await takeText(await textOf(new Blob([files[0].bytes])), files[0]);
}

/** Takes what was pasted or dropped. Text goes to the caret if it is in a field, as it does anywhere. */
function take(event: Event, text: string, files: File[]): void {
  if (files.length === 0 && (!text.trim() || isTextField(event.target))) return;
  event.preventDefault();
  scrollToBoard();
  void (files.length > 0 ? takeFiles(files) : takeText(text));
}

addEventListener("paste", (event) => {
  // A spreadsheet puts a picture of the cells beside their text.
  const text = event.clipboardData?.getData("text") ?? "";
  take(event, text, text.trim() ? [] : [...(event.clipboardData?.files ?? [])]);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  take(event, event.dataTransfer?.getData("text") ?? "", [...(event.dataTransfer?.files ?? [])]);
});

listenToFileField("file", (...files) => {
  scrollToBoard();
  return takeFiles(files);
});

/** The last text that was opened from a field. */
let opened = "";
for (const id of ["text", "moves"]) {
  byId(`${id}-open`).onclick = () => {
    opened = byId(id).value;
    if (opened.trim()) void takeText(opened);
  };
}
// Moves that have been opened are done with, so a paste replaces them and does not run into them.
byId("moves").onpaste = () => {
  if (byId("moves").value === opened) byId("moves").select();
};
