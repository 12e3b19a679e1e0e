/** The controls that all tabs share. */

import "./double-press";
import "./keys";
import "./new-game";
import "./saving";
import { RULES } from "omok-referee";
import { byId } from "../common/dom";
import { otherThan } from "../common/words";
import { listenToBoard } from "./board";
import { listenToMoveList } from "./move-list";
import { start } from "./navigation";
import { isOtherGame } from "./play";
import { openTab, render, shown } from "./render";
import { DAMAGED_LINK, did, drawWith, language, notice, on, show, state } from "./session";
import { END, MODES } from "./state";
import { redo, undo } from "./timeline";

for (const mode of MODES) {
  on(`mode-${mode}`, "click", () => {
    state.mode = mode;
  });
}
on("language", "click", () => {
  state.language = otherThan(language());
  return notice;
});
byId("notice-close").onclick = () => show(null);
on("letters", "change", () => {
  const coords = byId("letters").checked ? "letters" : "numbers";
  state[state.mode === "edit" ? "coords" : "gameCoords"] = coords;
});
on("rule", "change", (name) => openTab().settings?.setRule(RULES.find((rule) => rule === name)));
on("size", "change", (size) => openTab().settings?.setSize(Number(size) || undefined));

for (const [id, step] of Object.entries({ undo, redo })) {
  on(id, "click", () => {
    // The last thing done was to try a link, which changed nothing.
    if (notice === DAMAGED_LINK) return undefined;
    const before = state.tabs.play.now;
    step<object>(state.tabs[state.mode]);
    const after = state.tabs.play.now;
    return isOtherGame(before, after) ? did("otherGame", after.moves.length) : undefined;
  });
}

const at = (): number => shown.steps?.at ?? 0;
on("first", "click", () => openTab().goTo?.(0));
on("back", "click", () => openTab().goTo?.(at() - 1));
on("forward", "click", () => openTab().goTo?.(at() + 1));
on("last", "click", () => openTab().goTo?.(END));
listenToMoveList((step) => {
  openTab().goTo?.(step);
  show();
});

listenToBoard({
  choose: (index) => show(openTab().choose?.(index)),
  drag(start, to, gesture) {
    const { drag } = openTab();
    if (drag) show(drag(start, to, gesture));
    return drag !== undefined;
  },
});

drawWith(render);
await start();
