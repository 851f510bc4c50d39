"""What a game starts from: players, board, deck and position."""

from functools import lru_cache

from msgspec import Struct

from engine.board import PLANE, START, Board
from engine.boardmap import BoardPlan, build_board
from engine.cards import check_deck
from engine.errors import BadSetup, quoted
from engine.notation import VERBS
from engine.phrases import phrase
from engine.state import Game, State
from engine.words import COURTESIES, checked_name, fold

FIRST_RULES = 1
# What new games are played under. Every earlier version stays playable: see "Changing the rules" in docs/rules.md
RULES_VERSION = 1
MIN_PLAYERS, MAX_PLAYERS = 3, 5


class Kit(Struct, frozen=True):
    """A board file's contents."""

    name: str
    board: BoardPlan
    deck: dict[str, int]


class Setup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Stored in a game's first event."""

    rules: int
    players: tuple[str, ...]
    board: BoardPlan
    deck: dict[str, int]
    tokens: dict[str, str] = {}  # those not on START
    beads: tuple[str, ...] = ()


def newest_rules() -> int:
    return RULES_VERSION


def knows_rules(version: int) -> bool:
    return FIRST_RULES <= version <= RULES_VERSION


def start(setup: Setup) -> State:
    board, cards = _equipment(setup.board, tuple(setup.deck.items()))
    tokens = tuple(setup.tokens.get(player, START) for player in setup.players)
    return State(Game(setup.players, board, cards, setup.rules), tokens, frozenset(setup.beads))


@lru_cache(maxsize=32)
def _equipment(plan: BoardPlan, deck: tuple[tuple[str, int], ...]) -> tuple[Board, tuple[str, ...]]:
    check_deck(dict(deck))
    return build_board(plan), tuple(card for card, copies in sorted(deck) for _ in range(copies))


def check_setup(setup: Setup, reserved_words: frozenset[str] = frozenset()) -> None:
    """`reserved_words` are those that the table's own commands use."""
    board, _ = _equipment(setup.board, tuple(setup.deck.items()))
    _check_players(setup.players, board, reserved_words | VERBS | COURTESIES)
    _check_position(setup, board)


def _check_players(players: tuple[str, ...], board: Board, reserved_words: frozenset[str]) -> None:
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        message = phrase(
            "Frustration needs {least} to {most} players, not {number}.",
            least=MIN_PLAYERS,
            most=MAX_PLAYERS,
            number=len(players),
        )
        raise BadSetup(message, next(iter(players), None))
    seen = set()
    for player in players:
        folded = fold(checked_name(player, "player"))
        if folded.upper() in (*board.ground, START, PLANE):
            raise BadSetup(
                phrase("{player} is a square, so it cannot name a player: choose another name.", player=player), player
            )
        if folded in reserved_words:
            raise BadSetup(
                phrase("{player} is a word of the turn language: choose another name.", player=player), player
            )
        if folded in seen:
            raise BadSetup(
                phrase("Two players are called {player} (case does not count): rename one.", player=player), player
            )
        seen.add(folded)


def _check_position(setup: Setup, board: Board) -> None:
    if strangers := [player for player in setup.tokens if player not in setup.players]:
        raise BadSetup(f"{quoted(strangers[0])} has a token but is not one of the players.", strangers[0])
    taken = set()
    for square in (*setup.tokens.values(), *setup.beads):
        if square not in board.open:
            raise BadSetup(f"{quoted(square)} is not a square where a token or bead can be set up.", square)
        if square in taken:
            raise BadSetup(f"{square} is used twice: a square holds one token or one bead.", square)
        taken.add(square)
