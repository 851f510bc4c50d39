"""Do what somebody asks as a person, whichever of their mails they answer."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from engine.errors import BadSetup, Refused
from pbem.app import invitations as invites
from pbem.app import standings
from pbem.app.notices import Listing, Notice
from pbem.errors import BadFile
from pbem.language.personal import Errand
from pbem.mail.inbound import everywhere, inviting, moving, new_games, replies, stopping
from pbem.mail.inbound.arrival import Conclusion, Superseded
from pbem.mail.inbound.correspondent import Correspondent, yes_or_no
from pbem.mail.inbound.handled import Handled, dedupe_key
from pbem.mail.parse.incoming import Incoming
from pbem.people import tallies
from pbem.people.zones import spoken, zone_called
from pbem.store import games, invitations, mailboxes, seats
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.store.seats import Held
from pbem.times import friendly

MOST_ERRANDS = 4
FINISHED_GAMES_LISTED = 10
WHAT_WORKS = (
    "In reply to any mail from here, you can send `games`, `standings`, `rematch`, `new with bob and a bot`, "
    "`away 5 days`, `back`, `nudge`, `timezone Europe/Oslo`, `address NEW@example.org` or `stop`."
)


def run(writer: Correspondent, errands: Sequence[Errand]) -> Handled:
    """The last one bears the mail's own mark, so that a redelivery finishes what a crash cut short."""
    if len(errands) > MOST_ERRANDS:
        return writer.refuse(f"A mail can ask for up to {MOST_ERRANDS} such things, so none of them was done.")
    for errand in errands[:-1]:
        with suppress(Superseded):
            _run(replace(writer, mark=dedupe_key(writer.mark.encode(), str(errand).encode())), errand)
    return _run(writer, errands[-1])


def _run(writer: Correspondent, errand: Errand) -> Handled:
    try:
        handled = _HANDLERS[errand.verb](writer, errand.rest)
    except (Refused, BadSetup) as refusal:
        return writer.refuse(str(refusal))
    except BadFile:  # its words name the host's files
        return writer.refuse("The host's usual board cannot be read. Name one, as in `new with bob on classic`.")
    if errand.verb in ("rematch", "new", "yes", "no", "stop"):
        invites.begin_due(writer.app, only_answered=True)
    return handled


def not_understood(writer: Correspondent, mail: Incoming) -> Handled:
    """For a reply to a mail that belongs to no game. Its question stays open, and a turn's mail is sent again."""
    why, wants_help = mail.sealed, replies.asks_for_board(mail) and not writer.asked.is_a_question
    heading = "Here is what you can write" if wants_help else "I did not understand that"
    notice = Notice("question", heading=heading, notes=[why] if why else [], asks=str(writer.asked))

    def answer(tx: Transaction) -> Conclusion:
        waiting = [] if writer.asked.is_a_question else [seat for seat in writer.seats(tx) if seat.awaited]
        if writer.asked.is_a_question:
            notice.notes, notice.choices = [why or "Was that a yes or a no?"], yes_or_no("Yes", "No")
        elif not why:
            notice.notes = ["For a turn, talk or an undo, reply to a mail with that game's board in it.", WHAT_WORKS]
        if waiting:
            notice.notes.insert(1, "Each game that waits for you follows in a mail of its own. Reply to that to play.")
        if writer.tell(tx, notice):
            writer.send_turns_again(tx, waiting)
        return Conclusion("refused", "it holds no command")

    return writer.once(answer)


def _games(writer: Correspondent, _: str) -> Handled:
    def answer(tx: Transaction) -> Conclusion:
        held, zone = writer.seats(tx), mailboxes.find(tx, writer.address).timezone
        over = [seat for person in writer.people for seat in seats.last_over(tx, person.id, FINISHED_GAMES_LISTED)]
        invited = (invitations.find(tx, number) for number in invitations.open_to(tx, writer.address))
        waiting = {seat.game: seat for seat in held if seat.awaited}  # by game, since a couple has two seats in one
        others = {seat.game: seat for seat in held if seat.game not in waiting}
        finished = {seat.game: _finished(tx, seat.game, over) for seat in over}
        listings = [
            Listing("Waiting for you", [_waiting(tx, seat, zone) for seat in waiting.values()]),
            Listing("In play", [_in_play(seat) for seat in others.values()]),
            Listing("Not yet begun", [f"{invitation.name}: asked for by {invitation.asker}" for invitation in invited]),
            Listing("Last finished", [*finished.values()]),
        ]
        notice = Notice("answer", heading="Your games", listings=[listing for listing in listings if listing.items])
        if waiting:
            notice.notes.append("Each game that waits for you follows in a mail of its own. Reply to that to play.")
        elif not held:
            notice.notes.append("You have no game in play.")
        if writer.tell(tx, notice):
            writer.send_turns_again(tx, held)
        return Conclusion("answered", "games")

    return writer.once(answer)


def _waiting(tx: Transaction, seat: Held, zone: str | None) -> str:
    deadline = games.summary(tx, seat.game.id).deadline_at
    return f"{seat.game.name}: your turn" + (f", until {friendly(deadline, zone)}" if deadline else "")


def _in_play(seat: Held) -> str:
    return f"{seat.game.name}: {seat.up}'s turn" + (", and a bot plays for you" if seat.status == "autopilot" else "")


def _finished(tx: Transaction, game: GameRef, over: list[Held]) -> str:
    summary = games.summary(tx, game.id)
    winner = "you" if [summary.winner] == [seat.player for seat in over if seat.game == game] else summary.winner
    return f"{game.name}: " + (f"{winner} won" if winner else "you resigned" if summary.player else "called off")


def _standings(writer: Correspondent, _: str) -> Handled:
    notice = Notice("answer", heading="Standings")
    if rows := standings.seen_by(writer.app, writer.people):
        notice.listings = [Listing("You, and those you have played with", tallies.lines(rows))]
        notice.notes = [
            f"Frustration is mostly luck, so a rating is provisional under {tallies.PROVISIONAL_UNDER} games."
        ]
    else:
        notice.notes = ["There are none yet: they begin once a game of yours is won."]
    return writer.once(lambda _: Conclusion("answered", "standings", notice))


def _timezone(writer: Correspondent, words: str) -> Handled:
    def keep(tx: Transaction) -> Conclusion:
        if words:
            mailboxes.change(tx, writer.address, timezone=zone_called(words))
        zone = mailboxes.find(tx, writer.address).timezone or "UTC"
        now = friendly(writer.app.now(), zone)
        notes = [f"Your dates and deadlines are in {spoken(zone)} time, where it is now {now}."]
        if not words:
            notes.append("To change that, name a big city near you, as in `timezone Europe/Oslo`.")
        return Conclusion(
            "done" if words else "answered", "timezone", Notice("answer", heading="Your time zone", notes=notes)
        )

    return writer.once(keep, in_game=True)


def _yes_or_no(agreed: bool, writer: Correspondent, _: str) -> Handled:
    if writer.asked.moving:
        return moving.confirm(writer, writer.asked.moving, agreed)
    if writer.asked.invitation:
        return inviting.answer(writer, writer.asked.invitation, agreed)
    return writer.once(lambda _: Conclusion("answered"))


_HANDLERS: dict[str, Callable[[Correspondent, str], Handled]] = {
    "stop": lambda writer, _: stopping.stop_by_mail(writer),
    "start": lambda writer, _: stopping.start(writer),
    "rematch": inviting.rematch,
    "new": new_games.new_game,
    "games": _games,
    "standings": _standings,
    "timezone": _timezone,
    "address": moving.ask,
    "everywhere": everywhere.tell_all_games,
    "yes": partial(_yes_or_no, True),
    "no": partial(_yes_or_no, False),
}
