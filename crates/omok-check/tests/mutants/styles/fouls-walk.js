// Finds renju's forbidden points as the rule book does: it tries stones, and walks along their runs.
export function solve(board, print) {
  const down = [0, 1, 1, -1];
  const right = [1, 0, 1, 1];
  const cell = (row, col, way, steps) => {
    const y = row + steps * down[way];
    const x = col + steps * right[way];
    return y >= 0 && y < 15 && x >= 0 && x < 15 ? board[y][x] : 2;
  };
  const end = (row, col, way, sign) => {
    let steps = sign;
    while (cell(row, col, way, steps) === 1) steps += sign;
    return steps;
  };
  const length = (row, col, way) => end(row, col, way, 1) - end(row, col, way, -1) - 1;
  const fours = (row, col, way) => {
    let count = 0;
    for (let sign = -1; sign <= 1; sign += 2) {
      const steps = end(row, col, way, sign);
      if (cell(row, col, way, steps) !== 0) continue;
      board[row][col]++;
      if (length(row + steps * down[way], col + steps * right[way], way) === 5) count++;
      board[row][col]--;
    }
    return count;
  };
  const isThree = (row, col, way, isDeep) => {
    let count = 0;
    for (let sign = -1; sign <= 1; sign += 2) {
      const steps = end(row, col, way, sign);
      if (cell(row, col, way, steps) !== 0) continue;
      const y = row + steps * down[way];
      const x = col + steps * right[way];
      board[row][col] = 1;
      if (length(y, x, way) === 4 && fours(y, x, way) === 2 && !(isDeep && isFoul(y, x))) count++;
      board[row][col] = 0;
    }
    return count > 0;
  };
  const threes = (row, col, isDeep) => {
    let count = 0;
    for (let way = 0; way < 4; way++) if (isThree(row, col, way, isDeep)) count++;
    return count;
  };
  const isFoul = (row, col) => {
    let count = 0;
    for (let way = 0; way < 4; way++) if (length(row, col, way) === 5) return false;
    for (let way = 0; way < 4; way++) {
      if (length(row, col, way) > 5) return true;
      count +=
        length(row, col, way) === 4 ? Math.min(fours(row, col, way), 1) : fours(row, col, way);
    }
    if (count >= 2) return true;
    return threes(row, col, false) >= 2 && threes(row, col, true) >= 2;
  };
  for (let row = 0; row < 15; row++)
    for (let col = 0; col < 15; col++)
      if (board[row][col] === 0 && isFoul(row, col)) print(row + 1, col + 1);
}
