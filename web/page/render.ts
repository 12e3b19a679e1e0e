/** Draws the whole page from the state. */

import { RULES } from "omok-referee";
import { byId, element, enable, fill, offer, write } from "../common/dom";
import { sayAll } from "../common/words";
import { drawBoard } from "./board";
import { edit } from "./edit";
import { drawSteps } from "./move-list";
import { play } from "./play";
import { review } from "./review";
import { DAMAGED_LINK, language, notice, say, state } from "./session";
import { MODES } from "./state";
import { manner, type Shown, sizeOptions, type Tab } from "./tab";

export const openTab = (): Tab => ({ edit, play, review })[state.mode];
/** What the open tab gave at the last drawing. */
export let shown: Shown;

export function render(): void {
  drawWords();
  shown = openTab().draw();
  if (notice === DAMAGED_LINK) {
    // A verdict on the reader's own work would be taken for the link's.
    shown = { ...shown, view: { ...shown.view, sentences: [] }, unsound: "noBoard" };
    write("answer", "–");
    for (const part of byId("verdict").querySelectorAll<HTMLElement>("[data-in]"))
      part.hidden = true;
  }
  drawUndo();
  drawNotice();
  drawSettings();
  drawVerdict(shown);
  drawSteps(shown);
  drawBoard(shown.view, state.mode, say);
  byId("table").classList.toggle("unsound", Boolean(shown.unsound));
}

function drawWords(): void {
  sayAll(language(), say);
  for (const part of document.querySelectorAll<HTMLElement>("[data-in]"))
    part.hidden = !part.dataset.in?.split(" ").includes(state.mode);
  for (const mode of MODES) byId(`mode-${mode}`).ariaPressed = `${mode === state.mode}`;
  if (byId("side").dataset.mode !== state.mode) byId("controls").scrollTop = 0;
  byId("side").dataset.mode = state.mode;
  write("keys", say(`${state.mode}Keys`));
  write("taps", say(`${state.mode}Taps`));
  byId("moves").placeholder = `${say("pasteMoves")}: h8 i9 j10`;
}

function drawUndo(): void {
  const { past, future } = state.tabs[state.mode];
  enable("undo", past.length > 0 || notice === DAMAGED_LINK);
  enable("redo", future.length > 0);
}

function drawNotice(): void {
  write("notice", notice?.words() ?? "");
  byId("notice").className = notice?.isRefusal ? "error" : "";
  byId("notice").tabIndex = notice ? 0 : -1;
  byId("notice-room").classList.toggle("taken", Boolean(notice));
}

function drawSettings(): void {
  const { rule, size } = openTab().settings?.get() ?? {};
  const asRecorded = (key: string): [string, string][] =>
    state.mode === "review" ? [["", say(key)]] : [];
  offer("rule", asRecorded("ownRule").concat(RULES.map((rule) => [rule, say(rule)])), rule ?? "");
  offer("size", asRecorded("ownSize").concat(sizeOptions(size)), `${size ?? ""}`);
  byId("letters").checked = manner().coords === "letters";
}

function drawVerdict({ view, unsound }: Shown): void {
  const isOldBoard = unsound && state.mode === "edit";
  const [headline = "", ...reasons] = isOldBoard ? [] : view.sentences;
  byId("verdict").dataset.winner = unsound ? "none" : view.winner;
  write("headline", unsound ? say(unsound) : headline);
  fill(
    "reasons",
    reasons.map((sentence) => element("li", sentence)),
  );
}
