"""What a reply means. It acts only if it is wholly understood, and is otherwise a doubt with its likely readings."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.errors import Refused
from pbem.language.decision import interpret
from pbem.language.line import Line
from pbem.language.reading import Context, Doubt, Reading
from pbem.language.signature import Words, digest, own_words
from pbem.language.stretches import ACTS, UNKNOWN, stretches_of, text_command
from pbem.language.strict import request_in
from pbem.language.unwrap import unwrapped
from pbem.language.words import ENGLISH, lexicon, tables
from pbem.people.commands import Answer, AnyCommand, TellHost
from pbem.table.requests import Vote

_TEACHING = frozenset({Answer("yes"), Answer("always"), Vote(agree=True)})  # with `tell`, the lines may be the talk
_LONGEST_TRANSLATED = 400  # tokens. A longer letter is not tried in every language
_LONGEST_LONE_COMMAND = 12  # lines, with a footer or a signature


def understand(lines: Sequence[str], context: Context, unread: Sequence[str] = ()) -> Reading:
    """`lines` are the writer's own, and `unread` is a signature that has been split off.

    Raises Refused for a reply that is past a limit or contradicts itself.
    """
    players = context.game.players if context.game else ()
    texts = unwrapped(lines, players, context.breaks_as_typed)
    written = [Line(text, players, (context.writer, *context.housemates)) for text in texts]
    # A mail program signs the answer to our question too, and that must not draw the same question again.
    around = map(Line, unwrapped(unread, players, context.breaks_as_typed)) if context.closing else ()
    if repeated := [line for line in (*written, *around) if digest(line) in context.closing]:
        answer = _read([line for line in written if line not in repeated], replace(context, needs_a_firm_answer=True))
        if not _TEACHING.isdisjoint(answer.commands):
            return replace(answer, signature=tuple(line.text for line in repeated if not _hesitates(line)))
        if any(isinstance(command, Answer | Vote) for command in answer.commands):
            return answer
    return _read(written, context)


def _hesitates(line: Line) -> bool:
    return bool(line.opens("HOLD", 0, tables())) or line.find("MISGIVING", tables()) is not None


def _read(written: Sequence[Line], context: Context) -> Reading:
    language, words = _in_the_best_language(written, context)
    if not words.written and not words.stretches:
        return Reading(doubt=Doubt("no words"))
    reading = interpret(words, context)
    if reading.commands and language != _own_language(context) and all(each.whole for each in words.stretches):
        return replace(reading, language=language)
    return reading


def whole_command(lines: Sequence[str]) -> AnyCommand | None:
    """The one command that the text is, in any of our languages, with at most a "please" and a phone's footer."""
    texts = unwrapped(lines, (), breaks_as_typed=False)
    texts = texts[: texts.index("--")] if "--" in texts else texts
    if not 0 < len(texts) <= _LONGEST_LONE_COMMAND:
        return None
    line, *below = map(Line, texts)
    if isinstance(words := text_command(line, tables()), TellHost):
        return TellHost(" ".join([words.text, *texts[1:]]).strip())
    if len(line.words) > _LONGEST_TRANSLATED or not all(each.opens("FOOTER", 0, tables()) for each in below):
        return None
    for language in tables():
        context = Context(language=language, asked="proof", absent=True)
        row = stretches_of(line, [language], context)
        acts = [each for each in row if line.opens("PLEASE", each.start, [language]) != each.end]
        if len(acts) == 1 and acts[0].whole and acts[0].kind in ACTS:
            try:
                return next(iter(interpret(Words(row, written=True), context).commands), None)
            except Refused:
                return None
    return None


def _in_the_best_language(lines: Sequence[Line], context: Context) -> tuple[str, Words]:
    """The reply as read with the table that leaves the fewest other words. English always counts too."""
    own = _own_language(context)
    best = own, own_words(lines, list(dict.fromkeys((own, ENGLISH))), context)
    if own != ENGLISH and _is_english(best[1], context):
        return ENGLISH, best[1]
    unread = {each.line.words[each.start] for each in best[1].stretches if each.kind == "other"}
    # "La" and "le" are in every table, but English "note" must not be read as French.
    strange = {word for word in unread if len(word) <= 2 or word not in lexicon(own).vocabulary}
    for language in tables() if sum(len(line.words) for line in lines) <= _LONGEST_TRANSLATED else ():
        if not _unknown(best[1]):
            break
        if language not in (own, ENGLISH) and not strange.isdisjoint(lexicon(language).vocabulary):
            words = own_words(lines, (language, ENGLISH), context)
            # A word or two of any reply is a word of some other language, so that must explain more than that.
            if _unknown(words) == 0 or _unknown(words) < _unknown(best[1]) - _chance(best[1], words):
                best = language, words
    return best


def _own_language(context: Context) -> str:
    return context.language if context.language in tables() else ENGLISH


def _unknown(words: Words) -> int:
    return sum(stretch.kind == "other" for stretch in words.stretches)


def _chance(own: Words, foreign: Words) -> int:
    """How many words another language must gain to be believed: none, if it finds a command where ours found none."""
    found = [any(each.whole and each.kind in ACTS for each in words.stretches) for words in (own, foreign)]
    return 0 if found == [False, True] else 2


def _is_english(words: Words, context: Context) -> bool:
    """As the strict language and a bare number are not, which everybody writes."""
    spoken = [each for each in words.stretches if each.kind not in UNKNOWN and not each.written.isdigit()]
    players = context.game.players if context.game else ()
    loose = any(
        each.kind in ACTS and each.end - each.start > 2 and not request_in(each.written, players) for each in spoken
    )
    return loose and all(each.language == ENGLISH for each in spoken)
