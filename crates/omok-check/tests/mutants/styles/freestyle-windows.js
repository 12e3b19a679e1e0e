// Freestyle on 15×15, the winner alone. Each direction has its own loop over windows of five.
export function solve(board, print) {
  let winner = 0;
  const look = (row, col, down, right) => {
    for (let step = 1; step < 5; step++) {
      if (board[row + step * down][col + step * right] !== board[row][col]) return;
    }
    if (board[row][col] !== 0) winner = board[row][col];
  };
  for (let row = 0; row < 15; row++) for (let col = 0; col < 11; col++) look(row, col, 0, 1);
  for (let row = 0; row < 11; row++) for (let col = 0; col < 15; col++) look(row, col, 1, 0);
  for (let row = 0; row < 11; row++) for (let col = 0; col < 11; col++) look(row, col, 1, 1);
  for (let row = 4; row < 15; row++) for (let col = 0; col < 11; col++) look(row, col, -1, 1);
  print(winner);
}
