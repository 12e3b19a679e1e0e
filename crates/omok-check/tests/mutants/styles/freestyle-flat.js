// Freestyle on 15×15, in one flat array. A run is measured from its first stone.
export function solve(board, print) {
  const cells = board.flat();
  const steps = [1, 15, 16, -14];
  const sideways = [1, 0, 1, 1];
  for (let index = 0; index < 225; index++) {
    const color = cells[index];
    const col = index % 15;
    if (color === 0) continue;
    for (let way = 0; way < 4; way++) {
      if (col - sideways[way] >= 0 && cells[index - steps[way]] === color) continue;
      let count = 1;
      while (col + count * sideways[way] < 15 && cells[index + count * steps[way]] === color) {
        count++;
      }
      if (count >= 5) {
        print(color);
        print((index - col) / 15 + 1, col + 1);
        return;
      }
    }
  }
  print(0);
}
