"""What people are told about an invitation."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from engine.phrases import Phrase, all_of, phrase, sentences
from pbem.app import notices
from pbem.app.notices import Notice, yes_or_no
from pbem.app.runtime import App
from pbem.people.guests import Guest, Invitation
from pbem.people.questions import AnswerInvitation, Question
from pbem.render.help import GOAL
from pbem.store import games, invitations
from pbem.store.database import Transaction
from pbem.times import in_span, span


def question_of(invitation: Invitation, guests: Sequence[Guest]) -> Question:
    """`guests` share an address. If they are all who do, an unsigned answer overrules none that was signed."""
    seats = tuple(guest.name for guest in guests) if len(guests) < _at_their_address(invitation, guests) else ()
    return Question((AnswerInvitation(invitation.id, True, seats),), (AnswerInvitation(invitation.id, False, seats),))


def _at_their_address(invitation: Invitation, guests: Sequence[Guest]) -> int:
    return next((len(invitation.at(guest.address)) for guest in guests if guest.address), 0)


def _change_of_mind(invitation: Invitation, guests: Sequence[Guest], coming: bool) -> Question:
    """The same answer again needs no reply, unless it may be that of somebody else at the address."""
    question = replace(question_of(invitation, guests), settled=True)
    if _at_their_address(invitation, guests) > 1:
        return question
    return replace(question, yes=()) if coming else replace(question, no=())


def _counts_for(invitation: Invitation, guests: Sequence[Guest]) -> list[Phrase]:
    if _at_their_address(invitation, guests) < 2:
        return []
    return [phrase("Your answer counts for {players}.", players=all_of(guest.name for guest in guests))]


def send(
    app: App,
    tx: Transaction,
    invitation: Invitation,
    to: Sequence[Guest],
    strangers: Sequence[str] = (),
    why: Literal["first", "again", "reminder"] = "first",
) -> None:
    """One mail to each of their addresses that has yet to answer. The invitation waits for the first to go."""
    now, played = app.now(), _played_before(tx, invitation)
    assert invitation.closes_at is not None
    if why == "reminder":
        heading = phrase("A reminder: {player} invites you to play", player=invitation.asker)
    elif played:
        heading = phrase("{player} invites you to a rematch", player=invitation.asker)
    else:
        heading = phrase("{player} invites you to a game", player=invitation.asker)
    will_you = phrase(
        "Will you play? It begins once all have answered, or {in_time}. "
        "A bot takes the seat of anybody who has not said yes.",
        in_time=in_span(invitation.closes_at - now),
    )
    for guest in {guest.address.lower(): guest for guest in to if guest.awaited and guest.address}.values():
        assert guest.address and guest.person
        asked = [other for other in invitation.at(guest.address) if other.awaited]
        notes = [_terms(invitation, played), will_you, *_counts_for(invitation, asked)]
        if len(asked) > 1:
            notes.append(phrase("To answer for just one of you, sign with that name."))
        if guest.address in strangers:
            notes.insert(1, introduction(app.settings.host_name))
            notes.append(phrase("Unless you say yes, you will hear no more."))
        notice = Notice(
            "invitation",
            heading=heading,
            notes=notes,
            choices=yes_or_no(phrase("Yes, I will play: `yes`"), phrase("No, not this time: `no`")),
            about=played,
            person=guest.person.id,
            last_game=invitation.rematch_of,
            question=question_of(invitation, asked),
            until=None if why == "first" else invitation.closes_at,
            offers_languages=True,
        )
        notices.queue(
            tx, notice, guest.address, now, cause=invitations.cause_of(invitation.id) if why == "first" else None
        )


def _played_before(tx: Transaction, invitation: Invitation) -> str | None:
    return games.by_id(tx, invitation.rematch_of).name if invitation.rematch_of else None


def _terms(invitation: Invitation, played: str | None) -> Phrase:
    table = all_of(g.name if g.person else phrase("{player} (a bot)", player=g.name) for g in invitation.guests)
    board, deadline = invitation.terms.kit.name, invitation.terms.deadline
    if played is None:
        what = phrase("Frustration, on the {board} board, for {players}.", board=board, players=table)
    elif board == played:  # a board that is carried over goes by its game's name
        what = phrase("A rematch of {game}, on the same board, for {players}.", game=played, players=table)
    else:
        what = phrase(
            "A rematch of {game}, on the {board} board, for {players}.", game=played, board=board, players=table
        )
    return sentences(
        what,
        phrase("{player} goes first.", player=invitation.guests[0].name),
        time_for_a_turn(deadline),
    )


def introduction(host: str | None) -> Phrase:
    """For somebody who has never heard of the game."""
    if host:
        return sentences(phrase("It is a board game, played by mail and hosted by {host}.", host=host), GOAL)
    return sentences(phrase("It is a board game, played by mail."), GOAL)


def time_for_a_turn(deadline: int | None) -> Phrase:
    if deadline:
        return phrase("You would have {time} for each turn.", time=span(deadline))
    return phrase("There is no deadline.")


def progress(tx: Transaction, invitation: Invitation, now: int) -> Phrase:
    if invitation.closes_at is None:
        return too_late(tx, invitation, has_a_seat=True)
    return phrase(
        "The game begins once it has an answer from {players}, or {in_time}, "
        "with a bot for anybody who has not said yes.",
        players=all_of(guest.name for guest in invitation.guests if guest.unsettled),
        in_time=in_span(invitation.closes_at - now),
    )


def too_late(tx: Transaction, invitation: Invitation, has_a_seat: bool) -> Phrase:
    if not invitation.game:
        return phrase("Nobody was left to play, so that game was called off.")
    begun = phrase("That game has begun already, as {game}.", game=games.by_id(tx, invitation.game).name)
    return begun if has_a_seat else sentences(begun, phrase("A bot has your seat, and the host can hand it to you."))


def seat_saved(tx: Transaction, invitation: Invitation, guests: Sequence[Guest], now: int) -> Notice | None:
    """If nobody is left to answer, the game's own first mail says it all."""
    if not any(guest.unsettled for guest in invitation.guests):
        return None
    played = _played_before(tx, invitation)
    return Notice(
        "answer",
        heading=phrase("Your seat is saved"),
        notes=[*_counts_for(invitation, guests), _terms(invitation, played), progress(tx, invitation, now)],
        about=played,
        last_game=invitation.rematch_of,
        question=_change_of_mind(invitation, guests, coming=True),
        apart=True,
    )


def declined(invitation: Invitation, guests: Sequence[Guest]) -> Notice:
    return Notice(
        "answer",
        # Translators: the subject of a mail to somebody who will not play: "maybe next time".
        heading=phrase("Another time"),
        notes=[
            *_counts_for(invitation, guests),
            phrase("If the game is played, a bot takes your seat, and you get no mail about it."),
        ],
        last_game=invitation.rematch_of,
        question=_change_of_mind(invitation, guests, coming=False),
        apart=True,
    )
