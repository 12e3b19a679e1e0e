/** Stands in for your game. Five or more in a row wins. */
class Game {
  private static final int[][] WAYS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  /** Whether the stone just played on this point has won. */
  static boolean checkWin(int[][] board, int row, int col) {
    for (int[] way : WAYS) {
      int ahead = count(board, row, col, way[0], way[1]);
      int behind = count(board, row, col, -way[0], -way[1]);
      if (behind + 1 + ahead >= 5) {
        return true;
      }
    }
    return false;
  }

  private static int count(int[][] board, int row, int col, int down, int right) {
    int y = row + down;
    int x = col + right;
    boolean isInside = y >= 0 && y < board.length && x >= 0 && x < board.length;
    return isInside && board[y][x] == board[row][col] ? 1 + count(board, y, x, down, right) : 0;
  }
}
