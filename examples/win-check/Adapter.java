import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/** Lets `omok check --answer winner` test a game's own checkWin(board, row, column). */
class Adapter {
  public static void main(String[] args) {
    int[] cells = new Scanner(System.in).tokens().mapToInt(Integer::parseInt).toArray();
    int size = (int) Math.sqrt(cells.length);
    int[][] board = new int[size][];
    Arrays.setAll(board, row -> Arrays.copyOfRange(cells, row * size, (row + 1) * size));
    List<List<Integer>> wins = new ArrayList<>();
    for (int at = 0; at < cells.length; at++) {
      if (cells[at] != 0 && Game.checkWin(board, at / size, at % size)) {
        wins.add(List.of(at / size, at % size));
      }
    }
    // Any stone of a five may have been played last, so all five must be told that they win.
    if (!wins.isEmpty() && wins.size() < 5) {
      throw new AssertionError("only these stones win, counting from 0: " + wins);
    }
    System.out.println(wins.isEmpty() ? 0 : board[wins.get(0).get(0)][wins.get(0).get(1)]);
  }
}
