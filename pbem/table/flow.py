"""What must happen next with nobody's say: shuffles, draws, forced cards, agreed undos, reveals."""

from collections.abc import Sequence
from typing import Protocol

from engine.choices import has_choice
from engine.commands import Draw, PlayForced, ShuffleDeck
from engine.decide import decide
from engine.selfplay import TURN_CAP
from engine.state import State
from pbem.log.entries import AnyEvent
from pbem.log.table_events import SecretsRevealed, Undone
from pbem.table.history import History


class Deck(Protocol):
    """Where cards come from: sealed secrets in play, a score sheet on import, the log itself in an audit."""

    def shuffle(self) -> ShuffleDeck: ...

    def next_card(self, game: State) -> str | None: ...

    def reveal(self, commitments: tuple[str, ...]) -> tuple[str, ...]: ...


def follow_up(history: History, deck: Deck, now: int) -> Sequence[AnyEvent]:
    """The events of the next automatic step, or none when the game is at rest."""
    game, table = history.position, history.table
    if table.request and not table.awaited_voters(now):
        return [Undone(table.request.to, asked_by=table.request.player)]
    if game.over:
        return [SecretsRevealed(deck.reveal(table.sealed))] if table.sealed else []
    dealing = game.shuffle.commitment if game.shuffle else None
    still_secret = dealing in table.sealed and dealing not in table.exposed
    if table.owes_shuffle or not (still_secret or table.dealt_by_hand):
        return decide(game, deck.shuffle())
    if game.card is None:
        card = deck.next_card(game)
        return [] if card is None else decide(game, Draw(card))
    return [] if has_choice(game) else decide(game, PlayForced())


def bot_to_move(history: History) -> bool:
    position = history.position
    return has_choice(position) and not history.table.seats[position.player].person and not halted(history)


def halted(history: History) -> bool:
    """Whether bots alone have played for as long as they may."""
    game = history.position
    return game.turn > TURN_CAP and not game.over and not history.table.has_person
