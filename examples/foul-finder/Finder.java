import java.util.ArrayList;
import java.util.List;

/** Stands in for your finder. It follows the rules of renju. */
class Finder {
  private static final int[][] WAYS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  /** The length of the run that a black stone on a point is in, and its empty ends. */
  private record Run(int length, List<int[]> ends) {}

  /** Whether Black may not play on this empty point. */
  static boolean isForbidden(int[][] board, int row, int col) {
    int fours = 0;
    boolean isOverline = false;
    for (int[] way : WAYS) {
      int length = run(board, row, col, way).length();
      if (length == 5) {
        return false;
      }
      isOverline |= length > 5;
      int wins = winningEnds(board, row, col, way);
      fours += length == 4 ? Math.min(wins, 1) : wins;
    }
    if (isOverline || fours > 1) {
      return true;
    }
    board[row][col] = 1;
    List<List<int[]>> threes = new ArrayList<>();
    for (int[] way : WAYS) {
      List<int[]> ends = run(board, row, col, way).ends();
      ends.removeIf(end -> !isStraightFour(board, end[0], end[1], way));
      threes.add(ends);
    }
    threes.removeIf(List::isEmpty);
    if (threes.size() > 1) {
      threes.removeIf(ends -> ends.stream().allMatch(end -> isForbidden(board, end[0], end[1])));
    }
    board[row][col] = 0;
    return threes.size() > 1;
  }

  private static boolean isStraightFour(int[][] board, int row, int col, int[] way) {
    return run(board, row, col, way).length() == 4 && winningEnds(board, row, col, way) == 2;
  }

  private static int winningEnds(int[][] board, int row, int col, int[] way) {
    List<int[]> ends = run(board, row, col, way).ends();
    board[row][col] = 1;
    ends.removeIf(end -> run(board, end[0], end[1], way).length() != 5);
    board[row][col] = 0;
    return ends.size();
  }

  private static Run run(int[][] board, int row, int col, int[] way) {
    int length = 1;
    List<int[]> ends = new ArrayList<>();
    for (int sign = -1; sign <= 1; sign += 2) {
      int y = row + sign * way[0];
      int x = col + sign * way[1];
      for (; cell(board, y, x) == 1; length++) {
        y += sign * way[0];
        x += sign * way[1];
      }
      if (cell(board, y, x) == 0) {
        ends.add(new int[] {y, x});
      }
    }
    return new Run(length, ends);
  }

  /** The edge closes a line as a white stone does. */
  private static int cell(int[][] board, int row, int col) {
    return row >= 0 && row < board.length && col >= 0 && col < board.length ? board[row][col] : 2;
  }
}
