"""Tell the host of each trouble once, with the command that fixes it, and the table of a player out of reach."""

import shlex
from collections.abc import Iterator, Sequence
from hashlib import sha256

from msgspec import Struct

from engine.phrases import phrase, sentences
from pbem.addresses import mailbox_of
from pbem.app import notices, overviews
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.render.overview import Overview
from pbem.store import deliveries, games, inbox, listing, seats, skipped, troubles
from pbem.store.calls import LONGEST_UNDELIVERED
from pbem.store.database import Transaction
from pbem.store.outbox import NO_SERVER, SUSPECT, OutboxRow
from pbem.times import HOUR, span

PATIENCE = HOUR  # with what usually mends by itself


class Alert(Struct, frozen=True):
    name: str  # the same for as long as it is the same trouble
    heading: str
    notes: list[str]
    command: str
    game: str | None = None
    patience: int = 0


def _tell_host(tx: Transaction, app: App, alert: Alert) -> None:
    notices.alert_host(app, tx, notices.host_note(alert.heading, alert.notes, alert.game, alert.command))


def _update(tx: Transaction, app: App, kind: str, lasting: Sequence[Alert]) -> None:
    by_name = {f"{kind}:{alert.name}": alert for alert in lasting}
    troubles.end_others(tx, f"{kind}:", by_name)
    for name, alert in by_name.items():
        if troubles.time_to_tell(tx, name, app.now(), alert.patience):
            _tell_host(tx, app, alert)


def _pbem(*words: object) -> str:
    return " ".join(["pbem", *(word if word.isalnum() else shlex.quote(word) for word in map(str, words))])


def report_undelivered(tx: Transaction, app: App, mail: OutboxRow, reason: str, unreachable: bool) -> None:
    """Call it just before the mail is marked as failed or bounced. `unreachable` if the fault is at that address."""
    if deliveries.failed_before(tx, mail):
        return
    failed = f"A mail to {mail.recipient} was not delivered: {reason.rstrip('.')}."
    if mail.game is None:
        if mailbox_of(mail.recipient) != mailbox_of(app.settings.host_address or "@"):  # or alerts would breed
            notes = [failed, "To send it again:"]
            _tell_host(tx, app, Alert("", "A mail was not delivered", notes, _pbem("mail", "resend", mail.id)))
        return
    game, resend = games.by_id(tx, mail.game).name, _pbem("mail", "resend", mail.id)
    notes = [failed, f"The game will wait for them, for {span(LONGEST_UNDELIVERED)} past any deadline."]
    if unreachable:
        notes.append(
            f"If the address is right, mend the cause and run `{resend}`. To give this seat to somebody else, run "
            f"`{_pbem('seat', game, mail.player, 'NAME=ADDRESS')}`. If they have another address, move them to it:"
        )
        _tell_table(tx, app, mail.game, mail)
    else:
        notes.append("Once the cause is mended, send it again:")
    command = _pbem("people", "move", mail.recipient, "NEW-ADDRESS") if unreachable else resend
    _tell_host(tx, app, Alert("", f"Mail to {mail.player} was not delivered", notes, command, game))


def _tell_table(tx: Transaction, app: App, game: int, mail: OutboxRow) -> None:
    """The others learn neither the address nor the reason."""
    history, host = app.load(tx, game), app.settings.host_name
    if history.position.over or mail.player is None or history.table.seats[mail.player].resigned:
        return
    words = sentences(
        phrase(
            "My mail to {player} is not getting through, so the game will wait when it is their turn.",
            player=mail.player,
        ),
        phrase("If you can reach them another way, ask them to give {host} an address that works.", host=host)
        if host
        else phrase("If you can reach them another way, ask them to give the host an address that works."),
    )
    notice = Notice("game", heading=phrase("{player} cannot be reached", player=mail.player), notes=[words])
    for address, sharers in seats.sharing(seats.contacts(tx, game)).items():
        playing = [contact for contact in sharers if not history.table.seats[contact.player].resigned]
        if playing and mailbox_of(address) != mailbox_of(mail.recipient):
            notices.queue(tx, notice, playing[0].address, app.now(), game, playing[0].player)


def report_fetching(tx: Transaction, app: App, problem: str | None, urgent: bool = False) -> None:
    """`problem` is None when fetching works again."""
    notes = [problem or "", "Replies wait on the server, and every clock waits too. After mending it, run:"]
    alert = Alert("", "Replies cannot be fetched", notes, "pbem mail check", patience=0 if urgent else PATIENCE)
    _update(tx, app, "fetching", [alert] if problem and app.settings.host_address else [])


def report_clocks(app: App, failures: Sequence[tuple[str, str]]) -> None:
    """Each game whose clock cannot be run, and why."""
    heading, fix = "A game's clock cannot run", "See what is damaged, and restore a backup if its log is:"
    lasting = [Alert(game, heading, [why, fix], _pbem("audit", game), game) for game, why in failures]
    if app.settings.host_address:
        app.database.write(lambda tx: _update(tx, app, "clock", lasting))


def review(app: App) -> None:
    """Queue an alert for each trouble that is new. It looks without the write lock."""

    def look(tx: Transaction) -> list[Alert]:
        stalled = overviews.page(app, tx, "stalled")
        return [*_stuck(tx), *_set_aside(tx), *filter(None, map(_stall, stalled))]

    if app.settings.host_address:
        lasting = app.database.read(look)
        app.database.write(lambda tx: _update(tx, app, "review", lasting))


def _stuck(tx: Transaction) -> Iterator[Alert]:
    stuck = troubles.stuck_mail(tx)
    stranded = [mail for mail in stuck if mail.server_down == NO_SERVER]
    suspects = [mail for mail in stuck if mail.server_down == SUSPECT and not mail.passed_by]
    held = dict.fromkeys(stranded + suspects if stranded or len(suspects) > 1 else [])  # one suspect is no outage
    if held:
        notes = [
            f"For over an hour the server held up our mail: {next(iter(held)).reason}",
            "It was all kept, and nobody was judged late for a turn mail that had not gone. "
            "Since you have this mail, sending may work again: pbem mail status shows what still waits. To test it:",
        ]
        yield Alert("outage", "Mail could not be sent", notes, "pbem mail check", patience=PATIENCE)
    for mail in stuck:
        if mail.game and mail not in held:
            name, heading = f"stuck:{mail.game}:{mail.player}", f"Mail to {mail.player} is stuck"
            notes = [
                f"It has been put off for over an hour: {mail.reason}",
                "It is still being tried. To see how it goes:",
            ]
            yield Alert(name, heading, notes, "pbem mail status", mail.game, PATIENCE)


def _set_aside(tx: Transaction) -> Iterator[Alert]:
    """Messages with one cause are one trouble."""
    for message in inbox.set_aside(tx):
        notes = [f"A message could not be handled: {message.reason}", "It is kept. After updating pbem, run:"]
        yield Alert(sha256(message.reason.encode()).hexdigest(), "A message was set aside", notes, "pbem mail retry")
    for unread in skipped.every(tx)[:1]:
        notes = [
            f"The mail server would not hand over a message: {unread.reason}",
            "It may be a player's reply, so their clock waits: pbem mail status says whose. "
            "Look for it in your webmail. To ask for it again:",
        ]
        yield Alert("skipped", "A message was skipped", notes, "pbem mail fetch")


def _stall(game: Overview) -> Alert | None:
    name, waited = f"stalled:{game.game}:{game.turn}", game.waiting_seconds or 0
    if game.status == "halted":
        notes = ["It has reached the most turns that a game may have. To call it off:"]
        return Alert(name, "A game has stalled", notes, _pbem("end", game.game), game.game)
    clock_will_act = game.deadline is not None and game.player not in game.undelivered
    if waited < listing.STALLED_AFTER or game.player in game.away or clock_will_act:
        return None
    notes = [
        f"It has waited {span(waited)} for {game.player}.",
        f"`{_pbem('deadline', game.game, '3d')}` makes a bot play late turns. To let a bot take the seat:",
    ]
    return Alert(name, "A game has stalled", notes, _pbem("seat", game.game, game.player, "bot"), game.game)
