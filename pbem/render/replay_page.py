"""A game's replay, as one self-contained page."""

import base64
import hashlib
import re
from functools import cache

import msgspec
from jinja2.utils import htmlsafe_json_dumps

from engine.cards import card_named
from engine.phrases import phrase, plural
from pbem.i18n.languages import languages, own_name
from pbem.i18n.voice import IN_ENGLISH, Voice
from pbem.render import drawing, finale, replay_lines
from pbem.render.board_words import BOARD_WORDS
from pbem.render.position import headline
from pbem.render.race_chart import race_chart
from pbem.render.templating import template
from pbem.table.history import History, finished_turns

LINES_WITHOUT_SCRIPT = 20
MOST_UNDOS = 20  # in their list

_WORDS = {
    "board": BOARD_WORDS,
    # Translators: a short button that runs a replay. The field is empty: it tells this from the "Play" of a turn.
    "play": phrase("Play{replay}", replay=""),
    "pause": phrase("Pause"),
    "press_play": phrase("Press Play to watch it."),
    # Translators: a heading over the list of a game's players and their places.
    "table": phrase("Table"),
    "kinds": {
        "start": phrase("The start"),
        # Translators: a noun, for what the players have said to each other.
        "talk": phrase("Talk"),
        # Translators: a noun, for a place where turns were taken back.
        "undo": phrase("Undo"),
        "note": phrase("News"),
    },
    "turns": phrase("Turns {first} to {last}", first="{first}", last="{last}"),
    "open_at": phrase("Open at: {turn}", turn="{turn}"),
    "no_answer": phrase("The server did not answer. Check your connection, then try again."),
}


class Served(msgspec.Struct, frozen=True):
    """What a replay needs to lead back to its game's page, and to be shared."""

    here: str
    csrf: str


def replay_page(name: str, history: History, voice: Voice = IN_ENGLISH, served: Served | None = None) -> str:
    game, lines = history.position, replay_lines.lines(history, voice)
    words = msgspec.to_builtins(_WORDS, enc_hook=voice)
    distances = range(1, max(game.board.distance.values()) + 1)
    to_go = [voice(phrase("winner")), *(voice(plural("{count} to go", "{count} to go", steps)) for steps in distances)]
    data = replay_lines.packed(lines) | {
        "players": game.players,
        "distance": game.board.distance,
        "to_go": to_go,
        "meanings": {voice(card.title): voice(card.meaning) for card in map(card_named, history.created.game.deck)},
        "words": words,
        "served": msgspec.to_builtins(served),
    }
    return template("replay.html").render(
        name=name,
        history=history,
        voice=voice,
        served=served,
        languages={code: own_name(code) for code in languages()} if served else {},
        words=words,
        to_go=to_go,
        headline=headline(history),
        labels=drawing.labels(game.players),
        board=drawing.board_html(game, voice),
        about=drawing.about_html(game.board, voice),
        legend=drawing.legend_html(game.board, voice),
        story=finale.moments(history),
        facts=finale.facts(history) if game.over else [],
        undos=[line for line in lines if line.kind == "undo"],
        MOST_UNDOS=MOST_UNDOS,
        chart=race_chart([history.positions[0], *(after for _, after in finished_turns(history))]),
        last_lines=[line for line in lines if line.kind != "formality"][-LINES_WITHOUT_SCRIPT:],
        data=htmlsafe_json_dumps(data, separators=(",", ":"), ensure_ascii=False),
        policy=policy(served is not None),
        style=_style(),
        script=_script(),
    )


@cache
def policy(served: bool) -> str:
    """The page's content security policy: its own style and script, and nothing from elsewhere."""
    style, script = (
        base64.b64encode(hashlib.sha256(part.encode()).digest()).decode() for part in (_style(), _script())
    )
    own = f"default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; img-src data:"
    return f"{own}; connect-src 'self'" if served else own


def _style() -> str:
    return _joined("board.css", "replay.css")


def _script() -> str:
    return _joined("board.js", "share.js", "replay_game.js", "replay.js")


@cache
def _joined(*names: str) -> str:
    return "\n".join(compact(drawing.asset(name)) for name in names)


def compact(source: str) -> str:
    """A script or a style without indentation and comment lines, since it travels in mail, or to a phone."""
    lines = (line.strip() for line in re.sub(r"(?ms)^ */\*.*?\*/", "", source).splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("//"))
