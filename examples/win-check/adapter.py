"""Lets `omok check --answer winner` test a game's own check_win(board, row, column)."""

import sys

from game import check_win

board = [[int(cell) for cell in line.split()] for line in sys.stdin]
stones = [(row, col) for row, line in enumerate(board) for col, cell in enumerate(line) if cell]
wins = [(row, col) for row, col in stones if check_win(board, row, col)]
# Any stone of a five may have been played last, so all five must be told that they win.
if 0 < len(wins) < 5:
    sys.exit(f"only these stones win if played last: {[(row + 1, col + 1) for row, col in wins]}")
# Some checks say yes to the loser's stones too. The winner's also win with those taken off.
alone = {color: [[cell if cell == color else 0 for cell in it] for it in board] for color in (1, 2)}
wins = [(row, col) for row, col in wins if check_win(alone[board[row][col]], row, col)] or wins
print(board[wins[0][0]][wins[0][1]] if wins else 0)
