"""Give a recognised mail to whatever it is for: the game, the person's errands, or both."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from pbem.app import accounts as people
from pbem.app.notices import Notice
from pbem.language import personal
from pbem.language.personal import START, STOP, Errand
from pbem.language.prose import own_lines
from pbem.mail.inbound import errands, other_senders, replies
from pbem.mail.inbound.arrival import Arrival, Conclusion, Superseded, settle_sender
from pbem.mail.inbound.correspondent import Correspondent
from pbem.mail.inbound.handled import Handled, dedupe_key
from pbem.mail.inbound.recognising import NO, YES, Recognised, answer_in, only_game, open_rematch, take_errands
from pbem.mail.parse.incoming import Incoming
from pbem.store import senders
from pbem.store.database import Transaction


def route(found: Recognised, mail: Incoming, sender: str) -> Handled:
    writer, arrival = found.writer, found.arrival
    wanted = take_errands(mail, writer, found.stopped)
    if found.stopped:
        if found.trusted and (START in wanted or STOP in wanted):
            return errands.run(writer, [STOP if STOP in wanted else START])
        return Handled("ignored", "that address has stopped its mail")
    if arrival is None and STOP not in wanted and (answer := answer_in(mail, writer.asked)):
        wanted.insert(0, answer)
    if not found.trusted:
        if held := other_senders.vet(found, sender, wanted):
            return held
        if wanted and NO not in wanted:
            accept = partial(
                senders.record, address=writer.address, sender=sender, state="accepted", now=writer.app.now()
            )
            writer.app.database.write(accept)
    if arrival is None:
        return _of_no_game(found, mail, sender, wanted)
    if not wanted:
        if (rematch := open_rematch(arrival)) and (answer := answer_in(mail, rematch)):
            return errands.run(replace(writer, asked=rematch), [answer])
        return _to_the_game(arrival)
    played = None
    if any(own_lines([*mail.reply.lines, "", *mail.reply.afterword], ())):  # more than "Sent from my iPhone"
        with suppress(Superseded):  # first, or `stop` would have a bot play the turn
            part = dedupe_key(arrival.mark.encode(), b"game")
            played = _to_the_game(replace(arrival, mark=part, said_more=True))
    handled = errands.run(writer, wanted)
    return played if played and played.outcome == "played" else handled


def _to_the_game(arrival: Arrival) -> Handled:
    """An absence that was put too loosely to be taken as an errand still reaches their other games."""
    handled = replies.act_on_reply(arrival)
    for command in arrival.absences:
        people.tell_other_games(arrival.app, arrival.game.id, arrival.contact.player, command, "mail")
    return handled


def _of_no_game(found: Recognised, mail: Incoming, sender: str, wanted: list[Errand]) -> Handled:
    writer = found.writer
    asked, answer = writer.asked, wanted[0] if wanted and wanted[0] in (YES, NO) else None
    if answer and (asked.sender or asked.guess):
        wanted = wanted[1:]
        if answer == YES and asked.guess:
            wanted.insert(0, personal.as_written(asked.guess))
        if asked.sender:
            settle = partial(_settle, writer, asked.sender, answer == YES)
            if not wanted:
                return writer.once(settle)
            writer.app.database.write(settle)
    if wanted:
        return errands.run(writer, list(dict.fromkeys(wanted)))
    if answer or mail.is_reaction or (not asked.is_a_question and personal.only_thanks(mail.reply.lines)):
        return writer.once(lambda _: Conclusion("ignored", "it needs no answer"))
    if not asked.is_a_question and (arrival := writer.app.database.glance(partial(only_game, found, mail, sender))):
        return _to_the_game(arrival)
    return errands.not_understood(writer, mail)


def _settle(writer: Correspondent, sender: str, accepted: bool, tx: Transaction) -> Conclusion:
    notes = [settle_sender(tx, writer.address, sender, accepted, writer.app.now())]
    return Conclusion("answered", "", Notice("answer", heading="Your other address", notes=notes))
