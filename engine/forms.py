"""Boards, decks and positions as files spell them: nested dicts and lists whose leaves are all text."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import to_builtins

from engine.board import START, in_order
from engine.boardmap import BoardPlan, Ramp, read_map
from engine.cards import check_deck, read_card
from engine.errors import BadSetup, did_you_mean, listed, quoted
from engine.notation import read_square
from engine.setup import FIRST_RULES, Kit, Setup, check_setup, knows_rules, newest_rules
from engine.words import checked_name, find_name, fold

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def as_text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise BadSetup(f"{what} should be plain text, not a list or a mapping.", value)
    return value


def as_number(value: object, what: str) -> int:
    text = fold(as_text(value, what)).strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise BadSetup(f"{what} should be a whole number, not {quoted(text)}.", value)
    return int(text)


def as_flag(value: object, what: str) -> bool:
    text = fold(as_text(value, what)).strip()
    if text not in _FLAGS:
        raise BadSetup(f"{what} should be true or false, not {quoted(text)}.", value)
    return _FLAGS[text]


def as_list(value: object, what: str) -> list[Any]:
    if value == "":
        return []
    if not isinstance(value, list):
        raise BadSetup(f"{what} should be a list, such as [one, two].", value)
    return value


def as_mapping(value: object, what: str) -> dict[str, Any]:
    if value == "":
        return {}
    if not isinstance(value, dict):
        raise BadSetup(f"{what} should be a mapping, such as {{key: value}}.", value)
    return value


def as_record(value: object, what: str, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Any]:
    """A mapping with fixed keys, matched without regard to case."""
    known = [*required, *optional]
    record = {}
    for key, item in as_mapping(value, what).items():
        if fold(key) not in known:
            hint = did_you_mean(key, known) or f"The keys are {listed(known, 'and')}."
            raise BadSetup(f"{what} has an unknown key, {quoted(key)}. {hint}", key)
        record[fold(key)] = item
    if missing := [key for key in required if key not in record]:
        raise BadSetup(f"{what} needs {listed(map(quoted, missing), 'and')}.", value)
    return record


def read_kit(form: object, fallback_name: str) -> Kit:
    record = as_record(form, "A board file", ["board", "deck"], ["name"])
    name = str(as_text(record.get("name") or fallback_name, "The name"))
    return Kit(name, read_board(record["board"]), read_deck(record["deck"]))


def read_board(form: object) -> BoardPlan:
    record = as_record(form, "The board", ["map"], ["ramp"])
    ramp = None
    if record.get("ramp", "") not in ("", "null", "~"):
        fields = as_record(record["ramp"], "The ramp", ["squares", "joins"], ["sheltered"])
        sheltered = as_flag(fields.get("sheltered", "false"), "The ramp's sheltered")
        ramp = Ramp(as_number(fields["squares"], "The ramp's squares"), _square(fields["joins"]), sheltered)
    text = as_text(record["map"], "The map")
    try:
        return read_map(text, ramp)
    except BadSetup as error:
        if error.culprit is not text:
            error.culprit = record["ramp"]
        raise


def read_deck(form: object) -> dict[str, int]:
    deck: dict[str, int] = {}
    for text, copies in as_mapping(form, "The deck").items():
        name = read_card(text).name
        if name in deck:
            raise BadSetup(f'The deck lists "{name}" twice: add the counts together.', text)
        deck[name] = as_number(copies, f'The count of "{name}"')
    deck = {name: copies for name, copies in deck.items() if copies}
    try:
        check_deck(deck)
    except BadSetup as error:
        raise BadSetup(str(error), form) from None
    return deck


def _square(value: object) -> str:
    square = read_square(as_text(value, "A square")[:20])
    if square is None:
        raise BadSetup(f"{quoted(str(value))} is not a square, such as B7.", value)
    return square


def read_rules(form: object) -> int:
    """A score sheet's rules version. One that names none means the first, whatever release reads it."""
    rules = FIRST_RULES if form == "" else as_number(form, "The rules version")
    if not knows_rules(rules):
        message = f"This pbem knows the rules up to version {newest_rules()}, and has no version {rules}."
        raise BadSetup(f"{message} Correct the number, or upgrade pbem.", form)
    return rules


def read_setup(
    names: Sequence[str], kit: Kit, position: object, reserved_words: frozenset[str], rules: int | None = None
) -> Setup:
    """`position` is a score sheet's `setup`, or "" to begin on START. A new game gets the newest `rules`."""
    players = tuple(str(checked_name(name, "player")) for name in names)
    record = as_record(position, "The setup", [], ["tokens", "beads"])
    tokens = {
        find_name(name, players) or name: _square(square)
        for name, square in as_mapping(record.get("tokens", ""), "The tokens").items()
    }
    placed = {name: square for name, square in tokens.items() if square != START or name not in players}
    beads = in_order(map(_square, as_list(record.get("beads", ""), "The beads")))
    setup = Setup(rules or newest_rules(), players, kit.board, kit.deck, placed, tuple(beads))
    try:
        check_setup(setup, reserved_words)
    except BadSetup as error:
        error.culprit = names if error.culprit in (*players, None) else position
        raise
    return setup


def setup_form(setup: Setup, standard: Kit) -> dict[str, Any]:
    """The keys of a score sheet that give `setup`, leaving out what is standard."""
    form: dict[str, Any] = {"players": list(setup.players)}
    if setup.rules != FIRST_RULES:
        form["rules"] = setup.rules
    if setup.board != standard.board:
        rows = zip(range(len(setup.board.map), 0, -1), setup.board.map, strict=True)
        form["board"] = {"map": "".join(f"{row:<3} {' '.join(symbols)}\n" for row, symbols in rows)}
        if setup.board.ramp:
            form["board"]["ramp"] = to_builtins(setup.board.ramp)
    if setup.deck != standard.deck:
        form["deck"] = setup.deck
    position = {"tokens": setup.tokens, "beads": list(setup.beads)}
    if setup.tokens or setup.beads:
        form["setup"] = {key: value for key, value in position.items() if value}
    return form
