// Stands in for your game. Five or more in a row wins.

const WAYS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/**
 * Whether the stone just played on this point has won.
 * @param {number[][]} board
 * @param {number} row
 * @param {number} col
 */
export function checkWin(board, row, col) {
  /** @type {(down: number, right: number) => number} */
  const count = (down, right) => {
    let steps = 1;
    while (board[row + steps * down]?.[col + steps * right] === board[row][col]) steps++;
    return steps - 1;
  };
  return WAYS.some(([down, right]) => 1 + count(down, right) + count(-down, -right) >= 5);
}
