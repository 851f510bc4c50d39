"""Decide a log's commands again, and compare what they give with what it records."""

from collections.abc import Sequence

from engine.commands import ShuffleDeck
from engine.errors import Error, Illegal, quoted
from engine.events import CardDrawn, DeckShuffled, GameCalledOff
from engine.shuffle import commitment
from engine.state import State
from pbem.audit.origins import check_creation, check_origin, check_text, checked_deadline, is_hex, time_of
from pbem.errors import Damaged
from pbem.language.strict import read_line
from pbem.log import table_events as e
from pbem.log.entries import HOST, AnyEvent, Entry, encode
from pbem.table import requests as c
from pbem.table.flow import follow_up
from pbem.table.history import History
from pbem.table.rules import Decision, decide_for_host, decide_for_player


class Recheck:
    """Builds the log again from its commands. It is also the deck, dealing whatever the log says was dealt."""

    def __init__(self, recorded: History) -> None:
        self.recorded = recorded
        self.commands = 0  # those found right so far
        self.rebuilt = recorded.until(1)
        self._last_command = recorded.entries[0]
        self._chosen: str | None = None  # the commitment of a secret that the host owned to choosing

    def _upcoming(self) -> Entry | None:
        seq = self.rebuilt.seq
        return self.recorded.entries[seq] if seq < self.recorded.seq else None

    def _expect(self, what: str) -> Illegal:
        entry = self._upcoming()
        return Illegal(f"expected {what}, but found {encode(entry.event) if entry else 'the end of the log'}.")

    def shuffle(self) -> ShuffleDeck:
        entry = self._upcoming()
        if entry is None or not isinstance(entry.event, DeckShuffled):
            raise self._expect("a shuffle")
        if not is_hex(entry.event.commitment, 64):
            raise self._expect("a commitment of 64 hex digits")
        if entry.event.chosen_by_host:
            if entry.seq != 2:
                raise self._expect("a random secret, since the host can choose only the first")
            self._chosen = entry.event.commitment
        return ShuffleDeck(entry.event.commitment, entry.event.chosen_by_host)

    def next_card(self, game: State) -> str | None:
        entry = self._upcoming()
        if entry is not None and isinstance(entry.event, CardDrawn):
            return entry.event.card
        if self.rebuilt.table.dealt_by_hand:
            return None
        raise self._expect(f"{game.player}'s draw")

    def reveal(self, commitments: tuple[str, ...]) -> tuple[str, ...]:
        entry = self._upcoming()
        if entry is None or not isinstance(entry.event, e.SecretsRevealed):
            raise self._expect("the secrets to be revealed")
        if tuple(map(commitment, entry.event.secrets)) != commitments:
            raise self._expect(f"secrets whose SHA-256 hashes are {', '.join(commitments)}")
        if not all(is_hex(secret, 64) or commitment(secret) == self._chosen for secret in entry.event.secrets):
            raise self._expect("64 random hex digits for each secret that is not marked as chosen by the host")
        return entry.event.secrets

    def run(self, complete: bool) -> None:
        """Raises Damaged at the first wrong event. A log that is not `complete` may stop in mid-command."""
        entry: Entry | None = self.recorded.entries[0]
        while entry is not None:
            try:
                now = time_of(entry)
                if entry.seq == 1:
                    check_creation(self.recorded)
                else:
                    self._command(entry, now)
                self.commands += 1
                while events := follow_up(self.rebuilt, self, now):
                    self._match(events, entry, opens=False)
            except Damaged:
                raise
            except (Error, LookupError) as error:
                if not complete and self._upcoming() is None:
                    return
                seq = min(self.rebuilt.seq + 1, self.recorded.seq) if self.commands else 1
                raise Damaged(seq, str(error) if isinstance(error, Error) else "it names an unknown player.") from None
            entry = self._upcoming()

    def _command(self, entry: Entry, now: int) -> None:
        if entry.by is None or entry.via is None or entry.command is None:
            raise self._expect("a command")
        check_origin(self.rebuilt, self._last_command, entry)
        self._last_command = entry
        try:
            text, events = self._decide(entry, now)
        except Error as refusal:
            raise Illegal(f"expected a legal command, but found {quoted(entry.command)}: {refusal}") from None
        if text != entry.command:
            raise Illegal(f"expected the command to be spelt {quoted(text)}, but found {quoted(entry.command)}.")
        self._match(events, entry, opens=True)

    def _decide(self, entry: Entry, now: int) -> Decision:
        assert entry.by is not None and entry.via is not None and entry.command is not None
        if entry.by == HOST:
            return decide_for_host(self.rebuilt, _host_command(entry.event), now)
        command = read_line(entry.command, self.rebuilt.players)
        if not isinstance(command, c.PlayerCommand):
            raise Illegal("That is never logged.")
        return decide_for_player(self.rebuilt, entry.by, entry.via, command, now)

    def _match(self, events: Sequence[AnyEvent], command: Entry, opens: bool) -> None:
        for event in events:
            entry = self._upcoming()
            if entry is None or entry.event != event:
                raise self._expect(encode(event))
            if not opens and (entry.by, entry.via, entry.command, entry.at) != (None, None, None, command.at):
                raise Illegal(f"expected it to follow from event {command.seq}, but found another cause or time.")
            text, digest = self.recorded.record(entry.seq)
            check_text(entry, text)
            self.rebuilt.extend([(text, digest)])
            opens = False


def _host_command(event: AnyEvent) -> c.HostCommand:
    match event:
        case e.Undone(to, _, reshuffle, reason):
            return c.Undo(to, reshuffle, reason)
        case GameCalledOff():
            return c.End()
        case e.SeatHanded(player, bot):
            return c.HandSeat(player, bot)
        case e.DeadlineSet(seconds):
            return c.SetDeadline(checked_deadline(seconds))
        case e.GameResumed():
            return c.Resume()
        case e.GameRestored():
            return c.Restore()
        case e.Reminded(_, stage):
            return c.Remind(stage)
        case e.VotersReminded():
            return c.RemindVoters()
        case e.ClockRestarted():
            return c.RestartClock()
    raise Illegal("No command of the host's begins with that event.")
