"""What every drawing of a board agrees on: where the ramp goes."""

from engine.board import Board


def ramp_rows(board: Board) -> dict[str, int]:
    """The ramp stands in a column of its own, spread between its exit and its join where it fits."""
    if board.exit is None or board.ramp_joins is None:
        return {}
    first, last, count = int(board.exit[1:]), int(board.ramp_joins[1:]), len(board.ramp)
    if abs(last - first) + 1 >= count:
        gaps = max(1, count - 1)
        return {square: first + (index * (last - first) + gaps // 2) // gaps for index, square in enumerate(board.ramp)}
    bottom = max(1, min(first, board.rows - count + 1))
    return {square: bottom + index for index, square in enumerate(board.ramp)}
