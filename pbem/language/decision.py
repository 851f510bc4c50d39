"""Decide between acting on a reply and asking about it. `interpret` tries each function below in turn."""

from msgspec.structs import replace

from engine.commands import Stay, Switch
from engine.errors import Illegal
from engine.phrases import phrase
from pbem.language import guesses, turns
from pbem.language.contents import Contents
from pbem.language.leniency import is_explicit, is_only_talk, is_the_last_word
from pbem.language.others import is_ruled_out, mentions, second_thought, talk_in
from pbem.language.reading import Context, Doubt, Reading, Why
from pbem.language.signature import Words, closing_lines
from pbem.language.stretches import COMMANDS, HARMLESS
from pbem.language.tokens import PAUSE, has_emoji
from pbem.language.words import tables
from pbem.people import commands as p
from pbem.people.commands import AnyCommand
from pbem.table import requests as c

_WEIGHTY = c.Resign | p.Stop
_EARNEST = COMMANDS | {"please", "thanks", "sign_off", "link", "yes"}  # what may share the line of a weighty word


def interpret(words: Words, context: Context) -> Reading:
    reply = Contents(words.stretches, context)
    reading = _regret(reply) or _weighty(reply) or _turn(reply) or _answer(reply) or _commands(reply) or _rest(reply)
    reading = guesses.both_ways(reply, reading)
    signed = words.signed or _named_beforehand(reply)
    votes = reading.commands and all(isinstance(command, c.Vote) for command in reading.commands)
    if signed and signed.isdisjoint([context.writer, *(context.voters if votes else ())]):
        reading = _from_a_housemate(reading)
    return replace(reading, signed=frozenset(signed))


def _from_a_housemate(reading: Reading) -> Reading:
    if reading.doubt and reading.doubt.why == "other words":
        return Reading(doubt=replace(reading.doubt, why="housemate"))
    # Either of them may answer our question about which of them it was.
    harmless = all(isinstance(command, c.Lookup | p.Answer) for command in reading.commands)
    return reading if harmless else Reading(doubt=Doubt("housemate", (reading.commands,)))


def _named_beforehand(reply: Contents) -> set[str]:
    """Housemates whose names stand among other words before a choice, which is where people say who they are."""
    leading = reply.before_the_choice() if reply.parts else []
    names = {str(each.slots["who"]) for each in leading if each.kind == "name" and not each.whole}
    return names.intersection(reply.context.housemates)


def _regret(reply: Contents) -> Reading | None:
    """Second thoughts on a turn that has been played."""
    context = reply.context
    if not context.has_played or context.asked == "vote" or any(each.kind in ("undo", "text") for each in reply.orders):
        return None
    if context.their_turn:  # bots have played meanwhile, so a choice is for the new card unless regret comes first
        if context.asked or context.half_move:
            return None
        leading = reply.before_the_choice()
        if reply.parts and any(each.opens("OOPS") for each in leading[-1:]):  # "Oops, 3"
            return _turn_or(reply, "unclear", (c.AskUndo(),))
        regrets = any(each.opens("REGRET") for each in leading if not each.whole)
        return reply.ask("regret", (c.AskUndo(),)) if regrets else None
    hesitations = ("HOLD", "NO_WORD", "INSTEAD") if reply.parts or mentions(reply.stretches, context) else ()
    lines = {each.line for each in reply.stretches}
    regrets = any(line.find(symbol, tables()) is not None for line in lines for symbol in ("REGRET", *hesitations))
    return reply.ask("regret", (c.AskUndo(),)) if regrets else None


def _weighty(reply: Contents) -> Reading | None:
    """To stop, resign or pause takes the very word, said in earnest."""
    for each in reply.orders:
        line, command = each.line, each.command
        if each.kind != "wish" and not isinstance(command, _WEIGHTY):
            continue
        # "2", and then "Stop!". A word in brackets may be a scrap of our own mail.
        with_a_turn = any(isinstance(command, p.Stop) or part.line is line for part in reply.parts)
        copied = isinstance(command, c.Resign) and "[" in line.text
        # "Dad, resign!", "Oops, stop" and "Stop :D".
        said_alone = all(other.kind in _EARNEST for other in reply.stretches if other.line is line)
        joking = has_emoji(line.text) or (line.words[-1] == PAUSE and line.text[-1] not in ",]")
        if each.kind == "wish" or reply.others or reply.questioned or with_a_turn or copied or joking or not said_alone:
            return _turn_or(reply, "weighty", reply.commands)
    return None


def _turn_or(reply: Contents, why: Why, instead: tuple[AnyCommand, ...]) -> Reading:
    """Ask between the last turn that the reply names, if it names any, and something else."""
    choices = turns.nearest(turns.assemble(reply.parts, reply.context).choices[-1:], reply.context)[:1]
    return reply.ask(why, *((choice,) for choice in choices), instead)


def _turn(reply: Contents) -> Reading | None:
    context, parts = reply.context, reply.parts
    if not parts:
        return None
    choices, sure = turns.assemble(parts, context)
    undo = next((command for command in reply.commands if isinstance(command, c.AskUndo)), None)
    if not turns.to_play(context):
        # It comes too late or too soon, and the guard will say which.
        plain = not reply.others or (is_explicit(parts) and not second_thought(reply.stretches))
        return (
            reply.act(choices[0], *reply.commands)
            if plain and len(choices) == 1 and not (undo or reply.questioned)
            else None
        )
    if len(wanted := [each for each in parts if not is_ruled_out(each)]) < len(parts):
        return guesses.guess_turn(reply, wanted) or reply.ask("unclear")
    if other := guesses.another_victim(reply, choices):
        return reply.ask("unclear", (other,), (choices[0],))
    rivals = [each for each in mentions(reply.stretches, context) if not turns.agrees(each, choices, context)]
    if len(choices) != 1 or (rivals and second_thought(reply.stretches)):
        spoken_of = {*parts, *(each for each in rivals if not is_ruled_out(each))}
        return guesses.guess_turn(reply, [each for each in reply.stretches if each in spoken_of])
    fault = turns.fault_in(choices[0], context)
    # "Hinder Bob by sending him to C9": the other words may have the rest of the turn.
    if (rivals or fault) and reply.others and (guess := guesses.guess_turn(reply, guesses.loose_parts(reply), True)):
        return guess
    if fault:
        readings = ((*reading, *reply.commands) for reading in fault.readings)
        reason = guesses.botched(reply, parts[0]) or fault.reason
        return reply.ask(fault.why, *readings, reason=reason, half_move=fault.half_move)
    choice = choices[0] if isinstance(choices[0], c.PickOption) else turns.legal(choices[0], context) or choices[0]
    if undo:
        return reply.ask("unclear", (choice,), (undo,))
    vote = _yes_or_no(reply) if context.asked in ("vote", "invitation") else None
    commands = (choice, *([vote] if vote else []), *reply.commands)
    if rivals or reply.questioned or not sure:
        return reply.ask("other words" if reply.others else "unclear", commands)
    return _despite_other_words(reply, commands, is_the_last_word(reply))


def _answer(reply: Contents) -> Reading | None:
    answer = _yes_or_no(reply)
    worded = [command for command in reply.commands if isinstance(command, p.Answer)]  # `tell` and `always`
    if reply.parts or not (answer or worded) or any(isinstance(command, p.CallMe) for command in reply.commands):
        return None
    if reply.questioned or second_thought(reply.stretches) or (worded and answer == p.Answer("no")):
        return reply.ask("no answer" if reply.context.asked or not worded else "unclear")
    commands = reply.commands if worded or answer is None else (answer, *reply.commands)
    if commands == (p.Answer("no"),) and _only_turns_down_a_reading(reply):
        return reply.act(*commands)
    forgiven = reply.context.forgiving or commands == (p.Answer("always"),)
    return _despite_other_words(reply, commands, forgiven and is_only_talk(reply))


def _only_turns_down_a_reading(reply: Contents) -> bool:
    """Such a no does nothing but offer the card again, so chat beside it needs no question."""
    context = reply.context
    of_a_turn = context.asked == "confirmation" and context.their_turn and not context.offers_the_host
    return of_a_turn and not (guesses.loose_parts(reply) or guesses.loose_command(reply))


def _commands(reply: Contents) -> Reading | None:
    if not reply.commands:
        return reply.act() if reply.mistakes else None
    # "Call me Sue", and not "call me later".
    no_name = any(
        isinstance(each.command, p.CallMe) and "answering" in each.slots and str(each.slots["value"]).islower()
        for each in reply.orders
    )
    if reply.questioned or no_name:
        return reply.ask("unclear", reply.commands)
    if turns.to_play(reply.context) and mentions(reply.stretches, reply.context):
        return None  # they go with the turn that is guessed at
    return _despite_other_words(reply, reply.commands, all(each.kind in HARMLESS for each in reply.orders))


def _rest(reply: Contents) -> Reading:
    """No clause is wholly a command, so whatever is offered is a guess."""
    context = reply.context
    if turns.to_play(context) and (guess := guesses.guess_turn(reply, guesses.loose_parts(reply))):
        return guess
    if turns.to_play(context) and any(map(is_ruled_out, mentions(reply.stretches, context))):
        return reply.ask("unclear")
    if language := guesses.lone_language(reply):
        return reply.ask("unclear", (language,))
    if loose := guesses.loose_command(reply):
        stretch, command = loose
        if stretch.kind in HARMLESS:
            return reply.act(command)
        weighty = stretch.kind == "wish" or isinstance(command, _WEIGHTY)
        return reply.ask("weighty" if weighty else "other words", (command,))
    if question := guesses.about_the_rules(reply):
        return reply.act(question)
    opens_with_yes = any(each.kind == "yes" for each in reply.others[:1])
    if context.asked == "confirmation" and opens_with_yes and not second_thought(reply.stretches):
        return reply.ask("other words", (p.Answer("yes"),))
    if context.asked and (reply.answers or opens_with_yes or context.asked != "confirmation"):
        return reply.ask("no answer")
    unheard = {each for each in reply.answers if "mild" in each.slots or not context.announced}
    talk = talk_in(reply.stretches, set() if reply.others else unheard)
    if any(map(str.isalpha, talk)):
        return Reading(doubt=Doubt("chat", talk=talk, closing=(*closing_lines(reply.stretches, context),)))
    if not (turns.to_play(context) and (reply.stretches or (context.asked and not context.offers_the_host))):
        return Reading()
    # Only a card that may be declined puts a question of its own.
    declinable = reply.answers and not context.relisted and turns.legal(Stay(), context)
    meant: list[c.Choice] = [Switch(None) if reply.answers[0].kind == "yes" else Stay()] if declinable else []
    harmless = not (meant or reply.others or any(each.kind == "no" for each in reply.answers))
    return reply.ask("courtesy" if harmless else "unclear", *((choice,) for choice in turns.nearest(meant, context)))


def _despite_other_words(reply: Contents, commands: tuple[AnyCommand, ...], harmless: bool) -> Reading:
    """The commands are clear. Other words hold them up, unless they are `harmless` or are this writer's table talk."""
    context = reply.context
    chatty = context.chatty and context.game and isinstance(commands[0], c.Choice | c.Vote)
    simple = all(each.kind in HARMLESS | {"text"} or isinstance(each.command, p.Answer) for each in reply.orders)
    if reply.others and not (simple and (harmless or (chatty and is_only_talk(reply)))):
        return reply.ask("other words", commands)
    talk = reply.talk() if chatty else ""
    return reply.act(*commands, *([c.Say(talk)] if talk else []))


def _yes_or_no(reply: Contents) -> c.Vote | p.Answer | None:
    asked, answers = reply.context.asked, reply.answers
    if len({each.kind for each in answers if "vote" in each.slots}) > 1:
        raise Illegal(phrase("That is both answers, so neither was counted: send just one."))
    # "OK" and "fine" are also said of having read the mail, and before a "no".
    firm = next((index for index, each in enumerate(answers) if "mild" not in each.slots), None)
    if firm is None and (reply.parts or reply.commands or reply.others or reply.context.needs_a_firm_answer):
        return None
    counted = answers[firm or 0 :]
    if len({each.kind for each in counted}) != 1:
        return None
    agrees = counted[0].kind == "yes"
    unasked = reply.context.owes_a_vote and firm is not None and not reply.others  # the guard will refuse it, and ask
    if asked == "vote" or (asked is None and (unasked or any("vote" in each.slots for each in counted))):
        return c.Vote(agrees)
    if asked is None or (asked == "proof" and agrees and not any("word" in each.slots for each in counted)):
        return None
    return p.Answer("yes" if agrees else "no")
