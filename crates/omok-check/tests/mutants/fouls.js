// Positions and Black's forbidden points, for telling which edits of a finder are wrong and
// whether their names are true. Nothing here comes from omok or its suite.

import { below, STEPS, seed } from "./random.js";

const [EMPTY, BLACK, WHITE] = [0, 1, 2];
const DISPUTED = Symbol();

let rule;
let size;
let cells;

const inside = (row, col) => row >= 0 && row < size && col >= 0 && col < size;
const at = (row, col) => (inside(row, col) ? cells[row * size + col] : WHITE);

function withStone(row, col, look) {
  cells[row * size + col] = BLACK;
  try {
    return look();
  } finally {
    cells[row * size + col] = EMPTY;
  }
}

/** The length of the run through a stone, and the empty points at its ends. */
function run(row, col, [down, right]) {
  const color = at(row, col);
  const reach = (sign) => {
    let steps = 1;
    const next = () => [row + sign * steps * down, col + sign * steps * right];
    while (inside(...next()) && at(...next()) === color) steps++;
    return { steps, end: next() };
  };
  const [back, on] = [reach(-1), reach(1)];
  const ends = [back.end, on.end].filter((end) => at(...end) === EMPTY);
  return { length: back.steps + on.steps - 1, ends };
}

function fours(row, col, step) {
  const { length, ends } = run(row, col, step);
  const count = ends.filter((end) =>
    withStone(...end, () => run(...end, step).length === 5),
  ).length;
  const isStraight = length === 4 && count === 2;
  return { count: isStraight ? 1 : count, isStraight };
}

/** The ruling on an empty point, and its lines. It throws where good finders may disagree. */
function judge(row, col) {
  return withStone(row, col, () => {
    const lines = STEPS.map((step) => {
      const { length, ends } = run(row, col, step);
      const completes = (end) => withStone(...end, () => fours(row, col, step).isStraight);
      return { step, length, ...fours(row, col, step), completions: ends.filter(completes) };
    });
    if (lines.some((line) => line.length === 5)) return { ruling: "five", lines };
    if (rule === "renju") {
      if (lines.some((line) => line.length > 5)) return { ruling: "overline", lines };
      if (lines.reduce((sum, line) => sum + line.count, 0) > 1) return { ruling: "4-4", lines };
    }
    const threes = lines.filter((line) => line.completions.length > 0);
    for (const three of threes) {
      const rulings = () => three.completions.map((end) => judge(...end).ruling);
      const next = threes.length > 1 ? rulings() : ["legal"];
      if (next.includes("five") && !next.includes("legal")) throw DISPUTED;
      three.isReal = next.includes("legal");
    }
    return { ruling: threes.filter((three) => three.isReal).length > 1 ? "3-3" : "legal", lines };
  });
}

/** Stones in a few patches, or all over the board. No five is made. */
function scatter() {
  cells = new Int8Array(size * size);
  const [white, isEverywhere] = [below(40), below(6) === 0];
  for (let patches = isEverywhere ? 1 : 1 + below(4); patches > 0; patches--) {
    const side = isEverywhere ? size : 4 + below(7);
    const corner = () => Math.min(Math.max(below(size + 4) - 2 - (side >> 1), 0), size - side);
    const [top, left] = [corner(), corner()];
    for (let stones = (side * side * (15 + below(35))) / 100; stones > 0; stones--) {
      const [row, col] = [top + below(side), left + below(side)];
      cells[row * size + col] = below(100) < white ? WHITE : BLACK;
      if (STEPS.some((step) => run(row, col, step).length >= 5)) cells[row * size + col] = EMPTY;
    }
  }
}

/** Every foul needs four stones on the point's lines, and most points have fewer. */
function hasFourInReach(row, col) {
  let count = 0;
  for (const [down, right] of STEPS)
    for (let steps = -5; steps <= 5; steps++)
      count += at(row + steps * down, col + steps * right) === BLACK;
  return count >= 4;
}

function position() {
  for (;;) {
    scatter();
    try {
      let points = "";
      for (let index = 0; index < cells.length; index++) {
        const [row, col] = [Math.floor(index / size), index % size];
        if (cells[index] !== EMPTY || !hasFourInReach(row, col)) continue;
        if (!["five", "legal"].includes(judge(row, col).ruling))
          points += `${row + 1} ${col + 1}\n`;
      }
      return { cells: [...cells], right: points };
    } catch (error) {
      if (error !== DISPUTED) throw error;
    }
  }
}

/** So many positions, each with its cells and its right output. */
export function foulInputs(task, count) {
  ({ rule, size } = task);
  seed(33);
  return Array.from({ length: count }, position);
}

/** The name of the mistake that a finder makes by misjudging this point, or null if there is none. */
export function mistakeAt(asked) {
  [rule, size, cells] = [asked.rule, asked.size, Int8Array.from(asked.digits, Number)];
  const { row, col } = asked;
  const { ruling, lines } = judge(row, col);
  const count = (isWanted) => lines.filter(isWanted).length;
  const [real, apparent] = [count((it) => it.isReal), count((it) => it.completions.length > 0)];
  const stonesNear = ([down, right]) =>
    [-3, -2, -1, 1, 2, 3].filter((steps) => at(row + steps * down, col + steps * right) === BLACK);
  if (ruling === "five") return "five-forbidden";
  if (ruling === "overline") return "overline-allowed";
  if (ruling === "4-4") return count((it) => it.count === 2) ? "fours-in-line" : null;
  if (ruling === "3-3") return count((it) => it.isReal && it.length < 3) ? "split-three" : null;
  if (count((it) => it.count > 0)) {
    if (real > 0) return "four-three";
    return count((it) => it.isStraight) ? "four-twice" : null;
  }
  if (apparent > real) return "false-three";
  return count((it) => stonesNear(it.step).length >= 2) > real ? "dead-three" : null;
}
