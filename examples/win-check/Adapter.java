import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lets `omok check --answer winner` test a game's own checkWin(board, row, column). */
class Adapter {
  public static void main(String[] args) {
    int[][] board = new BufferedReader(new InputStreamReader(System.in)).lines()
        .map(line -> Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray())
        .toArray(int[][]::new);
    List<List<Integer>> wins = new ArrayList<>();
    for (int row = 0; row < board.length; row++) {
      for (int col = 0; col < board.length; col++) {
        if (board[row][col] != 0 && Game.checkWin(board, row, col)) {
          wins.add(List.of(row, col));
        }
      }
    }
    // Any stone of a five may have been played last, so all five must be told that they win.
    if (!wins.isEmpty() && wins.size() < 5) {
      throw new AssertionError("only these stones win, counting from 0: " + wins);
    }
    System.out.println(wins.isEmpty() ? 0 : board[wins.get(0).get(0)][wins.get(0).get(1)]);
  }
}
