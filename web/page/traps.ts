/**
 * A run of stones: its colour, its first stone's row and column counted from 1, the step down and
 * right, and its length.
 */
type Run = [number, number, number, number, number, number];

function board(...runs: Run[]): string {
  const cells = Array<number>(19 * 19).fill(0);
  for (const [color, row, col, down, right, length] of runs) {
    for (let n = 0; n < length; n++) cells[(row - 1 + n * down) * 19 + col - 1 + n * right] = color;
  }
  return cells.join("");
}

/** Boards that wrong solutions of problem 2615 often fail. */
export const TRAPS: Record<string, string> = {
  overline: board([1, 10, 8, 0, 1, 6], [2, 9, 8, 0, 1, 3], [2, 11, 10, 0, 1, 3]),
  rising: board([2, 12, 8, -1, 1, 5], [1, 9, 8, 1, 0, 3], [1, 11, 10, 0, 1, 2]),
  edge: board([1, 10, 15, 0, 1, 5], [1, 11, 1, 0, 1, 1], [2, 9, 15, 0, 1, 4], [2, 11, 16, 0, 1, 1]),
};
