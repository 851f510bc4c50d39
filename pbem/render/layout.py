"""What every drawing of a board agrees on: where the ramp goes, and each player's letter."""

import unicodedata
from collections.abc import Sequence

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


def marks(players: Sequence[str]) -> dict[str, str]:
    """One ASCII character for each player: their initial, else a later letter, else a digit."""
    letters = {p: [c for c in unicodedata.normalize("NFKD", p).upper() if c.isascii() and c.isalpha()] for p in players}
    chosen: dict[str, str] = {}
    for player in players:
        if letters[player] and letters[player][0] not in chosen.values():
            chosen[player] = letters[player][0]
    for seat, player in enumerate(players, 1):
        if player not in chosen:
            chosen[player] = next((c for c in letters[player] if c not in chosen.values()), str(seat))
    return {player: chosen[player] for player in players}
