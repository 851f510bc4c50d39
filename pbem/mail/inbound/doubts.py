"""The question that a reply in doubt is answered with. Its likeliest reading is one tap away."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.commands import Option, Turn
from engine.errors import Refused
from engine.labels import option_labels
from engine.phrases import Phrase, all_of, phrase, verbatim
from engine.state import State
from pbem.app.notices import Choice, Notice, yes_or_no
from pbem.app.questions import as_stored, steps_meant
from pbem.language.reading import Context, Doubt, Reading
from pbem.log.lineage import offer_seq
from pbem.mail.inbound.identify import Identity
from pbem.people import commands as p
from pbem.people.commands import AnyCommand
from pbem.people.questions import Question, Step
from pbem.table import requests as c
from pbem.table.submission import whole_turn
from pbem.text import without_backticks

NOT_SURE = phrase("I was not sure, so nothing was done yet.")
TO_THE_HOST = phrase("To write to the host, begin with `host:`.")
STANDS_IN = phrase("If I hear nothing more by your deadline, I will play that turn.")
WAYS_OUT = phrase("For a break, send `away 7 days`. To leave the game, send `resign`, and for no more mail, `stop`.")
HELP = Choice(phrase("See what I understand: `help`"), None, "help")


def question_about(who: Identity, context: Context, reading: Reading) -> Notice | None:
    """None if the reply leaves nothing to ask."""
    notice = _question(who, context, reading)
    if notice and notice.question:
        notice.question = replace(notice.question, closing=reading.closing)
    return notice


def _question(who: Identity, context: Context, reading: Reading) -> Notice | None:
    """An illegal turn is a mistake, though a yes may play the one near it."""
    asked, doubt = who.key.question, reading.doubt
    if doubt is None:
        turns_down_a_turn = asked is not None and asked.turn is not None and reading.commands == (p.Answer("no"),)
        return _which(who, context, Doubt("unclear")) if turns_down_a_turn and context.their_turn else None
    if asked and context.asked not in (None, "vote") and _leaves_open(asked, doubt, context):
        if not asked.settled:
            return _again(who, context, asked, doubt)
        return _chat(context, doubt.talk) if doubt.talk else None
    match doubt.why:
        case "no answer":
            return _vote_again()
        case "chat":
            return _chat(context, doubt.talk)
        case "no words":
            return _which(
                who,
                context,
                replace(doubt, reason=phrase("I found no words of yours: write them above the quoted mail.")),
            )
    if len(doubt.readings) == 1 and not who.asked_to_vote:  # while a vote is wanted, a yes is that vote
        question = _confirm(who, context, doubt, steps_meant(doubt.readings[0], who.key, context))
        return replace(question, kind="error") if doubt.why == "illegal" else question
    if doubt.readings and all(isinstance(command, c.Vote) for each in doubt.readings for command in each):
        return _vote_again()
    return None if doubt.why == "illegal" else _which(who, context, doubt)


def is_about_a_turn(commands: Sequence[AnyCommand]) -> bool:
    return not commands or any(isinstance(command, c.Choice | c.Preview | p.Answer) for command in commands)


def half_move_reminder(game: State, square: str) -> list[Phrase]:
    if not (game.card and game.card.action_form):
        return []
    return [
        phrase(
            "To keep the move to {square}, you can reply with just `{half}`.", square=square, half=game.card.action_form
        )
    ]


def _leaves_open(asked: Question, doubt: Doubt, context: Context) -> bool:
    """A turn that waits for a yes must not give way to a question about chat, or the next yes would publish that."""
    turn_waits = doubt.why in ("chat", "courtesy") and asked.turn is not None and context.their_turn
    return doubt.why == "no answer" or _answer_in(doubt) is not None or turn_waits


def _answer_in(doubt: Doubt) -> p.Answer | None:
    return next((command for reading in doubt.readings for command in reading if isinstance(command, p.Answer)), None)


def _again(who: Identity, context: Context, asked: Question, doubt: Doubt) -> Notice:
    """It says again what a yes does. The stand-in keeps to a turn only if nothing in the answer may be a no."""
    if asked.chat:
        notice = _chat(context, asked.talk)
        return replace(notice, notes=[NOT_SURE, *notice.notes])
    notes = [
        phrase("I could not tell how you answered my last mail, so nothing was done. Reply with just `yes` or `no`.")
    ]
    if held := [step for step in asked.yes if isinstance(step, str)]:
        notes.append(_if_you_meant(held))
    stands_in = asked.stand_in and (doubt.why == "courtesy" or _answer_in(doubt) not in (None, p.Answer("no")))
    return Notice(
        "question",
        heading=phrase("Is that a yes or a no?"),
        notes=[*notes, *[STANDS_IN] * (stands_in and _has_deadline(who)), TO_THE_HOST],
        choices=yes_or_no(phrase("Yes: `yes`"), phrase("No: `no`")),
        question=replace(asked, stand_in=stands_in, repeated=True),
        offer=who.key.offer if asked.turn and not asked.proof else None,
        apart=asked.proof or who.key.game is None,
        seen=(who.key.offer, who.key.request),
    )


def _if_you_meant(commands: Iterable[object]) -> Phrase:
    words = all_of(verbatim(f"`{without_backticks(str(command))}`") for command in commands)
    return phrase("If you meant {commands}, just reply `yes`.", commands=words)


def _has_deadline(who: Identity) -> bool:
    return bool(who.history and who.history.table.deadline)


def _vote_again() -> Notice:
    """The letter adds the request and its buttons."""
    return Notice(
        "question",
        heading=phrase("Is that a yes or a no?"),
        notes=[phrase("I could not tell how you answered my last mail, so nothing was counted.")],
        question=Question(),
    )


def _chat(context: Context, talk: str) -> Notice:
    choices = [Choice(phrase("Send it to the host alone: `host:`"), None, str(p.TellHost(talk))), HELP]
    if context.game:
        choices.insert(0, Choice(phrase("Pass it on to the table: `yes`"), None, "yes"))
        choices.append(Choice(phrase("See the board: `board`"), None, "board"))
    return Notice(
        "question",
        heading=phrase("What shall I do with your words?"),
        notes=[phrase('Only I have seen them: "{words}"', words=without_backticks(talk)), WAYS_OUT],
        topics=["places"] if context.game and talk.endswith("?") else [],
        choices=choices,
        question=Question(as_stored([c.Say(talk)]) if context.game else (), talk=talk, chat=True),
    )


def _confirm(who: Identity, context: Context, doubt: Doubt, steps: Sequence[Step]) -> Notice:
    """For a doubt with one reading, which a yes then stands for."""
    choice = next((step for step in steps if isinstance(step, c.Choice)), None)
    turn = _resolved(context, choice) if choice else None
    talk = doubt.talk if doubt.why == "other words" and choice else ""
    heading, explanation = _what_is_asked(who, doubt, steps, choice)
    notice = Notice("question", heading=heading, notes=[*filter(None, [doubt.reason]), *explanation])
    yes = phrase("Yes, play it: `yes`") if choice else phrase("Yes: `yes`")
    notice.choices = [Choice(yes, _labels(who, context, [turn]).get(turn), "yes")]
    if talk:
        notice.notes.append(phrase('And shall I tell the table: "{words}"?', words=without_backticks(talk)))
        notice.choices += [
            Choice(phrase("Play it, and pass my words on: `tell`"), None, "tell"),
            Choice(
                phrase("Do both, now and from now on: `always`"),
                phrase("I will not ask about your words again"),
                "always",
            ),
        ]
    elif not (doubt.reason or explanation):
        notice.notes.append(NOT_SURE)
    notice.notes.append(_if_you_meant(doubt.readings[0]))
    stands_in = turn is not None and doubt.why != "housemate" and who.gap is None
    if stands_in and _has_deadline(who):
        notice.notes.append(STANDS_IN)
    held = [turn if turn and step is choice else step for step in steps]
    notice.question = Question(
        as_stored(held), talk=talk, signature=doubt.signature, turn=str(turn) if turn else None, stand_in=stands_in
    )
    return _for_this_card(notice, who, context, doubt) if choice else notice


def _what_is_asked(
    who: Identity, doubt: Doubt, steps: Sequence[Step], choice: c.Choice | None
) -> tuple[Phrase, list[Phrase]]:
    if doubt.why == "regret":
        why = phrase("A turn that has been played can only be changed by an undo, if the others agree.")
        return phrase("Shall I ask the table to take your turn back?"), [why]
    if doubt.why == "housemate":
        if choice and who.history:
            whose = who.history.position.player
            why = phrase("That mail was for {player}, and the reply seems to come from somebody else.", player=whose)
        else:
            whose = who.sender.player or who.sender.people[0].name
            why = phrase("For somebody else at this address, send it again, signed with their name.")
        return phrase("Shall I do that for {player}?", player=whose), [why]
    if isinstance(choice, c.PickOption):
        return phrase("Play option {number}?", number=choice.number), []
    if choice:
        return phrase("Play `{turn}`?", turn=str(choice)), []
    if p.Stop() in steps:
        less = phrase(
            "That stops the mail of all your games. For less mail, send `quiet on`, and for a break, `away 7 days`."
        )
        return phrase("Shall I stop your mail?"), [less]
    if c.Resign() in steps:
        less = phrase("A bot then plays your seat for good. For a break, send `away 7 days` or `autopilot on`.")
        return phrase("Do you want to leave this game?"), [less]
    if any(isinstance(step, c.Away) for step in steps):
        return phrase("Shall I pause your clock?"), [
            phrase("For another time, send it like `away 3 days` or `away until Monday`.")
        ]
    return phrase("Did you mean this?"), []


def _which(who: Identity, context: Context, doubt: Doubt) -> Notice:
    """Each reading is a button. With none, the card's options are."""
    numbers = {option.turn: number for number, option in enumerate(context.options(), 1)} if context.their_turn else {}
    readings = doubt.readings or [(c.PickOption(number),) for number in numbers.values()]
    named = [next((command for command in reading if isinstance(command, c.Choice)), None) for reading in readings]
    turns = [_resolved(context, choice) if choice else None for choice in named]
    labels, choices = _labels(who, context, turns), []
    for reading, choice, turn in zip(readings, named, turns, strict=True):
        lines = [str(turn if turn and command is choice else command) for command in reading]
        number = f"{numbers[str(turn)]}. " if str(turn) in numbers else ""
        label = number + " ".join(f"`{without_backticks(line)}`" for line in lines)
        choices.append(Choice(verbatim(label), labels.get(turn), "\n".join(lines)))
    if doubt.half_move:
        # Translators: a subject: the reader has named a move, and not its hinder or obstruct.
        heading = phrase("To {square}, and then what?", square=doubt.half_move)
    else:
        heading = phrase("Which did you mean?") if doubt.readings else phrase("What would you like to do?")
    explanation: list[Phrase] = []
    if len(doubt.readings) == 1 and not doubt.half_move:
        heading, explanation = _what_is_asked(who, doubt, doubt.readings[0], named[0])
    notes = [doubt.reason or NOT_SURE, *explanation]
    notice = Notice("question", heading=heading, notes=notes, choices=choices or [HELP])
    notice.notes += [] if doubt.readings else [TO_THE_HOST]
    notice.question = Question() if doubt.readings else None
    return _for_this_card(notice, who, context, doubt)


def _for_this_card(notice: Notice, who: Identity, context: Context, doubt: Doubt) -> Notice:
    """Such a question is dropped if the card goes before it is sent."""
    if context.their_turn and who.history:
        notice.offer, notice.half_move = offer_seq(who.history), doubt.half_move
        notice.notes += half_move_reminder(who.history.position, doubt.half_move) if doubt.half_move else []
    elif notice.question and notice.question.yes:  # a yes must not play it on a card that they have not seen
        notice.apart, notice.seen = True, (who.key.offer, who.key.request)
    return notice


def _resolved(context: Context, choice: c.Choice) -> Turn | None:
    try:
        return whole_turn(context.game, choice, context.options) if context.game and context.their_turn else None
    except Refused:
        return None


def _labels(who: Identity, context: Context, turns: Sequence[Turn | None]) -> dict[Turn | None, Phrase]:
    """What each does, in words that tell them apart."""
    legal = list(dict.fromkeys(filter(None, turns)))
    if not (legal and context.game and who.history):
        return {}
    labels = option_labels(context.game, [Option(str(turn), "") for turn in legal], who.history.created.hints)
    return dict(zip(legal, labels, strict=True))
