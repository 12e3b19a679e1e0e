import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;

/** Lets `omok check --answer winner` test a game's own checkWin(board, row, column). */
class Adapter {
  static int[] cells = new Scanner(System.in).tokens().mapToInt(Integer::parseInt).toArray();
  static int size = (int) Math.sqrt(cells.length);

  /** Asks the game about one cell, with the other colour's stones or without them. */
  static boolean wins(int at, boolean isAlone) {
    int[][] board = new int[size][size];
    for (int i = 0; i < cells.length; i++) {
      board[i / size][i % size] = isAlone && cells[i] != cells[at] ? 0 : cells[i];
    }
    return cells[at] != 0 && Game.checkWin(board, at / size, at % size);
  }

  public static void main(String[] args) {
    int[] wins = IntStream.range(0, cells.length).filter(at -> wins(at, false)).toArray();
    // Any stone of a five may have been played last, so all five must be told that they win.
    var shown = Arrays.stream(wins).mapToObj(at -> List.of(at / size + 1, at % size + 1));
    if (wins.length > 0 && wins.length < 5) {
      throw new AssertionError("only these stones win if played last: " + shown.toList());
    }
    // Some checks say yes to the loser's stones too. The winner's also win with those taken off.
    var alone = Arrays.stream(wins).filter(at -> wins(at, true)).findFirst();
    System.out.println(wins.length > 0 ? cells[alone.orElse(wins[0])] : 0);
  }
}
