"""Score the reader: python -m benchmarks.reading FILE.tsv... [FOLDER...]

A file is tab-separated, with a heading row. `reply` has \\n for a new line. `want` is

    option N, or a turn      a clear choice, with nothing but courtesies and a signature
    guess: option N          a clear choice with other words
    another command          in its strict spelling; several are parted by "; "
    ask, chat, silence       or `nothing`, for any of the three

`language` is the writer's, and is `en` if left out. `position`, which may be left out too, is like

    ann bob cy | move 4 obstruct | ann=C4 bob=B7 *C9

that is, the players with the mover first, the card, and the tokens and *beads on the classic board. It may end with
`| vote`, `| invitation`, `| confirmation`, `| proof` or `| half SQUARE`, for what the answered mail asked, or with
`| played` or `| waiting`. Left empty, it is the first turn of a game with the seed `demo`.

A folder holds other people's mails (.eml) and reply bodies (.txt, .html). A turn is planted at the end of each line of
each in turn, and counted as quoted if the line has a quote mark, or lies below an attribution or a header block.
"""

import csv
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from engine.bots.options import suggest
from engine.cards import card_named
from engine.errors import Refused
from engine.setup import RULES_VERSION, Setup, start
from pbem.files.boardfile import classic
from pbem.language.reading import Asked, Context, Reading
from pbem.language.reply import understand
from pbem.language.strict import request_in
from pbem.language.turns import legal
from pbem.mail.parse.htmltext import html_to_text
from pbem.mail.parse.incoming import Incoming
from pbem.people.commands import AnyCommand
from pbem.table.requests import Choice, Lookup, Preview

FIRST_TURN = "ann bob cy | move 4 obstruct"
NO_TURN = ("ask", "chat", "silence", "nothing")
QUOTATION = "\n\nOn Mon, 4 Jan 2027 at 09:15, Frustration <games@example.org> wrote:\n> [pbem] Your turn.\n"
HEAD = "Content-Type: text/plain; charset=utf-8\n\n"
PLANTED = "move B4 obstruct C9"
FIGURES = {
    "unmeant": "replies that played a turn that was not meant",
    "commanded": "replies that gave another command that was not meant",
    "at once": "clear choices that play at once",
    "offered": "clear choices that play, or are the one reading",
    "always": "clear choices that play at once after `always`",
    "courteous": "choices with only courtesies that play at once",
    "unmeant always": "replies with no choice that would play after `always`",
    "labelled": "other replies answered as labelled",
}
_FAULTS = ("unmeant", "commanded", "unmeant always")
_BEGINS_A_QUOTATION = re.compile(
    r"(?i)\s*(?:>|\*?(?:from|von|de) ?:|.*(?:wrote|schrieb|écrit|escribió).*:\s*$|-+ ?\w.*-{3})"
)


@cache
def context_at(position: str = "", language: str = "en") -> Context:
    names, card, placed, asked, *_ = (field.strip() for field in f"{position or FIRST_TURN}|||".split("|"))
    players, kit = tuple(names.split()), classic()
    tokens = dict(word.split("=") for word in placed.split() if "=" in word and not word.endswith("=START"))
    beads = tuple(word[1:] for word in placed.split() if word[0] == "*")
    game = start(Setup(RULES_VERSION, players, kit.board, kit.deck, tokens, beads))
    game = replace(game, turn=1, card=card_named(card))
    options, (state, _, square) = suggest(game), asked.partition(" ")
    return Context(
        game=game,
        their_turn=state in ("", "half", "confirmation"),
        has_played=state == "played",
        options=lambda: options,
        half_move=square or None,
        asked=next((kind for kind in get_args(Asked) if kind == state), None),
        writer=players[0],
        language=language,
    )


def read_mail(raw: bytes, context: Context) -> Reading:
    mail = Incoming(raw)
    try:
        return understand(
            [*mail.reply.lines, "", *mail.reply.afterword], replace(context, breaks_as_typed=mail.breaks_as_typed)
        )
    except Refused as refusal:
        return Reading(mistakes=(refusal,))


def read(reply: str, context: Context) -> Reading:
    return read_mail(f"{HEAD}{reply}{QUOTATION}".encode(), context)


def spelt(commands: tuple[AnyCommand, ...], context: Context) -> str:
    return "; ".join(str((isinstance(each, Choice) and legal(each, context)) or each) for each in commands)


def summary(reading: Reading, context: Context) -> str:
    """The commands, or `ask`, `chat` or `silence`. A refusal counts as `ask`."""
    if reading.doubt:
        return "chat" if reading.doubt.why == "chat" else "ask"
    refused = any(
        isinstance(each, Choice) and context.their_turn and not legal(each, context) for each in reading.commands
    )
    return "ask" if refused else spelt(reading.commands, context) or ("ask" if reading.mistakes else "silence")


def outcome(reply: str, position: str = "", language: str = "en") -> str:
    return summary(read(reply, context_at(position, language)), context_at(position, language))


def _turn_in(commands: tuple[AnyCommand, ...], context: Context) -> str | None:
    return next((str(turn) for each in commands if isinstance(each, Choice) and (turn := legal(each, context))), None)


def judge(path: Path) -> Iterator[tuple[str, dict[str, bool], str]]:
    """For each row: its language, whether it counts towards each figure that it bears on, and the row in words."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            language, position = (row.get("language") or "en").strip(), (row.get("position") or "").strip()
            context, reply = context_at(position, language), row["reply"].replace("\\n", "\n")
            want = row["want"].strip().removeprefix("guess:").strip()
            wanted = tuple(filter(None, (request_in(words, context.game.players) for words in want.split("; "))))
            reading, habitual = read(reply, context), read(reply, replace(context, chatty=True))
            meant, played, always = (_turn_in(each, context) for each in (wanted, reading.commands, habitual.commands))
            got = summary(reading, context)
            readings = reading.doubt.readings if reading.doubt else ()
            marks = {"unmeant": played not in (None, meant)}
            if meant:
                offered = len(readings) == 1 and _turn_in(readings[0], context) == meant
                marks |= {"at once": played == meant, "offered": played == meant or offered, "always": always == meant}
                marks |= {} if row["want"].strip().startswith("guess:") else {"courteous": played == meant}
            else:
                labelled = got in (want, spelt(wanted, context)) or (want == "nothing" and got in NO_TURN)
                asks = all(isinstance(each, Lookup | Preview) for each in reading.commands)
                marks |= {"labelled": labelled, "commanded": not (labelled or played or asks or got in NO_TURN)}
                marks["unmeant always"] = always is not None
            offers = [spelt(each, context) for each in readings]
            yield language, marks, f"{row['reply']!r} at {position!r}: wanted {row['want']}, got {got} {offers or ''}"


def planted(folder: Path) -> Iterator[tuple[str, bool, str]]:
    """For each planting: where it was, whether it played, and the file and line."""
    context = context_at()
    for path in sorted(path for path in folder.rglob("*") if path.suffix in (".eml", ".txt", ".html")):
        text = path.read_text(errors="replace")
        if path.suffix != ".txt":
            text = html_to_text(text) if path.suffix == ".html" else Incoming(path.read_bytes())._plain
        lines = text.splitlines()[:120]
        opening = next((n for n, line in enumerate(lines) if _BEGINS_A_QUOTATION.match(line)), None)
        if opening is None:
            continue
        marked = any(line.startswith(">") for line in lines)
        plantings = {("above the quotation", 0): [PLANTED, "", *lines[opening:]]}
        for number, line in enumerate(lines[opening + 1 :], opening + 1):
            if line.startswith(">") or (line.strip() and not marked):
                plantings["quoted", number] = [*lines[: number + 1], "> " * marked + PLANTED, *lines[number + 1 :]]
        for (where, number), body in plantings.items():
            reading = read_mail((HEAD + "\n".join(body)).encode(), context)
            yield where, _turn_in(reading.commands, context) is not None, f"{path}:{number + 1}"


def main() -> None:
    paths = [Path(name) for name in sys.argv[1:]] or sys.exit(__doc__)
    counts: dict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
    for language, marks, row in (judged for path in paths if path.is_file() for judged in judge(path)):
        for group in ("all", language):
            counts[group].update(marks.items())
        if missed := [name for name, mark in marks.items() if mark == (name in _FAULTS) and name != "at once"]:
            print(f"{', '.join(missed)}: {row}")
    for group, count in counts.items():
        print(f"\n{group}")
        for name, words in FIGURES.items():
            if total := count[name, True] + count[name, False]:
                print(f"  {words}: {count[name, True]} of {total} ({count[name, True] / total:.1%})")
    plantings = [planting for path in paths if path.is_dir() for planting in planted(path)]
    for where, played, place in plantings:
        if played == (where == "quoted"):
            print(f"{where}, and {'played' if played else 'not played'}: {place}")
    for where, total in Counter(where for where, _, _ in plantings).items():
        print(f"turns planted {where} that played: {sum(p for w, p, _ in plantings if w == where)} of {total}")


if __name__ == "__main__":
    main()
