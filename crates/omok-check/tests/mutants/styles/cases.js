// POJ 1970. The marks and the answer are shared by all the boards, and are cleared for each.
export function solve(boards, print) {
  const down = [0, 1, 1, -1];
  const right = [1, 0, 1, 1];
  const seen = Array(4 * 361);
  let winner = 0;
  let top = 0;
  let left = 0;
  for (const board of boards) {
    for (let mark = 0; mark < 1444; mark++) seen[mark] = false;
    winner = 0;
    for (let col = 0; col < 19; col++) {
      for (let row = 0; row < 19; row++) {
        for (let way = 0; way < 4; way++) {
          if (board[row][col] === 0 || seen[way * 361 + row * 19 + col]) continue;
          let count = 0;
          let y = row;
          let x = col;
          while (board[y]?.[x] === board[row][col]) {
            seen[way * 361 + y * 19 + x] = true;
            count++;
            y += down[way];
            x += right[way];
          }
          if (count === 5) {
            winner = board[row][col];
            top = row + 1;
            left = col + 1;
          }
        }
      }
    }
    print(winner);
    if (winner > 0) print(top, left);
  }
}
