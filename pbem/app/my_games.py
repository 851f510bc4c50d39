"""What somebody asks of all their games at once: the list, the standings, a nudge, and their mails again."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct

from engine.errors import Error, Refused
from engine.phrases import Phrase, all_of, phrase
from pbem.app import notices, silence, standings
from pbem.app.act import act_within
from pbem.app.change import Actor
from pbem.app.notices import Listing, Notice
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.errors import Damaged
from pbem.log.lineage import offer_seq
from pbem.people import commands as p
from pbem.people import tallies
from pbem.store import games, invitations, outbox, seats
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.store.seats import HeldSeat
from pbem.table import requests as c
from pbem.table.history import History
from pbem.times import when

FINISHED_GAMES_LISTED = 10
MOST_SENT_AGAIN = 20  # for a mail that anybody can forge
MAILS_FOLLOW = phrase("Each game that waits for you follows in a mail of its own. Reply to that to play.")


class SeatResults(Struct):
    """What came of one command in several games."""

    done: list[HeldSeat] = []
    refused: list[tuple[HeldSeat, Error]] = []

    @property
    def games(self) -> Phrase:
        return all_of(sorted({seat.game.name for seat in self.done}))

    def require_one(self) -> None:
        if not self.done:
            raise self.refused[0][1] if self.refused else Refused(phrase("You have no game in play."))


def act_in_each(
    app: App,
    tx: Transaction,
    sender: Sender,
    held: Sequence[HeldSeat],
    command: c.PlayerCommand,
    only_if: Callable[[History, str], bool] | None = None,
) -> SeatResults:
    """Each game takes it or refuses it alone. One answer speaks for them all, so they send none of their own."""
    results = SeatResults()
    for seat in sorted(held, key=lambda seat: seat.game.id):
        try:
            with tx.attempt():
                if only_if and not only_if(app.load(tx, seat.game.id), seat.player):
                    continue
                act_within(app, tx, seat.game, Actor(sender.via, seat.player), command)
        except Refused as refusal:
            results.refused.append((seat, refusal))
        except Damaged:
            results.refused.append((seat, Refused(phrase("Its log is damaged, which only the host can mend."))))
        else:
            outbox.drop_own_news(tx, seat.game.id, seat.player, keep_card=not isinstance(command, c.Away | c.Nudge))
            results.done.append(seat)
    return results


def own_seats(tx: Transaction, sender: Sender) -> list[HeldSeat]:
    """In play. With none, that in the sender's finished game, where an undo may be under way."""
    held = [seat for person in sender.meant for seat in seats.of_person(tx, person.id)]
    if held or not (sender.game and sender.player):
        return held
    return [HeldSeat(sender.game, sender.player, sender.address, "over", None)]


def nudge_everywhere(app: App, tx: Transaction, sender: Sender, command: c.Nudge) -> Notice:
    results = act_in_each(app, tx, sender, own_seats(tx, sender), command)
    results.require_one()
    notes = [phrase("I have reminded whoever is awaited in {games}.", games=results.games)]
    # Translators: a subject: the reader's reminder has gone to the others.
    return Notice("answer", heading=phrase("Nudged"), notes=notes)


def call_again(app: App, tx: Transaction, held: Sequence[HeldSeat]) -> None:
    """Queue each call to play or to vote that these seats are owed, whatever their number."""
    now = app.now()
    for seat in held:
        with suppress(Damaged):
            history = app.load(tx, seat.game.id)
            if seat.address and seat.player in history.wanted(now):
                offer = offer_seq(history) if history.awaited() == seat.player else None
                notices.queue(tx, Notice("call"), seat.address, now, seat.game.id, seat.player, offer=offer)


def send_turns_again(tx: Transaction, held: Sequence[HeldSeat], now: int) -> None:
    for seat in [seat for seat in held if seat.awaited][:MOST_SENT_AGAIN]:
        if seat.address:
            notices.queue(tx, Notice("answer", topics=["board"]), seat.address, now, seat.game.id, seat.player)


def list_games(app: App, tx: Transaction, sender: Sender, _: p.Games) -> Notice:
    held = sender.seats(tx)
    over = [seat for person in sender.people for seat in seats.last_over(tx, person.id, FINISHED_GAMES_LISTED)]
    invited = [invitations.find(tx, number) for number in invitations.open_to(tx, sender.address)]
    waiting = {seat.game: seat for seat in held if seat.awaited}  # by game, since a couple has two seats in one
    others = {seat.game: seat for seat in held if seat.game not in waiting}
    listings = [
        Listing(phrase("Waiting for you"), [_waiting(app, tx, game) for game in waiting]),
        Listing(phrase("In play"), [_in_play(seat) for seat in others.values()]),
        Listing(
            phrase("Not yet begun"),
            [phrase("{game}: asked for by {player}", game=one.name, player=one.asker) for one in invited],
        ),
        # Translators: this, "In play" and the like head lists of games.
        Listing(phrase("Last finished"), [_finished(tx, game, over) for game in dict.fromkeys(s.game for s in over)]),
    ]
    notes = [MAILS_FOLLOW] if waiting else [] if held else [phrase("You have no game in play.")]
    if not notices.is_capped(tx, "answer", sender.address, app.now()):
        send_turns_again(tx, held, app.now())
    listings = [listing for listing in listings if listing.items]
    return Notice("answer", heading=phrase("Your games"), notes=notes, listings=listings, apart=True)


def _waiting(app: App, tx: Transaction, game: GameRef) -> Phrase:
    with suppress(Damaged):
        if deadline := silence.kept_deadline(app, tx, game.id, app.load(tx, game.id)):
            return phrase("{game}: your turn, until {deadline}", game=game.name, deadline=when(deadline))
    return phrase("{game}: your turn", game=game.name)


def _in_play(seat: HeldSeat) -> Phrase:
    if seat.status == "autopilot":
        return phrase("{game}: {player}'s turn, and a bot plays for you", game=seat.game.name, player=seat.up or "")
    return phrase("{game}: {player}'s turn", game=seat.game.name, player=seat.up or "")


def _finished(tx: Transaction, game: GameRef, over: list[HeldSeat]) -> Phrase:
    summary = games.summary(tx, game.id)
    if [summary.winner] == [seat.player for seat in over if seat.game == game]:
        return phrase("{game}: you won", game=game.name)
    if summary.winner:
        return phrase("{game}: {player} won", game=game.name, player=summary.winner)
    if summary.player:
        return phrase("{game}: you resigned", game=game.name)
    return phrase("{game}: called off", game=game.name)


def list_standings(_app: App, tx: Transaction, sender: Sender, _: p.Standings) -> Notice:
    # Translators: the players' results over all their games. A season has a "table".
    notice = Notice("answer", heading=phrase("Standings"), apart=True)
    if rows := standings.seen_by(tx, sender.people):
        notice.listings = [Listing(phrase("You, and those you have played with"), tallies.lines(rows))]
        luck = phrase(
            "Frustration is mostly luck, so a rating is provisional under {games} games.",
            games=tallies.PROVISIONAL_UNDER,
        )
        notice.notes = [luck]
    else:
        notice.notes = [phrase("There are none yet: they begin once a game of yours is won.")]
    return notice
