// Caro with exactly five, on 15×15. Looks at windows of seven: five stones and the points past them.
export function solve(board, print) {
  const down = [0, 1, 1, -1];
  const right = [1, 0, 1, 1];
  for (let way = 0; way < 4; way++) {
    for (let row = 0; row < 15; row++) {
      for (let col = 0; col < 15; col++) {
        const cell = (step) => board[row + step * down[way]]?.[col + step * right[way]] ?? 0;
        const color = cell(0);
        if (color === 0 || ![1, 2, 3, 4].every((step) => cell(step) === color)) continue;
        if (cell(-1) === color || cell(5) === color) continue;
        if (cell(-1) === 3 - color && cell(5) === 3 - color) continue;
        print(color);
        print(row + 1, col + 1);
        return;
      }
    }
  }
  print(0);
}
