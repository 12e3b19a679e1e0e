"""A wrong solution of Baekjoon problem 2615, to try `omok check` on."""

board = [input().split() for _ in range(19)]


def stone(row: int, col: int) -> str:
    return board[row][col] if 0 <= row < 19 and 0 <= col < 19 else "0"


def answer() -> str:
    for row in range(19):
        for col in range(19):
            color = stone(row, col)
            if color == "0":
                continue
            for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
                same = [stone(row + down * n, col + right * n) == color for n in range(-1, 6)]
                if all(same[1:6]) and not same[0] and not same[6]:
                    return f"{color}\n{row + 1} {col + 1}"
    return "0"


print(answer())
