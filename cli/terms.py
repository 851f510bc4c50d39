"""The flags that say how a game is to be played. Each is passed to Service under its own name."""

from collections.abc import Callable

import click

from cli.output import complain
from cli.sources import checked_deadline

_OPTIONS = (
    click.option("--seed", help="Choose the shuffle's secret. The players are told that you did."),
    click.option("--board", metavar="FILE", help="A board file, or classic, express, quick or long."),
    click.option(
        "--deadline", metavar="TIME", callback=checked_deadline, help="Time for each turn, such as 3d or 36h."
    ),
    click.option(
        "--mail",
        type=click.Choice(["turns", "all"], case_sensitive=False),
        help="Mail seats only when they are needed, or after every turn.  [default: the mail setting]",
    ),
    click.option(
        "--hints",
        type=click.Choice(["on", "off"], case_sensitive=False),
        default="on",
        callback=lambda _context, _parameter, word: word == "on",
        help="With off, no odds are shown and options are not ranked.",
    ),
    click.option(
        "--language", metavar="CODE", help="For players who have no language yet.  [default: the language setting]"
    ),
    click.option("--chat", metavar="URL", help="Post turns and results to a group chat, by its Apprise URL."),
)


def note_chat(url: str | None) -> None:
    """On standard error, so that whoever writes a script with --json sees it too."""
    if url:
        complain("posts to the chat go out only under pbem serve, or at each pbem tick.", "Note")


def terms_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
