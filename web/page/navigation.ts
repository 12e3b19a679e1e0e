/** What happens when the address changes: by a load, a link, Back or Forward. */

import { type Entry, ownEntry, stopRetrying } from "./address";
import { fetchFiles, fileOf, forgetAllBut } from "./files";
import { fromLink, type Linked } from "./links";
import { DAMAGED_LINK, replace, scrollToBoard, show, state, wasRestored } from "./session";
import { isSound } from "./soundness";

/**
 * Opens a link. One that names an empty tab only opens that tab, and a damaged one changes nothing.
 */
export async function follow(link: string): Promise<void> {
  let linked: Linked | undefined;
  try {
    linked = await fromLink(link);
  } catch {
    return show(DAMAGED_LINK);
  }
  if (linked?.mode === "review" && !linked.work.file) state.mode = "review";
  else if (linked) {
    state.visit = { time: Date.now(), mode: linked.mode };
    return show(replace(linked.mode, linked.work));
  }
  show();
}

/**
 * Follows Back or Forward to one of the page's own entries. Usually that only changes the tab,
 * since the entry may be older than the work. But if a link was opened in between, the work is
 * restored as it was on that side of the link.
 */
function returnTo({ mode, visit, work }: Entry): void {
  const [then, now] = [visit?.time ?? 0, state.visit?.time ?? 0];
  const tab = then === now ? undefined : (then > now ? visit : state.visit)?.mode;
  const news = tab && isSound(tab, work?.[tab]) ? replace(tab, work[tab]) : undefined;
  Object.assign(state, { mode, visit });
  show(tab === mode ? news : undefined);
}

async function arrive(hasState: boolean): Promise<void> {
  stopRetrying();
  const [entry, link] = [ownEntry(), location.hash];
  const asked = link.match(/[#&]lang=(en|ko)\b/)?.[1];
  if (asked === "en" || asked === "ko") state.linkLanguage = asked;
  // Where the browser refuses storage, only the entry remembers the language.
  state.language ??= entry?.language;
  await fetchFiles(state.tabs.review.now.file);
  const hasLostFile = link.includes("record=") && !fileOf(state.tabs.review.now);
  if (entry && hasState && !hasLostFile) returnTo(entry);
  else await follow(link);
  scrollToBoard();
}

export async function start(): Promise<void> {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => arrive(true));
  await arrive(wasRestored);
  const { past, now, future } = state.tabs.review;
  await forgetAllBut([...past, now, ...future].map((work) => work.file));
}
