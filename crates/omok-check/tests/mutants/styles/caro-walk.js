// Caro on 20×20. Walks forward from each stone that starts a run, and then looks at both its ends.
export function solve(board, print) {
  const down = [0, 1, 1, -1];
  const right = [1, 0, 1, 1];
  const at = (row, col) => (row >= 0 && row < 20 && col >= 0 && col < 20 ? board[row][col] : 0);
  for (let row = 0; row < 20; row++) {
    for (let col = 0; col < 20; col++) {
      const color = board[row][col];
      if (color === 0) continue;
      for (let way = 0; way < 4; way++) {
        const behind = at(row - down[way], col - right[way]);
        if (behind === color) continue;
        let count = 1;
        while (at(row + count * down[way], col + count * right[way]) === color) count++;
        const ahead = at(row + count * down[way], col + count * right[way]);
        if (count > 5 || (count === 5 && (behind === 0 || ahead === 0))) {
          print(color);
          print(row + 1, col + 1);
          return;
        }
      }
    }
  }
  print(0);
}
