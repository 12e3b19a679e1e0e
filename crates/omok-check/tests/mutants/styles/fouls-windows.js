// Finds renju's forbidden points by cutting out each line, and sliding windows of five and of four along it.
export function solve(board, print) {
  const ways = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ];
  const stones = (line, start, width) => {
    let sum = 0;
    for (let at = start; at < start + width; at++) sum += line[at] === 2 ? 9 : line[at];
    return sum;
  };
  const judge = (row, col, depth) => {
    let isLong = false;
    let fours = 0;
    let threes = 0;
    const gaps = [];
    for (let way = 0; way < 4; way++) {
      const line = [];
      for (let at = -5; at <= 5; at++)
        line.push(board[row + at * ways[way][0]]?.[col + at * ways[way][1]] ?? 2);
      line[5] = 1;
      gaps.push([]);
      if (!line.includes(1, 6) && line.indexOf(1) === 5) continue;
      let last = -9;
      for (let start = 1; start <= 5; start++) {
        const isExact = line[start - 1] !== 1 && line[start + 5] !== 1;
        if (stones(line, start, 5) === 5 && isExact) return depth === 0 ? 0 : 1;
        if (stones(line, start, 5) === 5) isLong = true;
        if (stones(line, start, 5) === 4 && isExact) {
          if (last !== start - 1) fours++;
          last = start;
        }
        const isOpen = start > 1 && line[start - 1] === 0 && line[start + 4] === 0;
        if (
          isOpen &&
          line[start - 2] !== 1 &&
          line[start + 5] !== 1 &&
          stones(line, start, 4) === 3
        )
          gaps[way].push(line.indexOf(0, start) - 5);
      }
    }
    if (isLong || fours > 1) return 1;
    if (gaps.filter((line) => line.length > 0).length < 2) return 0;
    board[row][col] = 1;
    for (let way = 0; way < 4; way++)
      if (
        gaps[way].some((at) => !judge(row + at * ways[way][0], col + at * ways[way][1], depth + 1))
      )
        threes++;
    board[row][col] = 0;
    return threes > 1 ? 1 : 0;
  };
  for (let row = 0; row < 15; row++)
    for (let col = 0; col < 15; col++)
      if (board[row][col] === 0 && judge(row, col, 0)) print(row + 1, col + 1);
}
