/** The records that have been opened. They are too large for the state, which holds their keys. */

import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import { type Bytes, gzip, toBase64 } from "../common/bytes";
import type { Work } from "./state";

/** A longer record is left out of links, which browsers limit. */
const LONGEST_IN_LINK = 500_000;
/**
 * A larger record is not even compressed for a link: that would hold up the page, and no real one
 * comes out short enough.
 */
const LARGEST_TO_PACK = 8 * LONGEST_IN_LINK;
const A_WEEK = 7 * 24 * 60 * 60 * 1000;

export interface Named {
  name: string;
  bytes: Bytes;
}

export interface Opened extends Named {
  /** Its bytes for a link, or nothing if they are too many. */
  packed: string;
}

/** `null` marks files that the browser no longer has. */
const inMemory = new Map<string, Opened[] | null>();
let store: UseStore | undefined;

/**
 * Works on the browser's file store. Where the browser refuses that, files last only as long as the
 * page.
 */
async function stored<T>(work: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    store ??= createStore("omok", "files-1");
    return await work(store);
  } catch {
    return undefined;
  }
}

async function pack({ name, bytes }: Named): Promise<Opened> {
  const small = bytes.length > LARGEST_TO_PACK ? bytes : await gzip(bytes);
  return { name, bytes, packed: small.length > LONGEST_IN_LINK ? "" : toBase64(small) };
}

/** Stores files that are opened together, and returns their one key, which starts with the time. */
export async function keep(files: Named[]): Promise<string> {
  const key = `${Date.now()} ${Math.random()}`;
  const opened = await Promise.all(files.map(pack));
  inMemory.set(key, opened);
  await stored((store) => set(key, opened, store));
  return key;
}

/** The files with this key; `undefined` until `fetchFiles` has looked for them. */
export const filesOf = (key?: string): Opened[] | null | undefined =>
  key ? inMemory.get(key) : null;

/** The file whose game is shown. */
export const fileOf = ({ file, part = 0 }: Work["review"]): Opened | undefined =>
  filesOf(file)?.[part];

export async function fetchFiles(key?: string): Promise<void> {
  if (!key || inMemory.has(key)) return;
  // Releases up to 0.2.0 stored a file by itself, and not in a list.
  const found = await stored((store) => get<Opened | Opened[]>(key, store));
  inMemory.set(key, found ? [found].flat() : null);
}

/**
 * Deletes the stored files that are not wanted. Those of the last week stay, since another window
 * may be using them.
 */
export async function forgetAllBut(wanted: (string | undefined)[]): Promise<void> {
  const isOld = (key: string): boolean => Number.parseInt(key, 10) < Date.now() - A_WEEK;
  await stored(async (store) => {
    const all = await keys<string>(store);
    await delMany(
      all.filter((key) => isOld(key) && !wanted.includes(key)),
      store,
    );
  });
}
