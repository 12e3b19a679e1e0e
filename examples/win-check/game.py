"""Stands in for your game. Five or more in a row wins."""


def check_win(board: list[list[int]], row: int, col: int) -> bool:
    """Whether the stone just played on this point has won."""

    def count(down: int, right: int) -> int:
        y, x, found = row + down, col + right, 0
        while 0 <= y < len(board) and 0 <= x < len(board) and board[y][x] == board[row][col]:
            y, x, found = y + down, x + right, found + 1
        return found

    ways = (0, 1), (1, 0), (1, 1), (1, -1)
    return any(1 + count(down, right) + count(-down, -right) >= 5 for down, right in ways)
