// Renju on 15×15, the winner alone. Each stone is asked about as if it had been played last.
export function solve(board, print) {
  const count = (row, col, down, right) => {
    const y = row + down;
    const x = col + right;
    if (y < 0 || y > 14 || x < 0 || x > 14 || board[y][x] !== board[row][col]) return 0;
    return 1 + count(y, x, down, right);
  };
  const wins = (row, col, down, right) => {
    const length = 1 + count(row, col, down, right) + count(row, col, -down, -right);
    return board[row][col] === 1 ? length === 5 : length >= 5;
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
