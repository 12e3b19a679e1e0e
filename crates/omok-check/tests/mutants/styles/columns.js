// Goes column by column from the right, with a table of how long the run from each stone is.
export function solve(board, print) {
  const down = [0, 1, 1, -1];
  const right = [1, 0, 1, 1];
  const has = (row, col, color) =>
    row >= 0 && row < 19 && col >= 0 && col < 19 && board[row][col] === color;
  for (let way = 0; way < 4; way++) {
    const lengths = board.map(() => []);
    for (let col = 18; col >= 0; col--) {
      for (let row = 18; row >= 0; row--) {
        const color = board[row][col];
        if (color === 0) continue;
        const y = row + down[way];
        const x = col + right[way];
        lengths[row][col] = has(y, x, color) ? lengths[y][x] + 1 : 1;
        if (lengths[row][col] === 5 && !has(row - down[way], col - right[way], color)) {
          print(color);
          print(row + 1, col + 1);
          return;
        }
      }
    }
  }
  print(0);
}
