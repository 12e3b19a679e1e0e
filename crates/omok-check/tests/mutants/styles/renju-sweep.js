// Renju on 15×15. Counts along each whole line, and looks at the count when a run ends.
export function solve(board, print) {
  let winner = 0;
  let place = [0, 0];
  const sweep = (row, col, down, right) => {
    let color = 0;
    let count = 0;
    for (let step = 0; step <= 15; step++) {
      const cell = board[row]?.[col] ?? 0;
      if (cell !== color) {
        if ((color === 1 && count === 5) || (color === 2 && count >= 5)) {
          winner = color;
          place = [row - count * down, col - count * right];
        }
        color = cell;
        count = 0;
      }
      count++;
      row += down;
      col += right;
    }
  };
  for (let line = 0; line < 15; line++) {
    sweep(line, 0, 0, 1);
    sweep(0, line, 1, 0);
    sweep(line, 0, 1, 1);
    sweep(0, line, 1, 1);
    sweep(line, 0, -1, 1);
    sweep(14, line, -1, 1);
  }
  print(winner);
  if (winner > 0) print(place[0] + 1, place[1] + 1);
}
