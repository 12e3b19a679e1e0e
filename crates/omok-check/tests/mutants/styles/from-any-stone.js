// Measures both ways from every stone, so that a five is found from any of its stones.
export function solve(board, print) {
  const down = [1, 0, 1, -1];
  const right = [0, 1, 1, 1];
  const at = (row, col) => (row >= 0 && row < 19 && col >= 0 && col < 19 ? board[row][col] : 0);
  for (let row = 0; row < 19; row++) {
    for (let col = 0; col < 19; col++) {
      const color = board[row][col];
      if (color === 0) continue;
      for (let way = 0; way < 4; way++) {
        let low = 0;
        let high = 0;
        while (at(row + (low - 1) * down[way], col + (low - 1) * right[way]) === color) low--;
        while (at(row + (high + 1) * down[way], col + (high + 1) * right[way]) === color) high++;
        if (high - low > 4) continue;
        if (high - low === 4) {
          print(color);
          print(row + low * down[way] + 1, col + low * right[way] + 1);
          return;
        }
      }
    }
  }
  print(0);
}
