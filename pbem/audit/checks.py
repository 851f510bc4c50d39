"""Check a log: its hashes, every command against the rules, and every draw against its secret."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import Unreadable, quoted
from engine.events import CardDrawn
from engine.shuffle import dealers_for
from pbem.audit.notes import notes, terms
from pbem.audit.recheck import Recheck
from pbem.errors import Damaged
from pbem.log.entries import Record
from pbem.table.history import History
from pbem.text import one_line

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
    terms: str = ""  # what the host chose at the start

    def fail(self, seq: int, problem: str) -> None:
        self.ok = False
        self.problems.append(Problem(seq, one_line(problem)))
        self.problems.sort(key=lambda found: found.seq)


def read_receipt(text: str) -> str:
    digits = "".join(text.split()).lower()
    if not (SHORTEST_RECEIPT <= len(digits) <= 64 and set(digits) <= set("0123456789abcdef")):
        raise Unreadable(f"{quoted(text)} is not a receipt: copy at least {SHORTEST_RECEIPT} of its 64 hex digits.")
    return digits


def audit(
    records: Sequence[Record], receipts: Iterable[str] = (), secrets: Mapping[str, str] | None = None
) -> tuple[Audit, History]:
    """The findings, and as much of the log as could be replayed. `secrets` are a sheet's, by commitment."""
    report, history = Audit(events=len(records)), History()
    try:
        history.extend(records)
    except Damaged as damage:
        report.fail(damage.seq, damage.problem)
    if not records:
        report.fail(1, "the log has no events.")
    if history.seq:
        report.hash = history.hash
        recheck = Recheck(history)
        try:
            recheck.run(complete=report.ok)
        except Damaged as damage:
            report.fail(damage.seq, damage.problem)
        report.commands = recheck.commands
        _check_draws(history, {**history.table.revealed, **(secrets or {})}, report)
        report.notes, report.terms = [*map(str, notes(history))], str(terms(history))
    for receipt in map(read_receipt, receipts):
        if seq := next((n for n, digest in enumerate(history.hashes, 1) if digest.startswith(receipt)), 0):
            report.receipts.append(seq)
        else:
            report.fail(
                max(1, len(records)),
                f"expected an event with the hash {receipt}, and found none. If that receipt is from this "
                "game's mail, the log has been cut short or rewritten, or this copy is older than the mail.",
            )
    return report, history


def audit_for_players(history: History) -> Audit:
    """With its notes and terms as phrases. `audit` gives plain text, which programs can encode."""
    report, replayed = audit(history.records)
    return replace(report, notes=notes(replayed), terms=terms(replayed)) if replayed.seq else report


def _check_draws(history: History, secrets: dict[str, str], report: Audit) -> None:
    dealers = dealers_for(secrets)
    for entry, before in zip(history.entries[1:], history.positions, strict=False):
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
