// Caro on 15×15, the winner alone. Each stone is asked about as if it had been played last.
export function solve(board, print) {
  const wins = (row, col, down, right) => {
    let count = 1;
    let blocks = 0;
    for (const sign of [1, -1]) {
      let y = row + sign * down;
      let x = col + sign * right;
      while (y >= 0 && y < 15 && x >= 0 && x < 15 && board[y][x] !== 0) {
        if (board[y][x] !== board[row][col]) {
          blocks++;
          break;
        }
        count++;
        y += sign * down;
        x += sign * right;
      }
    }
    return count > 5 || (count === 5 && blocks < 2);
  };
  let winner = 0;
  for (let row = 0; row < 15; row++) {
    for (let col = 0; col < 15; col++) {
      if (board[row][col] === 0) continue;
      if (wins(row, col, 0, 1) || wins(row, col, 1, 0)) winner = board[row][col];
      if (wins(row, col, 1, 1) || wins(row, col, 1, -1)) winner = board[row][col];
    }
  }
  print(winner);
}
