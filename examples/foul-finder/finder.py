"""Stands in for your finder. It follows the rules of renju."""

Board = list[list[int]]
Point = tuple[int, int]

WAYS = (0, 1), (1, 0), (1, 1), (1, -1)


def run(board: Board, point: Point, way: Point) -> tuple[int, list[Point]]:
    """The length of the run that a black stone on the point is in, and its empty ends."""
    length, ends = 1, []
    for down, right in way, (-way[0], -way[1]):
        y, x = point[0] + down, point[1] + right
        while 0 <= y < len(board) and 0 <= x < len(board) and board[y][x] != 2:
            if board[y][x] == 0:
                ends.append((y, x))
                break
            y, x, length = y + down, x + right, length + 1
    return length, ends


def fours(board: Board, point: Point, way: Point) -> tuple[int, bool]:
    """How many fours a black stone makes on one line, and whether that is a straight four."""
    length, ends = run(board, point, way)
    board[point[0]][point[1]] = 1
    count = sum(run(board, end, way)[0] == 5 for end in ends)
    board[point[0]][point[1]] = 0
    return (1, True) if length == 4 and count == 2 else (count, False)


def is_forbidden(board: Board, row: int, col: int) -> bool:
    """Whether Black may not play on this empty point."""
    point = row, col
    lengths = [run(board, point, way)[0] for way in WAYS]
    if 5 in lengths:
        return False
    if max(lengths) > 5 or sum(fours(board, point, way)[0] for way in WAYS) > 1:
        return True
    board[row][col] = 1
    lines = [[it for it in run(board, point, way)[1] if fours(board, it, way)[1]] for way in WAYS]
    threes = [ends for ends in lines if ends]
    if len(threes) > 1:
        threes = [ends for ends in threes if not all(is_forbidden(board, *end) for end in ends)]
    board[row][col] = 0
    return len(threes) > 1
