"""Tell what a player wrote from what their mail program quoted. When in doubt, a line is quoted.

Every pattern sees at most LONGEST_LINE characters and a fixed few lines, which keeps reading linear.
"""

import re
from itertools import takewhile

from msgspec import Struct

from pbem.language.strict import request_in, verb_of
from pbem.language.unwrap import MOST_CHARACTERS, MOST_LINES
from pbem.mail.keys import IN_BODY, MARKER
from pbem.mail.parse.introductions import ADDRESS, QUOTED, dates_given, ends_in_colon, introduction_end
from pbem.mail.parse.wrappers import bare_lines, split_lines

MAX_INTRODUCTIONS = 200
LONGEST_LINE = 300
_HINTED_LINES = 12
_NARROWEST_QUOTE = 60

_MARKS = re.compile(r"(?:[ \t]{0,8}(?:[>|\uff1e\u00bb]|&gt;)){0,3}")
_OURS = re.compile("[]\u034f]")  # a bracket, or the mark that defuses a word of our own mail
_POSTSCRIPT = re.compile(r"P\.? ?[SD]\b|p\.? ?[sd]\b\.?:? ")


class Reply(Struct, frozen=True):
    lines: list[str]
    # Below a quotation of our mail that had no quote marks. Only its last line shows where it ends.
    afterword: list[str]
    # A line that may as well be the player's own as an attribution, and the lines below it that were left unread.
    doubtful: list[str] = []
    around_a_button: list[str] = []  # the signature that a mail program adds to a button's text


def read_reply(text: str) -> Reply:
    whole = bare_lines(text)
    lines = [_for_matching(line) for line in whole]
    own: list[str] = []
    in_signature = False
    opened_at = None  # where a run of introductions began
    index = introductions = unquoted = 0
    room = 2 * MOST_CHARACTERS  # twice what is read, so that the reader still sees where it has to stop
    while index < len(lines) and introductions < MAX_INTRODUCTIONS and unquoted < 2 * MOST_LINES and room > 0:
        line = lines[index]
        if not line or QUOTED.match(line) or _spilt(lines, index):
            if own and own[-1]:
                own.append("")  # so that the lines on either side are not taken for one
            if line:
                in_signature, opened_at = False, None
        elif MARKER in line:
            return Reply(own, _afterword(whole, lines, index if opened_at is None else opened_at))
        elif (after := introduction_end(lines, index)) is not None:
            if own and lines[index - 1] and ADDRESS.search(own[-1][:LONGEST_LINE]) and not verb_of(own[-1]):
                own.pop()  # the attribution began on the line before
            while after < len(lines) and not lines[after]:
                after += 1
            opened_at = index if opened_at is None else opened_at
            if after < len(lines) and not QUOTED.match(lines[after]) and introduction_end(lines, after) is None:
                end = _indented_quotation_end(whole, lines, after) if ends_in_colon(line) else None
                if end is None:
                    return Reply(own, _afterword(whole, lines, opened_at), _doubtful(lines, opened_at, after))
                after, in_signature, opened_at = end, False, None
            index, introductions = after, introductions + 1
            continue
        elif IN_BODY.search(line) and (commands := _button(whole, index)):
            return Reply(commands, [], around_a_button=[*own, "", *whole[index + 1 : index + MOST_LINES]])
        elif line in ("--", "\u2014"):
            in_signature, unquoted = True, unquoted + 1
        elif (in_signature and not _POSTSCRIPT.match(line)) or not line.strip("-_=*"):
            unquoted += 1
        else:
            in_signature = False
            # A button's text can lose its line breaks, which puts the reference right after the command.
            reference = IN_BODY.search(line)
            own.append(line[: reference.start()].rstrip("[") if reference else whole[index].rstrip()[:room])
            unquoted, room = unquoted + 1, room - len(own[-1])
        index += 1
    return Reply(own, [])


def _button(whole: list[str], index: int) -> list[str]:
    """The strict commands just above an unquoted reference. A button wrote them, and all around is a signature."""
    last = IN_BODY.split(whole[index], maxsplit=1)[0].rstrip("[")
    above = [line.strip() for line in (*whole[max(0, index - _HINTED_LINES) : index], last)]
    while above and not above[-1]:
        above.pop()
    # Any of its words may be a player's name.
    return [*takewhile(lambda line: request_in(line, line[:LONGEST_LINE].split()), reversed(above))][::-1]


def _for_matching(line: str) -> str:
    line = line.strip()
    # An attribution is known by both its ends.
    line = line if len(line) <= LONGEST_LINE else line[: LONGEST_LINE // 2] + line[-LONGEST_LINE // 2 :]
    return line if line.isascii() else " ".join(line.split())


def _spilt(lines: list[str], index: int) -> bool:
    """The end of a quoted line that was too long, which some programs wrap onto a line with no mark."""
    if not 0 < index < len(lines) - 1 or not (QUOTED.match(lines[index - 1]) and QUOTED.match(lines[index + 1])):
        return False
    full = len(lines[index - 1]) + 1 + len(lines[index].partition(" ")[0]) > _NARROWEST_QUOTE
    return full and not (verb_of(lines[index]) and not _OURS.search(lines[index]))


def _indented_quotation_end(whole: list[str], lines: list[str], start: int) -> int | None:
    """Some programs quote by indenting. That is trusted only where a blank line parts it from the text below."""
    for index in range(start, len(lines)):
        if MARKER in lines[index]:
            return None  # our own mail has a surer sign of its end
        if lines[index] and not whole[index].startswith(("    ", "\t")):
            return index - 1 if index > start and not lines[index - 1] else None
    return None


def _doubtful(lines: list[str], opener: int, below: int) -> list[str]:
    if any(ADDRESS.search(line) for line in lines[opener:below]) or sum(map(bool, lines[opener:below])) > 1:
        return []
    unread = takewhile(lambda line: MARKER not in line and not QUOTED.match(line), lines[below : below + _HINTED_LINES])
    return [lines[opener], *filter(None, unread)]


def _afterword(whole: list[str], lines: list[str], start: int) -> list[str]:
    """Trusted only when the quotation is our mail and nothing else, so not when a player quotes their own reply."""
    first = next((n for n in range(start, min(start + 16, len(lines))) if MARKER in lines[n]), None)
    if first is None or any(verb_of(line) for line in lines[start:first]):
        return []
    if dates_given(lines[start:first]) > 1:
        return []
    last = next((n for n in range(first, len(lines)) if IN_BODY.search(lines[n])), len(lines))
    rest = [line for line, seen in zip(whole[last + 1 :], lines[last + 1 :], strict=True) if MARKER not in seen]
    return [] if len(rest) < len(lines) - last - 1 else read_reply("\n".join(rest)).lines


def closing_key(text: str) -> str | None:
    """The key in a button's text, or on the line that closes the mail being answered.

    One in the midst of that mail is somebody's talk, and one quoted twice or below that mail is an older mail's.
    """
    if not IN_BODY.search(text):
        return None
    marked = [(line, marks[0]) for line in split_lines(text) if (marks := _MARKS.match(line))]
    rows = [(len(marks.replace("&gt;", ">").replace(" ", "")), line[len(marks) :].strip()) for line, marks in marked]
    key, key_depth, in_quotation = None, 0, False
    for (_, above), (depth, line), (next_depth, below) in zip(
        [(0, ""), *rows], rows, [*rows[1:], (0, "")], strict=False
    ):
        if key and line and (MARKER in line or depth != key_depth):
            break
        in_quotation = in_quotation or depth > 0 or MARKER in line
        if depth < 2 and (references := list(IN_BODY.finditer(line))):
            ends_line = line[references[-1].end() :] in ("]", "")
            if not in_quotation or (ends_line and (not above or not below or next_depth != depth)):
                key, key_depth = references[-1][1], depth
    return key
