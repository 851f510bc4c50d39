"""Score sheets: what a person would write at a table. Reading one plays it, turn by turn."""

import json
from hashlib import sha256
from typing import Any

import yaml
from msgspec import Struct

from engine import forms
from engine.cards import read_card
from engine.commands import Turn
from engine.errors import BadSetup, Error, did_you_mean, quoted
from engine.events import DeckShuffled
from engine.setup import Kit, Setup
from engine.state import State
from engine.words import find_name
from pbem.files.boardfile import classic, shipped, shipped_names
from pbem.language.strict import read_words
from pbem.log.lineage import in_effect
from pbem.table.deck import SealedDeck
from pbem.table.history import History, finished_turns
from pbem.table.names import RESERVED
from pbem.table.referee import Referee

KEYS = ("players", "turns", "setup", "board", "deck", "seed", "rules", "name")  # a pasted board file brings its name
_NOTHING = ("", "null", "~")


class _Row(Struct, frozen=True):
    player: str
    card: str
    play: str | None
    form: object


class _SheetDeck(SealedDeck):
    """Deals the sheet's cards, and with a seed, holds them to its shuffle."""

    def __init__(self, rows: list[_Row], seed: str | None) -> None:
        super().__init__(seed=seed)
        self._rows, self._seeded = rows, seed is not None
        self.turn = 0  # the last that was dealt, for errors

    def next_card(self, game: State) -> str | None:
        shuffled = super().next_card(game) if self._seeded else None
        if game.turn >= len(self._rows):
            return shuffled
        self.turn, row = game.turn + 1, self._rows[game.turn]
        if row.player != game.player:
            raise BadSetup(f"It is {game.player}'s turn, not {row.player}'s.")
        if shuffled not in (None, row.card):
            raise BadSetup(f'The seed\'s shuffle gives "{shuffled}" here, not "{row.card}".')
        return row.card


def read_sheet(form: object, now: int | None = None) -> tuple[History, SealedDeck]:
    """With no `now`, the sheet is only being read, and gets the same hashes every time."""
    sheet = forms.as_record(form, "A score sheet", KEYS[:1], KEYS[1:])
    setup = _setup(sheet)
    rows = [_row(n, row, setup) for n, row in enumerate(forms.as_list(sheet.get("turns", ""), "The turns"), 1)]
    seed = str(forms.as_text(sheet.get("seed", ""), "The seed")) or None
    deck = _SheetDeck(rows, seed)
    referee = Referee(History(), deck, now or 0)
    game_id = None if now else sha256(repr((setup, seed)).encode()).hexdigest()[:32]
    try:
        referee.begin(setup, "import", dealt_by_hand=seed is None, game_id=game_id, version=None if now else 1)
        for number, row in enumerate(rows, 1):
            deck.turn = number
            _play(referee, number, row, last=number == len(rows))
    except Error as error:
        number = deck.turn
        raise BadSetup(f"Turn {number}: {error}", rows[number - 1].form) from None
    return referee.history, deck


def _setup(sheet: dict[str, Any]) -> Setup:
    names = forms.as_list(sheet["players"], "The players")
    for name in names:
        forms.as_text(name, "A player's name")
    named = isinstance(sheet.get("board"), str) and sheet["board"].lower() in shipped_names()
    kit = shipped(sheet["board"].lower()) if named else classic()
    board = forms.read_board(sheet["board"]) if "board" in sheet and not named else kit.board
    deck = forms.read_deck(sheet["deck"]) if "deck" in sheet else kit.deck
    rules = forms.read_rules(sheet.get("rules", ""))
    return forms.read_setup(names, Kit("", board, deck), sheet.get("setup", ""), RESERVED, rules=rules)


def _row(number: int, form: object, setup: Setup) -> _Row:
    try:
        row = forms.as_record(form, "The entry", ["player", "card"], ["play"])
        name = forms.as_text(row["player"], "The player")
        player = find_name(name, setup.players)
        if player is None:
            raise BadSetup(f"{quoted(name)} is not one of the players. {did_you_mean(name, setup.players)}".rstrip())
        play = forms.as_text(row.get("play", ""), "The play")
        card = read_card(forms.as_text(row["card"], "The card")).name
    except BadSetup as error:
        raise BadSetup(f"Turn {number}: {error}", form) from None
    return _Row(player, card, None if play.lower() in _NOTHING else play, form)


def _play(referee: Referee, number: int, row: _Row, last: bool) -> None:
    game = referee.history.position
    if game.turn < number:
        raise BadSetup(f"The game was already over: {game.winner} won on turn {game.turn}.")
    if game.turn > number or game.card is None:
        if row.play is not None:
            raise BadSetup(f'"{row.card}" leaves no choice here, so the entry takes no play: remove it.')
    elif row.play is not None:
        commands = read_words(row.play, game.players)
        if len(commands) != 1 or not isinstance(commands[0], Turn):
            raise BadSetup(f"{quoted(row.play)} is not a turn written out in full.")
        referee.player(row.player, "import", commands[0])
    elif not last:
        raise BadSetup(f'"{row.card}" needs a play. Only the last entry may be a card still in hand.')


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def write_sheet(history: History) -> str:
    game = history.position
    head = forms.setup_form(history.created.game, classic())
    shuffles = [entry.event for entry in in_effect(history) if isinstance(entry.event, DeckShuffled)]
    one_shuffle = len(shuffles) == 1 and not history.created.dealt_by_hand
    if one_shuffle and shuffles[0].commitment in history.table.revealed:
        head["seed"] = history.table.revealed[shuffles[0].commitment]
    lines = [
        yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1000,
                  default_flow_style=False if key in ("deck", "seed") else None).rstrip("\n")
        for key, value in head.items()
    ]  # fmt: skip
    # Quoted where another YAML reader would take the name for a number or a boolean.
    names = {p: p if yaml.safe_dump([p], allow_unicode=True) == f"- {p}\n" else json.dumps(p, ensure_ascii=False)
             for p in game.players}  # fmt: skip
    rows = [(turn.player, turn.card, turn.play) for turn, _ in finished_turns(history)]
    if game.card is not None:
        rows.append((game.player, game.card.name, None))
    lines.append("turns:" if rows else "turns: []")
    lines += [
        f"  - {{player: {names[who]}, card: {card}{f', play: {play}' if play else ''}}}" for who, card, play in rows
    ]
    return "\n".join(lines) + "\n"
