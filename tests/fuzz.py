"""Coverage-guided fuzzing of the mail reader and the turn parser. Run by `make fuzz`, not by pytest."""

import sys
from contextlib import suppress
from pathlib import Path

import atheris
from msgspec.structs import replace

with atheris.instrument_imports(include=["engine", "pbem"]):
    from engine.choices import legal_turns
    from engine.commands import Play, Switch, Turn
    from engine.decide import decide
    from pbem import Refused
    from pbem.language.reply import understand
    from pbem.language.strict import read_line, read_words, verb_of
    from pbem.language.turns import legal
    from pbem.mail.outbound.defuse import phone_lines
    from pbem.mail.parse import machines
    from pbem.mail.parse.incoming import Incoming
    from pbem.mail.parse.quotes import read_reply
    from pbem.table.requests import Choice, Lookup
    from pbem.text import one_line

from benchmarks.reading import context_at
from tests.mail.test_reading import HEAD, INTRODUCTIONS, NEW, nested
from tests.support.positions import PLAYERS, holding

CARDS = ("move 3 hinder 2", "move 3 obstruct", "switch with first")
POSITIONS = [holding(card, "C7 D5", ann="D3", bob="C8", cy="R1") for card in CARDS]
LEGAL = [set(map(str, legal_turns(position))) for position in POSITIONS]
CONTEXTS = [context_at(f"ann bob one | {card} | ann=D3 bob=C8 one=R1 *C7 | confirmation") for card in CARDS]
PLANTED = "obstruct Q99"


def check_turns(commands):
    for turn in commands:
        for position, turns in zip(POSITIONS, LEGAL, strict=True):
            with suppress(Refused):
                assert not isinstance(turn, Turn) or decide(position, Play("ann", turn))[0].play in turns


def one_input(data):
    mail = Incoming(data)
    machines.machine_sign(mail.message)
    machines.bounce(mail.message)
    assert all(len(key) == 20 for key in mail.keys)
    assert all(value.isascii() and value.isprintable() for value in (mail.sender, mail.message_id) if value)
    text = data.decode(errors="replace")
    with suppress(Refused):
        check_turns(read_words(text, PLAYERS[:3]))
    context = replace(CONTEXTS[len(data) % len(CONTEXTS)], chatty=len(data) % 2 == 0)
    for lines in (mail.reply.lines + mail.reply.afterword, text.split("\n")):
        with suppress(Refused):
            reading = understand(lines, context)
            assert not (reading.commands and reading.doubt)
            for commands in (reading.commands, *(reading.doubt.readings if reading.doubt else ())):
                assert all(legal(each, context) for each in commands if isinstance(each, Turn))
                assert sum(isinstance(each, Choice) for each in commands) <= 1
    # As talk in our own mail, no line of it does anything.
    for line in phone_lines(f'bob said: "{one_line(text[:300])}"', context.game.players).split("\n"):
        with suppress(Refused):
            commands = understand([line], context).commands
            # Names are left as they are, and a question changes nothing.
            assert all(isinstance(each, Lookup) or (isinstance(each, Switch) and each.other) for each in commands)
    # Whatever comes before it, a quoted line stays quoted.
    planted = read_reply(f"{text.replace('Q', '')}\n> {PLANTED}")
    assert not any(PLANTED in line for line in planted.lines + planted.afterword)
    for line in phone_lines(one_line(text[:300]), PLAYERS).split("\n"):
        with suppress(Refused):
            assert not (verb_of(line) and read_line(line, PLAYERS)), f"outgoing text would be a command: {line!r}"


def write_seeds(folder):
    words = [
        NEW,
        "move d5 hinder bob c6",
        "switch cy",
        "away until 3 April 2027",
        "preview option 2",
        "undo to 12",
        "say hi",
        "Hi Dad, I'll take the second one. Actually no, make that 3?",
        "Go up the ramp and push Bob back to C6, sorry! Love, Ann",
        "Hola, me quedo con la 2. Ich bin vom 3. bis 10. März weg. Revanche sur quick, 3 jours par tour",
        "new with bob and a bot on quick\nhost: hello\ntimezone Europe/Oslo",
        "Yes that's fine, swap with the leader",
    ]
    bodies = [f"\n{NEW}\n\n{introduction}\n> old".encode() for introduction in INTRODUCTIONS]
    both = f"--b\n\nsay hi{NEW}\n--b\nContent-Type: text/html\n\nsay hi<br>{NEW}\n--b--"
    bodies += [f"Content-Type: multipart/alternative; boundary=b\n\n{both}".encode()]
    bodies += [nested(3), b"Content-Type: text/html; charset=utf-16\n\n<p>1&nbsp;<blockquote><!-- x --><pre>"]
    bodies += [
        b"Content-Type: text/plain; format=flowed; charset=iso-2022-jp\nContent-Transfer-Encoding: base64\n\nMQ=="
    ]
    bodies += [b"X-Failed-Recipients: a\n\nAction: failed\nMessage-ID: <pbem." + b"a" * 20 + b"@x>\n550 no such user"]
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate([*(line.encode() for line in words), *(HEAD + body for body in bodies)]):
        (folder / f"seed{number}").write_bytes(seed)


if __name__ == "__main__":
    write_seeds(Path(sys.argv[1]))
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
