"""Lets `omok check --answer winner` test a game's own check_win(board, row, column)."""

import sys

from game import check_win

board = [[int(cell) for cell in line.split()] for line in sys.stdin]
stones = [(row, col) for row, line in enumerate(board) for col, cell in enumerate(line) if cell]
# Any stone of a five may have been played last, so all five must be told that they win.
wins = [(row, col) for row, col in stones if check_win(board, row, col)]
if 0 < len(wins) < 5:
    sys.exit(f"only these stones win, counting from 0: {wins}")
print(board[wins[0][0]][wins[0][1]] if wins else 0)
