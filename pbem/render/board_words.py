"""What board.js says to a screen reader. It fills in the fields itself."""

from engine.phrases import phrase

BOARD_WORDS = {
    "token": phrase("{player} is on {square}.", player="{player}", square="{square}"),
    "beads": phrase("Beads: {squares}.", squares="{squares}"),
    # Translators: each of these describes a square to somebody who cannot see it: "C4, a bead, can be chosen".
    "bead": phrase("a bead"),
    "lit": phrase("can be chosen"),
    "car": phrase("a parked car"),
    "exit": phrase("the exit"),
    "entrance": phrase("the entrance"),
    "ramp": phrase("the ramp"),
}
