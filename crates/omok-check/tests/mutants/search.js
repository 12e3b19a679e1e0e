// Boards and their answers, for telling which edits are wrong. Nothing here comes from omok or its suite.

import { below, STEPS, seed } from "./random.js";

/** Whether a run of five or more wins, given its length, its colour and how many of its ends are blocked. */
const WINS = {
  standard: (length) => length === 5,
  freestyle: () => true,
  renju: (length, color) => length === 5 || color === 2,
  caro: (length, _, blocked) => length > 5 || blocked < 2,
  "caro-exact": (length, _, blocked) => length === 5 && blocked < 2,
};

let size;

const inside = (row, col) => row >= 0 && row < size && col >= 0 && col < size;

function lay(cells, row, col, [down, right], length, color) {
  for (let step = 0; step < length; step++) {
    const [y, x] = [row + step * down, col + step * right];
    if (inside(y, x)) cells[y * size + x] = color;
  }
}

/** The answer's lines, or nothing if the board has more than one winning run. */
function rightOutput(cells, { rule, answer }) {
  const at = (row, col) => (inside(row, col) ? cells[row * size + col] : 0);
  const fives = [];
  cells.forEach((color, index) => {
    const [row, col] = [Math.floor(index / size), index % size];
    for (const [down, right] of color ? STEPS : []) {
      const has = (step) => at(row + step * down, col + step * right) === color;
      if (has(-1)) continue;
      let length = 1;
      while (has(length)) length++;
      const blocked = [-1, length].filter((step) => at(row + step * down, col + step * right));
      if (length >= 5 && WINS[rule](length, color, blocked.length))
        fives.push(answer === "five" ? `${color}\n${row + 1} ${col + 1}\n` : `${color}\n`);
    }
  });
  return fives.length < 2 ? (fives[0] ?? "0\n") : undefined;
}

/** A run of four to seven anywhere, perhaps blocked, alone or amid single stones, other runs or noise. */
function randomCells() {
  const cells = new Int8Array(size * size);
  const anywhere = () => Math.min(Math.max(below(size + 6) - 3, 0), size - 1);
  const [row, col, color] = [anywhere(), anywhere(), 1 + below(2)];
  const either = () => (below(3) ? color : 3 - color);
  const near = (at) => at + below(13) - 6;
  const kind = below(6);
  const noise = kind === 0 ? below(100) : 0;
  for (let index = 0; index < cells.length; index++)
    if (below(100) < noise) cells[index] = either();
  for (let count = kind > 3 ? below(10) : 0; count > 0; count--)
    lay(
      cells,
      kind === 4 ? near(row) : anywhere(),
      kind === 4 ? near(col) : anywhere(),
      STEPS[below(4)],
      1 + below(below(4) ? 8 : size),
      either(),
    );
  for (let count = kind === 2 || kind === 3 ? below(40) : 0; count > 0; count--)
    lay(
      cells,
      kind === 2 ? near(row) : anywhere(),
      kind === 2 ? near(col) : anywhere(),
      STEPS[0],
      1,
      either(),
    );
  const [step, length] = [STEPS[below(4)], [4, 5, 5, 5, 6, 7][below(6)]];
  for (const end of [-1, length].filter(() => below(3) === 0))
    lay(cells, row + end * step[0], col + end * step[1], step, 1, 3 - color);
  lay(cells, row, col, step, length, color);
  return cells;
}

/** A five with a six through each of its stones. */
function crossedCells() {
  const cells = new Int8Array(size * size);
  // The five keeps away from the edge, so that the sixes have room.
  const margin = Math.min(5, Math.floor((size - 5) / 2));
  const [row, col, color, step] = [
    margin + below(size - 2 * margin),
    margin + below(size - 4 - 2 * margin),
    1 + below(2),
    STEPS[below(4)],
  ];
  const other = STEPS[below(4)];
  for (let stone = 0; stone < 5; stone++) {
    const back = below(6);
    const [y, x] = [row + stone * step[0], col + stone * step[1]];
    lay(cells, y - back * other[0], x - back * other[1], other, 6, color);
  }
  lay(cells, row, col, step, 5, color);
  return cells;
}

/** A five in a corner, and stones all along the two edges that it is far from. */
function corneredCells() {
  const cells = new Int8Array(size * size);
  const [row, col, color] = [
    [0, 4, size - 5, size - 1][below(4)],
    [0, size - 5, size - 1][below(3)],
    1 + below(2),
  ];
  lay(cells, row < size / 2 ? size - 1 : 0, 0, STEPS[0], size, color);
  lay(cells, 0, col < size / 2 ? size - 1 : 0, STEPS[1], size, color);
  lay(cells, row, col, STEPS[below(4)], 5, color);
  return cells;
}

function validBoard(task) {
  for (;;) {
    const cells = ([crossedCells, corneredCells][below(20)] ?? randomCells)();
    const right = rightOutput(cells, task);
    if (right) return { cells, right };
  }
}

/** So many inputs of a task, each with its cells and its right output. */
export function searchInputs(task, count) {
  size = task.size;
  seed(2615);
  return Array.from({ length: count }, () => {
    const boards = Array.from({ length: task.hasCases ? 1 + below(3) : 1 }, () => validBoard(task));
    const cells = boards.flatMap((board) => [...board.cells]);
    return { cells, right: boards.map((board) => board.right).join("") };
  });
}
