// Keeps the board in one block, and has a case for each end of a five that may touch the edge.
export function solve(board, print) {
  const cells = [].concat(...board);
  const down = [0, 1, 1, -1];
  const right = [1, 0, 1, 1];
  const outside = (row, col) => row < 0 || row > 18 || col < 0 || col > 18;
  for (let row = 0; row < 19; row++) {
    for (let col = 0; col < 19; col++) {
      const here = row * 19 + col;
      if (cells[here] === 0) continue;
      for (let way = 0; way < 4; way++) {
        if (outside(row + 4 * down[way], col + 4 * right[way])) continue;
        const step = down[way] * 19 + right[way];
        let count = 1;
        while (count < 5 && cells[here + count * step] === cells[here]) count++;
        if (count < 5) continue;
        const first = outside(row - down[way], col - right[way]);
        const last = outside(row + 5 * down[way], col + 5 * right[way]);
        let wins = cells[here - step] !== cells[here] && cells[here + 5 * step] !== cells[here];
        if (first && last) wins = true;
        else if (first) wins = cells[here + 5 * step] !== cells[here];
        else if (last) wins = cells[here - step] !== cells[here];
        if (wins) {
          print(cells[here]);
          print(row + 1, col + 1);
          return;
        }
      }
    }
  }
  print(0);
}
