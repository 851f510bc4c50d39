"""The few sentences that the scripts need before they have asked the server anything."""

from engine.phrases import phrase
from pbem.render.board_words import BOARD_WORDS

ANY_PAGE: dict[str, object] = {"no_answer": phrase("The server did not answer. Check your connection, then try again.")}
GAME_PAGE = ANY_PAGE | {
    "board": BOARD_WORDS,
    "moved_on": phrase("The game moved on before you pressed Play."),
    "suggestions": phrase("Suggested turns"),
    "rivals": phrase("Rivals to hinder"),
    "use_zone": phrase("Write my dates in {zone} time", zone="{zone}"),
}
