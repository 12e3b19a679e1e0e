/** One tab's work as the end of an address. `docs/web.md` has the format. */

import { OPENING_RULES, RULES } from "omok-referee";
import { unpack } from "../common/bytes";
import { fileOf, keep } from "./files";
import { failureOfText } from "./referee";
import { isSound } from "./soundness";
import { BLANK, END, type Mode, READINGS, type State, type Work } from "./state";

export type Linked = { [M in Mode]: { mode: M; work: Work[M] } }[Mode];
type Fields = Record<string, string | number | undefined>;

/**
 * The link to the open tab's work. The long field comes last, after its length, so that a link that
 * is cut short is noticed.
 */
export function toLink({ mode, tabs }: State): string {
  const fields = {
    edit: (): Fields => {
      const { digits, rule } = tabs.edit.now;
      if (failureOfText(tabs.edit.now)) return {};
      return {
        size: Math.sqrt(digits.length),
        rule: rule === "standard" ? "" : rule,
        board: digits,
      };
    },
    play: (): Fields => {
      const { size, rule, opening, moves, made } = tabs.play.now;
      const [undone, written] = [moves.length - made, moves.join(".")];
      return { play: size, length: written.length, rule, opening, undone, moves: written };
    },
    review: (): Fields => {
      const { rule, size, game, move, skipI, origin } = tabs.review.now;
      const { name, packed } = fileOf(tabs.review.now) ?? {};
      const reading = { skipI: skipI?.toString(), origin: origin?.toString() };
      const place = { game: game + 1, move: move === END ? "" : `${move}` };
      return { review: name || "-", rule, size, ...reading, ...place, record: packed };
    },
  }[mode]();
  const given = Object.entries(fields).filter(([, value]) => value);
  return `#${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`;
}

/** The part of a pasted text that is a link to this page, wherever the page was. */
export function linkIn(text: string): string | undefined {
  return text.match(/#(?:\S*&)?(?:board|play|review)=[\w.%&=*+-]*[\w%=*+-]/)?.[0];
}

function demand(holds: boolean): asserts holds {
  if (!holds) throw new Error("damaged link");
}

/** The work in a link, or nothing if it names none. Throws if the link is damaged. */
export async function fromLink(link: string): Promise<Linked | undefined> {
  // A link at the end of a sentence often takes the sentence's punctuation with it.
  const fields = new URLSearchParams(link.slice(1).replace(/[.,;:!?)\]'"]+$/, ""));
  const number = (key: string, most: number): number | undefined => {
    const text = fields.get(key);
    demand(text === null || (/^\d+$/.test(text) && Number(text) <= most));
    return text === null ? undefined : Number(text);
  };
  const among = <T>(key: string, all: readonly T[]): T | undefined => {
    const found = all.find((it) => `${it}` === fields.get(key));
    demand(found !== undefined || !fields.get(key));
    return found;
  };
  const rule = among("rule", RULES);

  if (fields.has("board")) {
    const [digits, size] = [fields.get("board") ?? "", number("size", 32)];
    const work = { ...BLANK.edit, digits, rule: rule ?? "standard" };
    demand(isSound("edit", work) && (size === undefined || size * size === digits.length));
    return { mode: "edit", work };
  }
  if (fields.has("play")) {
    const written = fields.get("moves")?.split(".") ?? [];
    const moves = written.map((move) => (/^[a-z]/.test(move) ? move : Number(move)));
    const opening = among("opening", OPENING_RULES);
    const work = {
      size: number("play", 32) ?? 0,
      rule: rule ?? "standard",
      opening,
      moves,
      made: moves.length,
    };
    demand(opening !== undefined || !fields.has("opening"));
    demand(
      written.every((move) => /^(-1|\d{1,4}|b|w|n\d\d?)$/.test(move)) && isSound("play", work),
    );
    demand([undefined, written.join(".").length].includes(number("length", END)));
    return {
      mode: "play",
      work: { ...work, made: work.made - (number("undone", work.made) ?? 0) },
    };
  }
  if (fields.has("review")) {
    const [record, name] = [fields.get("record"), fields.get("review") ?? ""];
    const [game, move] = [(number("game", END) ?? 1) - 1, number("move", END) ?? END];
    const size = number("size", 32) || undefined;
    demand(game >= 0 && (record !== null || name === "-"));
    const reading = {
      skipI: among("skipI", READINGS.skipI),
      origin: among("origin", READINGS.origin),
    };
    const file = record === null ? undefined : await keep([{ name, bytes: await unpack(record) }]);
    const work = { file, game, move, rule, size, ...reading };
    demand(isSound("review", work));
    return { mode: "review", work };
  }
  demand([...fields.keys()].every((key) => key === "lang"));
  return undefined;
}
