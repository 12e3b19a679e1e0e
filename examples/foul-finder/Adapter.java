import java.util.Scanner;

/** Lets `omok check --answer fouls` test a game's own isForbidden(board, row, column). */
class Adapter {
  public static void main(String[] args) {
    int[] cells = new Scanner(System.in).tokens().mapToInt(Integer::parseInt).toArray();
    int size = (int) Math.sqrt(cells.length);
    int[][] board = new int[size][size];
    for (int at = 0; at < cells.length; at++) {
      board[at / size][at % size] = cells[at];
    }
    for (int at = 0; at < cells.length; at++) {
      if (cells[at] == 0 && Finder.isForbidden(board, at / size, at % size)) {
        System.out.println((at / size + 1) + " " + (at % size + 1));
      }
    }
  }
}
