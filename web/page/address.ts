/** The browser's address, which follows the open tab so that it can be shared. */

import { isSame, type Mode, type State, type Visit, type Work } from "./state";

const RETRY_MS = 1000;
let retry: number | undefined;

/** What the page leaves in an entry of the browser's history, for Back to return to. */
export interface Entry {
  mode: Mode;
  language?: State["language"];
  visit?: Visit;
  work?: Work;
}

/**
 * What the page left in the current entry of the history; nothing if the address came from
 * elsewhere.
 */
export const ownEntry = (): Entry | undefined => (history.state?.mode ? history.state : undefined);

/**
 * Puts a link in the address bar. A change of tab makes a new entry in the history, and so does a
 * link that was pasted, as one that was clicked would have.
 */
export function showInAddress(link: string, state: State): void {
  clearTimeout(retry);
  const { mode, language, visit, tabs } = state;
  const work = { edit: tabs.edit.now, play: tabs.play.now, review: tabs.review.now };
  const entry: Entry = { mode, language, visit, work };
  const isShown = (): boolean => (location.hash || "#") === link && isSame(ownEntry(), entry);
  if (isShown()) return;
  const before = ownEntry() ?? entry;
  const isNew = before.mode !== mode || before.visit?.time !== visit?.time;
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", link);
  } catch {
    // The change is tried again later. Safari throws after 100 changes in 30 seconds, and Chromium
    // ignores a burst of them in silence.
  }
  if (!isShown()) retry = setTimeout(showInAddress, RETRY_MS, link, state);
}

/**
 * Cancels a pending change of the address, which would overwrite one that the browser has moved to.
 */
export const stopRetrying = (): void => clearTimeout(retry);
