"""An audit's findings in words: what was proved, and what was not."""

from engine.phrases import Phrase, all_of, number, phrase, plural, verbatim
from pbem.audit.checks import Audit
from pbem.i18n.voice import IN_ENGLISH, Voice
from pbem.render.screen import wrapped


def verdict(report: Audit, voice: Voice = IN_ENGLISH) -> str:
    lines = [*map(voice, _opening(report))]
    for title, items in _sections(report):
        lines += ["", voice(title), *(f"  - {voice(item)}" for item in items)]
    return "\n".join(wrapped(lines, "    " if report.ok else "  "))


def verdict_in_phrases(report: Audit) -> list[Phrase]:
    return [*_opening(report), *(each for title, items in _sections(report) for each in (title, *items))]


def _opening(report: Audit) -> list[Phrase]:
    if report.ok:
        return [phrase("Audit passed."), verbatim(report.terms)]
    failures = [phrase("FAILED at event {event}: {problem}", event=p.seq, problem=p.problem) for p in report.problems]
    return [*failures, *(phrase("Note: {note}", note=note) for note in report.notes)]


def _sections(report: Audit) -> list[tuple[Phrase, list[Phrase]]]:
    sections = [
        (phrase("Proved:"), _proved(report)),
        (phrase("Not proved:"), _not_proved(report)),
        (phrase("Worth knowing:"), [*map(verbatim, report.notes)]),
    ]
    return [(title, items) for title, items in sections if items and report.ok]


def _proved(report: Audit) -> list[Phrase]:
    proved = [
        phrase(
            "Each of the {events} events is chained to the one before. The last hash is {hash}",
            events=number(report.events),
            hash=report.hash,
        ),
        plural(
            "All {count} command, decided again, give exactly the recorded outcome.",
            "All {count} commands, decided again, give exactly the recorded outcome.",
            report.commands,
        ),
    ]
    if report.verified:
        proved.append(
            plural(
                "The revealed secret matches its commitment, and gives {count} draw as logged.",
                "The revealed secret matches its commitment, and gives {count} draws as logged.",
                report.verified,
            )
        )
    if report.receipts:  # only the command line takes one
        events = all_of(map(str, sorted(report.receipts)))
        proved.append(
            Phrase(f"Your receipt is event {events}, so nothing up to there has changed since it was mailed.")
        )
    return proved


def _not_proved(report: Audit) -> list[Phrase]:
    unproved = []
    if report.unverified:
        unproved.append(
            plural(
                "{count} draw cannot be checked, since no secret is revealed for them.",
                "{count} draws cannot be checked, since no secret is revealed for them.",
                report.unverified,
            )
        )
    if not report.receipts:
        unproved.append(
            # Translators: this and the next are items under "Not proved:".
            phrase("That the whole log was not rewritten or cut short. For that, add --receipt with a mail's hash.")
        )
    trusted = phrase(
        "That the host did not read the deck ahead, that a turn came from its player, or that the clock was right."
    )
    return [*unproved, trusted]
