// Stands in for your finder. It follows the rules of renju.

const WAYS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/**
 * The length of the run that a black stone on the point is in, and its empty ends.
 * @type {(board: number[][], point: number[], way: number[]) => {length: number, ends: number[][]}}
 */
function run(board, [row, col], [down, right]) {
  let length = 1;
  const ends = [];
  for (const sign of [1, -1]) {
    let steps = sign;
    for (; board[row + steps * down]?.[col + steps * right] === 1; steps += sign) length++;
    const [y, x] = [row + steps * down, col + steps * right];
    if (board[y]?.[x] === 0) ends.push([y, x]);
  }
  return { length, ends };
}

/**
 * How many fours a black stone makes on one line, and whether that is a straight four.
 * @type {(board: number[][], point: number[], way: number[]) => {count: number, isStraight: boolean}}
 */
function fours(board, [row, col], way) {
  const { length, ends } = run(board, [row, col], way);
  board[row][col] = 1;
  const count = ends.filter((end) => run(board, end, way).length === 5).length;
  board[row][col] = 0;
  const isStraight = length === 4 && count === 2;
  return { count: isStraight ? 1 : count, isStraight };
}

/**
 * Whether Black may not play on this empty point.
 * @type {(board: number[][], row: number, col: number) => boolean}
 */
export function isForbidden(board, row, col) {
  const point = [row, col];
  const lengths = WAYS.map((way) => run(board, point, way).length);
  if (lengths.includes(5)) return false;
  if (Math.max(...lengths) > 5) return true;
  if (WAYS.reduce((sum, way) => sum + fours(board, point, way).count, 0) > 1) return true;
  board[row][col] = 1;
  let threes = WAYS.map((way) =>
    run(board, point, way).ends.filter((end) => fours(board, end, way).isStraight),
  ).filter((ends) => ends.length > 0);
  if (threes.length > 1)
    threes = threes.filter((ends) => ends.some(([y, x]) => !isForbidden(board, y, x)));
  board[row][col] = 0;
  return threes.length > 1;
}
