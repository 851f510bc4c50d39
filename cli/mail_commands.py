"""The mail commands."""

import re
import sys
import time
from collections.abc import Iterable, Sequence

import click

from cli.output import after_storing, complain, json_option, print_json, report_stored, say, warn_of_waiting_mail
from cli.sources import game_argument, open_service
from engine.errors import counted
from pbem.render.overview import Delivery, Finding, status_lines
from pbem.render.screen import wrapped
from pbem.text import printable

_MOST_READ = 64 * 2**20  # past the largest mail that is handled, so that a larger one is known as such
TRY_AGAIN = 75  # EX_TEMPFAIL: the mail server keeps the message


@click.group()
def mail() -> None:
    """Receive, fetch and send mail, and see how it is doing."""


@mail.command()
@click.option("--recipient", metavar="ADDRESS", help="The envelope's recipient, which may hold the reply key.")
@json_option
@click.pass_context
def receive(context: click.Context, recipient: str | None, as_json: bool) -> None:
    """Handle one raw message from standard input.

    Exits 0 whether it was played, refused or ignored, and 75 if it should be delivered again.

    \b
    Examples:
      pbem mail receive < reply.eml
    """
    try:
        handled = open_service().receive(sys.stdin.buffer.read(_MOST_READ), recipient=recipient)
    except Exception as error:  # any other exit code would make the mail server bounce a turn
        complain(str(error))
        context.exit(TRY_AGAIN)
    report_stored(as_json, handled, str(handled))
    warn_of_waiting_mail(handled.mail_problem)


def _report_handled(handled: Sequence[object], as_json: bool) -> None:
    report_stored(as_json, handled, *map(str, handled), f"Took in {counted(len(handled), 'message')}.")
    with after_storing():
        warn_of_waiting_mail(open_service().send_mail().problem)


@mail.command()
@json_option
def fetch(as_json: bool) -> None:
    """Take in new replies by IMAP, and answer them.

    Nothing in the mailbox is flagged, moved or deleted.

    \b
    Examples:
      pbem mail fetch
    """
    _report_handled(open_service().fetch_mail(), as_json)


@mail.command()
@json_option
def retry(as_json: bool) -> None:
    """Handle again the messages that were set aside.

    \b
    Examples:
      pbem mail retry
    """
    _report_handled(open_service().retry_mail(), as_json)


def _report_delivery(delivery: Delivery, as_json: bool) -> None:
    report_stored(as_json, delivery, f"Sent {delivery.sent}, postponed {delivery.postponed}, failed {delivery.failed}.")
    if delivery.problem:
        complain(delivery.problem)
        click.get_current_context().exit(1)


@mail.command()
@json_option
def send(as_json: bool) -> None:
    """Send all waiting mail now.

    \b
    Examples:
      pbem mail send
    """
    _report_delivery(open_service().send_mail(force=True), as_json)


@mail.command()
@click.argument("number", type=click.IntRange(1, 2**62), required=False)
@json_option
def resend(number: int | None, as_json: bool) -> None:
    """Send failed and bounced mail again.

    NUMBER picks one from pbem mail status. If the address itself is wrong, use pbem people move.

    \b
    Examples:
      pbem mail resend
      pbem mail resend 12
    """
    _report_delivery(open_service().resend_mail(number), as_json)


@mail.command()
@json_option
def status(as_json: bool) -> None:
    """Show waiting, failed and bounced mail.

    \b
    Examples:
      pbem mail status
    """
    report = open_service().mail_status()
    if as_json:
        print_json(report)
    else:
        say("\n".join(status_lines(report)))


def print_findings(findings: Iterable[Finding]) -> list[Finding]:
    """Each as it comes, since the check can take a minute."""
    seen = []
    for finding in findings:
        say("\n".join(wrapped([f"{'ok  ' if finding.ok else 'FAIL'} {finding.step}: {finding.message}"], "     ")))
        seen.append(finding)
    return seen


@mail.command()
@click.option(
    "--wait",
    type=click.FloatRange(0, 3600),
    default=60,
    metavar="SECONDS",
    show_default=True,
    help="How long to look for the message.",
)
@json_option
@click.pass_context
def check(context: click.Context, wait: float, as_json: bool) -> None:
    """Test the settings by mailing ourselves.

    \b
    Examples:
      pbem mail check
    """
    checking = open_service().check_mail(wait=wait)
    findings = list(checking) if as_json else print_findings(checking)
    ok = all(finding.ok for finding in findings)
    if as_json:
        print_json({"ok": ok, "findings": findings})
    context.exit(0 if ok else 1)


@mail.command()
@game_argument
def kept(game: str) -> None:
    """Write a game's stored replies to standard output, as an mbox.

    They hold addresses and reply keys: keep them private. Control characters are replaced.

    \b
    Examples:
      pbem mail kept friday > friday.mbox
    """
    for received_at, raw in open_service().kept_mail(game):
        body = re.sub(rb"(?m)^(>*From )", rb">\1", re.sub(rb"\AFrom .*\n", b"", raw.replace(b"\r\n", b"\n")))
        message = f"From pbem {time.asctime(time.gmtime(received_at))}\n".encode() + body.rstrip(b"\n") + b"\n"
        click.echo(printable(message.decode(errors="replace")) if sys.stdout.isatty() else _harmless(message))


def _harmless(message: bytes) -> bytes:
    """A file or a pipe may reach a terminal too. ISO-2022's switches of charset are text, and stay."""
    controls = rb"\x1b(?!\$[@B]|\([BJ])|[\x00-\x08\x0b-\x1a\x1c-\x1f\x7f]|\xc2[\x80-\x9f]"
    directions = rb"\xe2\x80[\xa8-\xae]|\xe2\x81[\xa6-\xa9]"  # U+2028 to U+202E, and U+2066 to U+2069
    return re.sub(controls + b"|" + directions, b"?", message)
