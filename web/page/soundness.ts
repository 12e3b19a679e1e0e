/**
 * Checks the state that comes from storage or from a link, where anything may have been written.
 */

import { OPENING_RULES, RULES } from "omok-referee";
import { isBoard, play } from "./referee";
import { fresh, MODES, type Mode, READINGS, type State, type Work } from "./state";
import type { Timeline } from "./timeline";

type Unchecked<T> = { [Key in keyof T]?: unknown } | null | undefined;

const isAmong = <T>(all: readonly T[], value: unknown): value is T => all.includes(value as T);
const isText = (value: unknown): value is string => typeof value === "string";
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isMove = (move: unknown): boolean =>
  isText(move) ? /^(b|w|n\d\d?)$/.test(move) : Number.isInteger(move);

const CHECKS: { [M in Mode]: (work: Unchecked<Work[M]>) => boolean } = {
  edit: (work) =>
    isText(work?.digits) &&
    isBoard(work.digits) &&
    isAmong(RULES, work.rule) &&
    isText(work.text ?? "") &&
    Array.isArray(work.spellings) &&
    work.spellings.length === 3 &&
    work.spellings.every(isText),
  play: (work) =>
    isCount(work?.size) &&
    isAmong(RULES, work.rule) &&
    isAmong([undefined, ...OPENING_RULES], work.opening) &&
    Array.isArray(work.moves) &&
    work.moves.every(isMove) &&
    isCount(work.made) &&
    work.made <= work.moves.length &&
    "game" in play({ ...(work as Work["play"]), made: work.moves.length }),
  review: (work) =>
    isCount(work?.game) &&
    isCount(work.move) &&
    isText(work.file ?? "") &&
    isCount(work.part ?? 0) &&
    isAmong([undefined, ...READINGS.skipI], work.skipI) &&
    isAmong([undefined, ...READINGS.origin], work.origin) &&
    isAmong([undefined, ...RULES], work.rule) &&
    (work.size === undefined ||
      (isCount(work.size) && work.size <= 32 && isBoard("0".repeat(work.size ** 2)))),
};

export const isSound = <M extends Mode>(mode: M, work: unknown): work is Work[M] =>
  CHECKS[mode](work as Unchecked<Work[M]>);

function soundTab<M extends Mode>(mode: M, line: Unchecked<Timeline<unknown>>): Timeline<Work[M]> {
  const soundOf = (list: unknown): Work[M][] =>
    Array.isArray(list) ? list.filter((work) => isSound(mode, work)) : [];
  const now = soundOf([line?.now])[0] ?? fresh().tabs[mode].now;
  return { past: soundOf(line?.past), now, future: soundOf(line?.future) };
}

/** The parts of a stored state that are sound. Damage to one part costs no other. */
export function salvage(stored: Unchecked<State>): State | undefined {
  if (typeof stored?.tabs !== "object") return undefined;
  const [tabs, visit] = [stored.tabs as Unchecked<State["tabs"]>, stored.visit as State["visit"]];
  const tab = <M extends Mode>(mode: M) =>
    soundTab(mode, tabs?.[mode] as Unchecked<Timeline<unknown>>);
  const among = <const T>(all: readonly T[], value: unknown) => all.find((it) => it === value);
  return {
    mode: among(MODES, stored.mode) ?? "edit",
    tabs: { edit: tab("edit"), play: tab("play"), review: tab("review") },
    typedMoves: isText(stored.typedMoves) ? stored.typedMoves : undefined,
    language: among(["en", "ko"], stored.language),
    linkLanguage: among(["en", "ko"], stored.linkLanguage),
    coords: among(["letters"], stored.coords) ?? "numbers",
    gameCoords: among(["letters", "numbers"], stored.gameCoords),
    visit: isCount(visit?.time) && isAmong(MODES, visit.mode) ? visit : undefined,
  };
}
