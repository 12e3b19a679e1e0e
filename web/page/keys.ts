/** The keys that stand for buttons: Undo, Redo, and the steps through a game. */

import { byId, isTextField } from "../common/dom";
import { state } from "./session";

const SIDEWAYS: Record<string, string> = { ArrowLeft: "back", ArrowRight: "forward" };
const STEPS: Record<string, string> = { ...SIDEWAYS, Home: "first", End: "last" };

/** The keys that step through the game from here. The others are the control's own. */
function stepsAt(target: EventTarget | null): Record<string, string> {
  const isPlacing = state.mode === "play" && byId("grid").contains(target as Node);
  if (state.mode === "edit" || isPlacing) return {};
  // The field's default value is the number of the game that is shown, so nothing is being typed.
  const hasChosenGame = target === byId("game") && byId("game").value === byId("game").defaultValue;
  if (hasChosenGame || target instanceof HTMLSelectElement) return SIDEWAYS;
  return isTextField(target) ? {} : STEPS;
}

function buttonOf(event: KeyboardEvent): string | undefined {
  const { key, code, target, shiftKey } = event;
  if (event.altKey || byId<HTMLDialogElement>("new-game").open) return undefined;
  if (!event.ctrlKey && !event.metaKey) return shiftKey ? undefined : stepsAt(target)[key];
  if (isTextField(target)) return undefined;
  // A Korean keyboard gives ㅋ and ㅛ for the keys Z and Y.
  const letter = (/^[a-z]$/i.test(key) ? key : code.slice(3)).toLowerCase();
  return { z: shiftKey ? "redo" : "undo", y: "redo" }[letter];
}

addEventListener(
  "keydown",
  (event) => {
    const id = buttonOf(event);
    if (!id) return;
    event.preventDefault();
    event.stopPropagation();
    byId(id).click();
  },
  { capture: true },
);
