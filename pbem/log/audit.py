"""Check a log: its hashes, every command against the rules, and every draw against its secret."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from engine.commands import ShuffleDeck
from engine.errors import Error, Illegal, Unreadable, counted, quoted
from engine.events import CardDrawn, DeckShuffled, GameCalledOff
from engine.setup import check_setup
from engine.shuffle import Dealer, commitment
from engine.state import State
from pbem.errors import Damaged
from pbem.log.entries import HOST, AnyEvent, Entry, encode
from pbem.log.history import History, Record
from pbem.table import commands as c
from pbem.table import events as e
from pbem.table.decide import Decision, decide_for_host, decide_for_player
from pbem.table.flow import follow_up
from pbem.table.language import RESERVED, read_line
from pbem.text import UNSAFE, one_line
from pbem.times import HOUR, LONGEST_DEADLINE, from_iso, iso

SHORTEST_RECEIPT = 12


class Problem(Struct, frozen=True):
    seq: int
    problem: str


class Audit(Struct):
    """`ok`, `problems` and `unverified` are the fixed JSON keys."""

    ok: bool = True
    problems: list[Problem] = []
    unverified: int = 0  # draws whose secret is not revealed
    verified: int = 0
    events: int = 0
    commands: int = 0
    hash: str = ""
    receipts: list[int] = []  # the event that each good receipt names
    notes: list[str] = []  # what the host did that players should know of

    def fail(self, seq: int, problem: str) -> None:
        self.ok = False
        self.problems.append(Problem(seq, one_line(problem)))
        self.problems.sort(key=lambda found: found.seq)


def read_receipt(text: str) -> str:
    digits = "".join(text.split()).lower()
    if not (SHORTEST_RECEIPT <= len(digits) <= 64 and set(digits) <= set("0123456789abcdef")):
        raise Unreadable(f"{quoted(text)} is not a receipt: copy at least {SHORTEST_RECEIPT} of its 64 hex digits.")
    return digits


def audit(records: Sequence[Record], receipts: Iterable[str] = ()) -> tuple[Audit, History]:
    """The findings, and as much of the log as could be replayed."""
    report, history = Audit(events=len(records)), History()
    try:
        history.extend(records)
    except Damaged as damage:
        report.fail(damage.seq, damage.problem)
    if not records:
        report.fail(1, "the log has no events.")
    if history.seq:
        report.hash = history.hash
        try:
            _Recheck(history, report).run(complete=report.ok)
        except Damaged as damage:
            report.fail(damage.seq, damage.problem)
        _check_draws(history, report)
        report.notes = _notes(history)
    for receipt in map(read_receipt, receipts):
        if seq := next((n for n, (_, digest) in enumerate(history.records, 1) if digest.startswith(receipt)), 0):
            report.receipts.append(seq)
        else:
            report.fail(
                max(1, len(records)),
                f"expected an event with the hash {receipt}, and found none. If that receipt is from this "
                "game's mail, the log has been cut short or rewritten, or this copy is older than the mail.",
            )
    return report, history


class _Recheck:
    """Builds the log again from its commands. It is also the deck, dealing whatever the log says was dealt."""

    def __init__(self, recorded: History, report: Audit) -> None:
        self.recorded, self.report = recorded, report
        self.rebuilt = recorded.until(1)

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
        return entry.event.secrets

    def run(self, complete: bool) -> None:
        """Raises Damaged at the first event that should not be as it is."""
        entry: Entry | None = self.recorded.entries[0]
        while entry is not None:
            try:
                now = _time_of(entry)
                if entry.seq == 1:
                    _check_creation(self.recorded)
                else:
                    self._command(entry, now)
                self.report.commands += 1
                while events := follow_up(self.rebuilt, self, now):
                    self._match(events, entry, opens=False)
            except Damaged:
                raise
            except (Error, LookupError) as error:
                if not complete and self._upcoming() is None:
                    return
                begun = entry.seq == 1 == self.rebuilt.seq and not self.report.commands
                seq = 1 if begun else min(self.rebuilt.seq + 1, self.recorded.seq)
                raise Damaged(seq, str(error) if isinstance(error, Error) else "it names an unknown player.") from None
            entry = self._upcoming()

    def _command(self, entry: Entry, now: int) -> None:
        if entry.by is None or entry.via is None or entry.command is None:
            raise self._expect("a command")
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
            return decide_for_host(self.rebuilt, _host_command(entry.event))
        command = read_line(entry.command, self.rebuilt.game.game.players)
        if isinstance(command, c.PickOption | c.Question | c.Preview):
            raise Illegal("That is never logged.")
        return decide_for_player(self.rebuilt, entry.by, entry.via, command, now)

    def _match(self, events: Sequence[AnyEvent], command: Entry, opens: bool) -> None:
        for event in events:
            entry = self._upcoming()
            if entry is None or entry.event != event:
                raise self._expect(encode(event))
            if not opens and (entry.by, entry.via, entry.command, entry.at) != (None, None, None, command.at):
                raise Illegal(f"expected it to follow from event {command.seq}, but found another cause or time.")
            if UNSAFE.search(text := self.recorded.records[entry.seq - 1][0]) or "\n" in text:
                raise Illegal("expected one line of printable text, but found control characters.")
            self.rebuilt.extend([self.recorded.records[entry.seq - 1]])
            opens = False


def _time_of(entry: Entry) -> int:
    now = from_iso(entry.at)
    if iso(now) != entry.at:
        raise Illegal(f"expected a time written as {iso(now)}, but found {quoted(entry.at)}.")
    return now


def _check_deadline(seconds: int | None) -> int | None:
    if seconds is not None and not HOUR <= seconds <= LONGEST_DEADLINE:
        raise Illegal(f"expected a deadline of an hour to a year, but found {seconds} seconds.")
    return seconds


def _check_creation(history: History) -> None:
    entry, created = history.entries[0], history.created
    check_setup(created.game, RESERVED)
    _check_deadline(created.deadline)
    if (entry.by, entry.command) != (HOST, "new") or not set(created.bots) <= set(created.game.players):
        raise Illegal("expected the host's command, new, seating only this game's players.")
    if created.dealt_by_hand and entry.via != "import":
        raise Illegal("expected a shuffle, since only a score sheet's cards are dealt by hand.")


def _host_command(event: AnyEvent) -> c.HostCommand:
    match event:
        case e.Undone(to, _, reshuffle, reason):
            return c.Undo(to, reshuffle, reason)
        case GameCalledOff():
            return c.End()
        case e.SeatHanded(player, bot):
            return c.HandSeat(player, bot)
        case e.DeadlineSet(seconds):
            return c.SetDeadline(_check_deadline(seconds))
        case e.GameResumed():
            return c.Resume()
        case e.Reminded(_, stage):
            return c.Remind(stage)
    raise Illegal("No command of the host's begins with that event.")


def _check_draws(history: History, report: Audit) -> None:
    dealers = {digest: Dealer(secret) for digest, secret in history.table.revealed.items()}
    for entry, before in zip(history.entries[1:], history.games, strict=False):
        if not isinstance(entry.event, CardDrawn):
            continue
        dealer = dealers.get(before.shuffle.commitment) if before.shuffle else None
        if dealer is None:
            report.unverified += 1
        elif (card := dealer.next_card(before)) == entry.event.card:
            report.verified += 1
        else:
            report.fail(entry.seq, f'expected the shuffle\'s next card, "{card}", but found "{entry.event.card}".')
            return


def _notes(history: History) -> list[str]:
    entries, notes = history.entries, []
    if history.created.dealt_by_hand:
        notes.append("The game began on a score sheet with no seed, so those cards can never be checked.")
    if any(isinstance(entry.event, DeckShuffled) and entry.event.chosen_by_host for entry in entries):
        notes.append("The host chose the shuffle's secret, and so knew the order of the cards.")
    if resumed := [str(entry.seq) for entry in entries if isinstance(entry.event, e.GameResumed)]:
        notes.append(
            f"The game was taken up from a file at event {', '.join(resumed)}, with a new shuffle. "
            "Secrets sealed before then are never revealed here."
        )
    if entered := sum(entry.by != HOST and entry.via in ("cli", "api") for entry in entries):
        notes.append(f"The host entered {counted(entered, 'command')} for players.")
    if undos := sum(entry.by == HOST and isinstance(entry.event, e.Undone) for entry in entries):
        notes.append(f"The host undid play {counted(undos, 'time')}.")
    return notes
