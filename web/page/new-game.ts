/** The "New game" dialog. Its menus change nothing until the game is started. */

import { OPENING_RULES, Opening, RULES } from "omok-referee";
import { byId, enable, offer, write } from "../common/dom";
import { play } from "./referee";
import { on, replace, say, scrollToBoard, state } from "./session";
import type { Work } from "./state";
import { manner, sizeOptions } from "./tab";

const dialog = byId<HTMLDialogElement>("new-game");

const chosen = (): Work["play"] => ({
  size: Number(byId("new-size").value),
  rule: RULES.find((rule) => rule === byId("new-rule").value) ?? "standard",
  opening: OPENING_RULES.find((rule) => rule === byId("opening").value),
  moves: [],
  made: 0,
});

/** Checks that the choices go together, since some opening rules need a board with a centre. */
function checkChoices(): void {
  const answer = play(chosen(), manner());
  write("unsuited", "error" in answer ? say("refused", answer.error) : "");
  enable("start", !("error" in answer));
}

const named = (names: readonly string[]): [string, string][] => names.map((it) => [it, say(it)]);

byId("restart").onclick = () => {
  const { rule, size, opening = "" } = state.tabs.play.now;
  offer("new-rule", named(RULES), rule);
  offer("new-size", sizeOptions(size), `${size}`);
  offer("opening", [["", say("noOpening")], ...named(OPENING_RULES)], opening);
  checkChoices();
  dialog.showModal();
};
dialog.onchange = ({ target }) => {
  const { opening } = chosen();
  const isForRenju = opening && new Opening(opening).toGame().rule === "renju";
  if (target === byId("opening") && isForRenju) byId("new-rule").value = "renju";
  checkChoices();
};
on("start", "click", () => {
  dialog.close();
  scrollToBoard();
  return replace("play", chosen());
});
