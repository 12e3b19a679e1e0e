// Exactly five on the smallest board, the winner alone. Walks forward from each stone that starts a run.
export function solve(board, print) {
  const down = [0, 1, 1, -1];
  const right = [1, 0, 1, 1];
  const inside = (row, col) => row >= 0 && row < 9 && col >= 0 && col < 9;
  for (let row = 0; row < 9; row++) {
    for (let col = 0; col < 9; col++) {
      const color = board[row][col];
      if (color === 0) continue;
      for (let way = 0; way < 4; way++) {
        const has = (y, x) => inside(y, x) && board[y][x] === color;
        if (has(row - down[way], col - right[way])) continue;
        let count = 1;
        while (has(row + count * down[way], col + count * right[way])) count++;
        if (count === 5) return print(color);
      }
    }
  }
  print(0);
}
