"""The two cases in which a choice plays despite other words: it is the last word, or its writer has said `always`."""

from collections.abc import Sequence
from itertools import groupby

from pbem.language.contents import Contents
from pbem.language.guesses import wishes_to_stop
from pbem.language.others import RULED, is_foreign, mentions, second_thought, symbols_in
from pbem.language.stretches import Stretch
from pbem.language.words import ENGLISH, tables


def is_the_last_word(reply: Contents) -> bool:
    """Whether the choice is explicit, and all other words are in finished sentences before it that are not about it."""
    if not (reply.others and is_explicit(reply.parts)) or mentions(reply.stretches, reply.context):
        return False
    last, first = reply.others[-1], reply.parts[0]
    before = reply.stretches.index(last) < reply.stretches.index(first)
    apart = (last.line, last.sentence) != (first.line, first.sentence)
    finished = all(each.ending in (".", "!") for each in reply.others) and not _below_a_rule(reply)
    return before and apart and finished and not symbols_in(reply.others, "OF_OPTIONS", "MISGIVING")


def _below_a_rule(reply: Contents) -> bool:
    """A ruled line with words in it may have begun a quotation."""
    above = reply.stretches[: reply.stretches.index(reply.said[-1])]
    return any(not each.whole and RULED.match(each.line.text) for each in above)


def is_explicit(parts: Sequence[Stretch]) -> bool:
    return any(
        "explicit" in each.slots or not (each.kind in ("pick", "name") or "bare" in each.slots) for each in parts
    )


def is_only_talk(reply: Contents) -> bool:
    """Whether nothing in the other words gives a reason to ask somebody who likes to chat."""
    near = _from_the_point(reply)
    afterwards = [each for each in reply.stretches[reply.stretches.index(reply.said[0]) :] if not each.whole]
    return not (
        second_thought(near)
        or any(each.opens("REGRET") for each in near if not each.whole)
        or any(each.opens("HOST") for each in reply.others)
        or symbols_in(reply.others, "MISGIVING")
        or _declines(near, reply.parts)
        or _is_a_count(reply)
        or is_foreign(afterwards, reply.context.language)
        or wishes_to_stop(reply)
        or _below_a_rule(reply)
        or _belongs_to_the_words_before(reply)
        or _apologises_afterwards(reply)
    )


def _from_the_point(reply: Contents) -> list[Stretch]:
    """Doubts that end in "but" or "so" before the choice are over, as are those of sentences long before it."""
    start = reply.stretches.index(reply.said[0])
    sentences = {(reply.said[0].line, reply.said[0].sentence)}
    for each in reversed(reply.stretches[:start]):
        sentences.add((each.line, each.sentence))
        if len(sentences) > 2 or each.opens("CONCLUSION"):
            break
        start -= 1
    return reply.stretches[start:]


def _declines(stretches: Sequence[Stretch], parts: Sequence[Stretch]) -> bool:
    """A clause of the choice's own sentence with a "not" and a verb of choosing: "2, I don't want that one"."""
    sentences = {(each.line, each.sentence) for each in parts}
    beside = (each for each in stretches if not each.whole and (each.line, each.sentence) in sentences)
    clauses = groupby(beside, lambda each: (each.line, each.sentence, each.clause))
    refusals = (symbols_in(clause, "NOT", "CHOOSE", "BRAVADO", "AND") for _, clause in clauses)
    return {"NOT", "CHOOSE"} in refusals


def _is_a_count(reply: Contents) -> bool:
    """A lone number below "Nights:" or above "weeks to go", or one spelt and exclaimed: "Two! They grow up fast"."""
    if len(reply.parts) != 1 or (number := reply.parts[0]).kind != "pick" or number.end - number.start > 1:
        return False
    index = reply.stretches.index(number)
    above, below = reply.stretches[:index][-1:], reply.stretches[index + 1 : index + 2]
    labelled = any(not each.whole and each.line.words[-1] == ":" for each in above)
    measured = any(len(each.written) > 1 and each.opens("UNIT") for each in below)
    exclaimed = number is reply.stretches[0] and number.line.words[number.end : number.end + 1] == ["!"]
    return labelled or measured or ("spelt" in number.slots and exclaimed)


def _belongs_to_the_words_before(reply: Contents) -> bool:
    """As in "How many for dinner? 3", "Bob, take option 2", and "I won't play" with a turn on the next line."""
    first = (reply.parts or reply.said)[0]
    earlier = reply.stretches[: reply.stretches.index(first)]
    if not earlier or (before := earlier[-1]).whole:
        return False
    if not is_explicit(reply.parts) and any(each.ending == "?" and each.line is before.line for each in earlier):
        return True
    if before.line is first.line:
        return before.kind == "name" and before.start == 0 and before.sentence == first.sentence
    last = len(before.line.words) - 1
    if before.line.words[last] == ":":  # "What happens if I do this:"
        return before.line.find("HEDGE", tables()) is not None
    return not before.ending and bool(before.line.opens("DANGLING", last, [first.language or ENGLISH]))


def _apologises_afterwards(reply: Contents) -> bool:
    """A bare "sorry" amid other words below the choice, and to no player, may be for the choice itself."""
    later = reply.stretches[reply.stretches.index(reply.said[-1]) + 1 :]
    unknown = {(each.line, each.sentence) for each in later if not each.whole}
    unknown -= {(each.line, each.sentence) for each in later if each.kind == "name"}
    apologies = (each for each in later if each.kind == "apology" and (each.line, each.sentence) in unknown)
    return any(
        each.opens("SORRY") == each.end and not each.line.opens("BECAUSE_OF", each.end, [each.language])
        for each in apologies
    )
