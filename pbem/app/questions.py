"""Turn an answer into the steps that its question holds, and steps into what a question can store."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from engine.errors import Refused
from engine.phrases import phrase
from pbem.language.line import Line
from pbem.language.reading import Context, Reading
from pbem.language.signature import digest
from pbem.language.strict import read_line
from pbem.people.commands import Answer, AnyCommand, CallMe, TellHost
from pbem.people.questions import AnyDecision, LearnHabits, Question, Step
from pbem.store.reply_keys import ReplyKey
from pbem.table.requests import Say
from pbem.text import one_line


def as_stored(steps: Iterable[Step]) -> tuple[str | AnyDecision, ...]:
    return tuple(step if isinstance(step, AnyDecision) else str(step) for step in steps)


def steps_of(reading: Reading, key: ReplyKey, context: Context) -> list[Step]:
    """A signature that the reading has found is learnt, and is no part of the words that were asked about."""
    if not (reading.signature and key.question):
        return steps_meant(reading.commands, key, context)
    talk = key.question.talk
    for line in reversed(reading.signature):
        talk = talk.removesuffix(one_line(line)).rstrip()
    yes = as_stored([Say(talk)]) if key.question.chat and key.question.yes and talk else key.question.yes
    unsigned = replace(key, question=replace(key.question, yes=yes, talk=talk, signature=()))
    learnt = LearnHabits(signature=tuple(digest(Line(line)) for line in reading.signature))
    return [*steps_meant(reading.commands, unsigned, context), learnt]


def steps_meant(commands: Iterable[AnyCommand], key: ReplyKey, context: Context) -> list[Step]:
    """`key` is that of the mail that they answer. Raises Refused for a second yes to what can be done only once."""
    question, steps = key.question or Question(), list[Step]()
    for command in commands:
        if isinstance(command, Answer):
            if key.answered and agrees(command, question):
                raise Refused(phrase("You have answered that already, so nothing more was done."))
            steps += _answered(command, question, context.game.players if context.game else ())
        elif isinstance(command, CallMe) and question.offered_seat:
            steps.append(replace(question.offered_seat, name=command.name, chosen=True))
        else:
            steps.append(TellHost(question.talk) if command == TellHost("") else command)
    return steps


def agrees(answer: Answer, question: Question) -> bool:
    """`tell` and `always` are a yes only where there is a turn to play or there are words to pass on."""
    return answer.word == "yes" or (answer.word != "no" and bool(question.turn or question.talk) and not question.proof)


def _answered(answer: Answer, question: Question, players: Sequence[str]) -> Iterator[Step]:
    for step in question.yes if agrees(answer, question) else question.no if answer.word == "no" else ():
        yield read_line(step, players) if isinstance(step, str) else step
    if answer.word in ("tell", "always") and question.talk:
        yield Say(question.talk)
    if answer.word == "always" and not question.chat:
        yield LearnHabits(chatty=True, confirm=question.turn is None)
    elif answer.word == "yes" and question.signature:
        yield LearnHabits(signature=question.signature)
