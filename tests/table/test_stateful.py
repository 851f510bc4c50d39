"""Play, undo, redo, reshuffle, export and import in any order, against a model that only remembers positions.

`make faults` tries more orders.
"""

import os
import shutil
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine.choices import legal_turns
from pbem.files.export import write_export
from pbem.files.gamefile import read_game_file
from pbem.files.sheet import write_sheet
from pbem.render.views import game_view
from pbem.table.requests import Undo
from tests.support.hosting import Host, position, repeatable_secrets

# Short, with a thin deck, so that a few steps reach wins and new passes. Any shuffle of it waits for a person.
BOARD = """
board: {map: "= =\\n= =\\n= =\\n= X\\n= =\\n= =", ramp: {squares: 1, joins: A5}}
deck: {move 2 hinder 1: 1, move 3 obstruct: 1, move 2 obstruct: 1, everyone back 2: 1, switch with last: 1}
"""


class Games(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 20))
    def begin(self, seed):
        self.secrets = repeatable_secrets()
        self.secrets.start()
        self.folder = Path(tempfile.mkdtemp())
        (self.folder / "board.yaml").write_text(BOARD)
        self.host, self.name = Host(self.folder / "home"), "g"
        self.host.start(["ann", "bob", "cy"], seed=str(seed), board=self.folder / "board.yaml")
        self.stops = {}  # the model: for the seq of each resting point, its position and the stop before it
        self.remember(parent=None)

    def teardown(self):
        if hasattr(self, "host"):
            self.secrets.stop()
            self.host.close()
            shutil.rmtree(self.folder)

    def remember(self, parent):
        state = self.host.state(self.name)
        self.here = state.seq
        self.stops[self.here] = (position(state), parent)

    @precondition(lambda self: self.host.state(self.name).player)
    @rule(choice=st.integers(0, 1000))
    def play(self, choice):
        game = self.host.history(self.name).position
        turns = list(legal_turns(game))
        self.host.say(game.player, str(turns[choice % len(turns)]), self.name)
        self.remember(parent=self.here)

    @precondition(lambda self: self.stops[self.here][1])
    @rule(reshuffle=st.booleans())
    def undo_last_turn(self, reshuffle):
        self.return_to(self.stops[self.here][1], Undo(reshuffle=reshuffle))

    @rule(choice=st.integers(0, 1000), reshuffle=st.booleans())
    def undo_or_redo(self, choice, reshuffle):
        target = sorted(self.stops)[choice % len(self.stops)]
        self.return_to(target, Undo(target, reshuffle or self.stops[target][0] == self.stops[self.here][0]))

    def return_to(self, stop, command):
        self.host.order(command, self.name)
        self.remember(parent=self.stops[stop][1])
        assert self.stops[self.here][0] == self.stops[stop][0]

    @rule()
    def move_house(self):
        history, path = self.host.history(self.name), self.folder / "export.yaml"
        path.write_text(write_export(self.name, history))
        self.name = f"copy{len(self.host.sql('SELECT id FROM games'))}"
        self.host.import_game(path, name=self.name)
        assert self.host.history(self.name).records == history.records

    @rule()
    def read_as_a_sheet(self):
        path = self.folder / "sheet.yaml"
        path.write_text(write_sheet(self.host.history(self.name)))
        assert position(game_view("sheet", read_game_file(path).replay())) == self.stops[self.here][0]

    @invariant()
    def audits_and_keeps_its_past(self):
        assert self.host.audit(self.name).problems == []
        assert all(position(self.host.state(self.name, at=seq)) == seen for seq, (seen, _) in self.stops.items())


TestGames = Games.TestCase
TestGames.settings = settings(max_examples=int(os.environ.get("KILLS", "12")), stateful_step_count=25)
