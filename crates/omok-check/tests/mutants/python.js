/** Reads a board as Python reads a list of lists. `Array.at` does the same, but several times slower. */
export function python(board) {
  return (row, col) => {
    const cell = board[row < 0 ? row + 19 : row]?.[col < 0 ? col + 19 : col];
    if (cell === undefined) throw new Error("IndexError");
    return cell;
  };
}
