// Boards and their answers, for telling which edits are wrong. Nothing here comes from omok or its suite.

const SIZE = 19;
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
];

let state = 2615;
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

const inside = (row, col) => row >= 0 && row < SIZE && col >= 0 && col < SIZE;

function lay(cells, row, col, [down, right], length, color) {
  for (let step = 0; step < length; step++) {
    const [y, x] = [row + step * down, col + step * right];
    if (inside(y, x)) cells[y * SIZE + x] = color;
  }
}

/** The answer's lines, or nothing if the board has more than one five. */
function answer(cells) {
  const at = (row, col) => (inside(row, col) ? cells[row * SIZE + col] : 0);
  const fives = [];
  cells.forEach((color, index) => {
    const [row, col] = [Math.floor(index / SIZE), index % SIZE];
    for (const [down, right] of color ? STEPS : []) {
      const has = (step) => at(row + step * down, col + step * right) === color;
      if (!has(-1) && has(1) && has(2) && has(3) && has(4) && !has(5))
        fives.push(`${color}\n${row + 1} ${col + 1}\n`);
    }
  });
  return fives.length < 2 ? (fives[0] ?? "0\n") : undefined;
}

/** A run of four to seven anywhere, alone or amid single stones, other runs or noise. */
function randomCells() {
  const cells = new Int8Array(SIZE * SIZE);
  const anywhere = () => Math.min(Math.max(below(SIZE + 6) - 3, 0), SIZE - 1);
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
      1 + below(below(4) ? 8 : SIZE),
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
  lay(cells, row, col, STEPS[below(4)], [4, 5, 5, 5, 6, 7][below(6)], color);
  return cells;
}

/** A five with a six through each of its stones. */
function crossedCells() {
  const cells = new Int8Array(SIZE * SIZE);
  const [row, col, color, step] = [5 + below(9), 5 + below(5), 1 + below(2), STEPS[below(4)]];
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
  const cells = new Int8Array(SIZE * SIZE);
  const [row, col, color] = [[0, 4, 14, 18][below(4)], [0, 14, 18][below(3)], 1 + below(2)];
  lay(cells, row < 9 ? SIZE - 1 : 0, 0, STEPS[0], SIZE, color);
  lay(cells, 0, col < 9 ? SIZE - 1 : 0, STEPS[1], SIZE, color);
  lay(cells, row, col, STEPS[below(4)], 5, color);
  return cells;
}

export function searchBoards(count) {
  const boards = [];
  while (boards.length < count) {
    const cells = ([crossedCells, corneredCells][below(20)] ?? randomCells)();
    const right = answer(cells);
    if (right) boards.push({ cells, right });
  }
  return boards;
}
