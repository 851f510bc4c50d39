"""The `pbem` command: its groups, and how errors reach the user."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from pbem import Error, __version__
from pbem.text import printable

# Each command's module and its line in --help, so that listing them imports none. A test holds the lines true.
SECTIONS: dict[str, dict[str, tuple[str, str]]] = {
    "Play": {
        "demo": ("demo", "Play against two bots."),
        "new": ("play_commands", "Start a game for 3 to 5 players, and invite them."),
        "open": ("join_commands", "Print a link by which friends join a game."),
        "play": ("play_commands", "Play a turn, or send any other command, for a player."),
        "show": ("play_commands", "Show the board, the standings and the card in hand."),
        "moves": ("play_commands", "List the legal turns for the card in hand."),
        "link": ("web_commands", "Print a link to a game's page, for a seat or to watch."),
    },
    "Look back": {
        "log": ("history_commands", "Tell a game's story, event by event."),
        "replay": ("history_commands", "Go through the turns that are in effect."),
        "audit": ("audit_commands", "Check a game's hashes, rules and shuffle."),
        "export": ("audit_commands", "Write a game's whole log to standard output."),
        "import": ("audit_commands", "Store a game from an export or a score sheet."),
    },
    "Host": {
        "status": ("status_command", "Show whether mail flows, who is awaited, and what needs you."),
        "games": ("host_commands", "List games, newest first, with whose turn it is."),
        "undo": ("history_commands", "Take back the last turn, or return to any turn or event."),
        "end": ("host_commands", "Call a game off, and reveal its secrets."),
        "seat": ("host_commands", "Hand a seat to another address, or to a bot."),
        "deadline": ("host_commands", "Change the time allowed for each turn."),
        "rematch": ("host_commands", "Start a finished game's table again, at once."),
        "people": ("roster_commands", "List persons, their games, and whether mail reaches them."),
        "season": ("season_commands", "Run rounds of games, with a table and a champion."),
        "joins": ("join_commands", "See who has joined by a link, and start or close it."),
        "announce": ("club_commands", "Mail everybody, or a game or a season."),
        "messages": ("club_commands", "Read what players have written to the host."),
        "chat": ("club_commands", "Set or change a game's group chat."),
        "standings": ("host_commands", "Show everybody's games, wins and rating."),
        "forget": ("host_commands", "Erase a person's address and stored mail."),
    },
    "Run the service": {
        "setup": ("setup_command", "Connect pbem to a mailbox, and test it."),
        "mail": ("mail_commands", "Receive, fetch and send mail, and see how it is doing."),
        "tick": ("serve_commands", "Send due reminders and play overdue turns, once."),
        "serve": ("serve_commands", "Fetch, tick and send until stopped."),
        "db": ("db_commands", "Upgrade, back up, restore, move or repair the database."),
    },
    "Make boards": {
        "board": ("board_commands", "Check a board file and draw it."),
        "simulate": ("board_commands", "Let bots play many games, to judge a board."),
    },
    "Shell": {
        "help": ("help_command", "Show the help of pbem, or of one command."),
        "completion": ("completion", "Print the script that completes commands and names."),
    },
}
_MODULES = {name: module for section in SECTIONS.values() for name, (module, _) in section.items()}
# What people try for a command that is in a group.
_ELSEWHERE = {"backup": "db backup FILE", "restore": "db restore FILE"}


class Pbem(click.Group):
    """Imports a command only when it is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        members = vars(import_module(f"cli.{_MODULES[cmd_name]}")).values()
        return next(member for member in members if isinstance(member, click.Command) and member.name == cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in _ELSEWHERE and not ctx.resilient_parsing:
            ctx.fail(f"No such command {args[0]!r}. Use: pbem {_ELSEWHERE[args[0]]}")
        if args[0] not in _MODULES:  # click finds what was probably meant among these
            self.commands = {name: click.Command(name) for name in _MODULES}
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{name:<10}", summary) for name, (_, summary) in commands.items()])

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("PBEM_DEBUG"):
                raise
            raise click.ClickException(printable(describe(error))) from None


def describe(error: Exception) -> str:
    if isinstance(error, Error):
        return str(error)
    if isinstance(error, OSError):
        return f"{f'{error.filename}: ' if error.filename else ''}{error.strerror or error}."
    return f"pbem has a fault ({type(error).__name__}: {error}). Set PBEM_DEBUG=1 to see where."


@click.group(cls=Pbem, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 80})
@click.version_option(__version__, prog_name="pbem")
def pbem() -> None:
    """Play Frustration, a race for the last seat on a plane, by mail.

    \b
    Examples:
      pbem demo
      pbem new friday ann=ann@example.org bob cy=bot
      pbem play friday ann option 1
    """


def main() -> None:
    # Imports make many objects and no garbage. Not collecting them, now or on the way out, saves a quarter of a turn
    # that is mailed through the pipe (1.2 against 1.6 seconds of CPU).
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        pbem(prog_name="pbem")
    finally:
        gc.freeze()
