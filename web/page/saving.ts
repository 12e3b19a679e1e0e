/** What leaves the page: copies and files. */

import { copy } from "../common/browser";
import { byId } from "../common/dom";
import { fileOf } from "./files";
import { openPlayed } from "./intake";
import { toLink } from "./links";
import { asInput, attempt } from "./referee";
import { shown } from "./render";
import { did, language, type Notice, refusal, say, show, state } from "./session";

/** Sharp on a phone, and small enough for a messenger. */
const PNG_PIXELS = 1200;

/**
 * Sets up an item that copies or saves. It refuses while the picture does not match what the user
 * gave, as when the text is damaged.
 */
function offer(id: string, action: () => Promise<Notice> | Notice): void {
  byId(id).onclick = async () => {
    const { unsound } = shown;
    show(unsound ? refusal("nothingToGive", () => say(unsound)) : await action());
  };
}

async function copied(text: string): Promise<Notice> {
  const outcome = await copy(text);
  return outcome === "copied" ? did(outcome) : refusal(outcome);
}

function download(name: string, href: string): Notice {
  Object.assign(document.createElement("a"), { href, download: name }).click();
  return did("saved", name);
}

const asAddress = (type: string, text: string): string =>
  `data:${type};charset=utf-8,${encodeURIComponent(text)}`;

async function asPng(svg: string): Promise<string> {
  const image = Object.assign(new Image(), { src: asAddress("image/svg+xml", svg) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: PNG_PIXELS,
    height: PNG_PIXELS,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, PNG_PIXELS, PNG_PIXELS);
  return canvas.toDataURL("image/png");
}

/** Saves the game, and says what the format could not hold. */
function saveGame(format: "sgf" | "tagged-list", name: string): Notice {
  const [record, { size }] = [shown.record?.(), shown.view];
  const write = () => attempt(() => record?.write(format, size, language()));
  const remarks = (): string => {
    const written = write();
    return written && "error" in written ? written.error : (written?.leftOut.join(", ") ?? "");
  };
  const written = write();
  if (!written || "error" in written) return refusal("notSaved", remarks);
  const saved = download(name, asAddress("application/octet-stream", written.text));
  return written.leftOut.length > 0 ? did("leftOut", remarks) : saved;
}

offer("copy", () => copied(asInput(shown.view)));
offer("copy-link", () => {
  const isTooLarge = state.mode === "review" && !fileOf(state.tabs.review.now)?.packed;
  return isTooLarge ? refusal("unlinked") : copied(new URL(toLink(state), location.href).href);
});
offer("save", () => download("omok.svg", asAddress("image/svg+xml", shown.view.svg)));
offer("save-png", async () => download("omok.png", await asPng(shown.view.svg)));
offer("save-sgf", () => saveGame("sgf", "omok.sgf"));
offer("save-list", () => saveGame("tagged-list", "omok.txt"));

byId("to-review").onclick = () => {
  const text = byId("to-review").ariaDisabled !== "true" && shown.record?.().write("sgf").text;
  if (text) void openPlayed(text);
};
