"""The host's overview, and what only the host can do to a game."""

from typing import Literal

import click

from cli.output import json_option, page, print_json, report_stored, say, warn_of_waiting_mail
from cli.sources import (
    checked_deadline,
    game_argument,
    open_service,
    player_argument,
    print_result,
)
from engine.errors import counted
from engine.words import fold
from pbem.render.overview import overview_lines
from pbem.render.people_lists import standings_lines

PAGE_SIZE = 50


@click.command()
@click.option("--active", is_flag=True, help="Only games in play.")
@click.option("--finished", is_flag=True, help="Only games won or called off.")
@click.option("--stalled", is_flag=True, help="Only games idle for a week, overdue, or whose mail is stuck.")
@click.option("--player", metavar="NAME", help="Only this player's games, by name or address.")
@click.option(
    "--page", "number", type=click.IntRange(1, 10**6), help=f"Which {PAGE_SIZE} games. With --json, the default is all."
)
@json_option
def games(active: bool, finished: bool, stalled: bool, player: str | None, number: int | None, as_json: bool) -> None:
    """List games, newest first, with whose turn it is.

    \b
    Examples:
      pbem games
      pbem games --stalled
      pbem games --player ann@example.org --json
    """
    if finished and (active or stalled):
        raise click.UsageError("A finished game is neither active nor stalled: give one of these filters.")
    only: Literal["stalled", "active", "finished"] | None = (
        "stalled" if stalled else "active" if active else "finished" if finished else None
    )
    limit, offset = None if as_json and number is None else PAGE_SIZE + 1, PAGE_SIZE * ((number or 1) - 1)
    rows = open_service().games(only=only, player=player, limit=limit, offset=offset)
    if as_json:
        print_json(rows if limit is None else rows[:PAGE_SIZE])
    elif not rows:
        say(
            "No games match." if only or player or number else "No games yet. Start one: pbem new friday ann bob cy=bot"
        )
    else:
        more = [f"For more, add --page {(number or 1) + 1}"] if len(rows) > PAGE_SIZE else []
        page([*overview_lines(rows[:PAGE_SIZE]), *more])


@click.command()
@game_argument
@json_option
def end(game: str, as_json: bool) -> None:
    """Call a game off, and reveal its secrets.

    \b
    Examples:
      pbem end friday
    """
    print_result(open_service().end(game), as_json)


@click.command()
@game_argument
@player_argument
@click.argument("address")
@json_option
def seat(game: str, player: str, address: str, as_json: bool) -> None:
    """Hand a seat to another address, or to a bot.

    ADDRESS may also be @name for a known person, bot, or none for no mail. The former holder is told, and their mails
    stop working. NAME=ADDRESS seats a substitute, who plays that token and is credited under her own name.
    This changes one game: for somebody's new address, use pbem people move.

    \b
    Examples:
      pbem seat friday bob bob@example.org
      pbem seat friday bob Nina=nina@example.org
      pbem seat friday bob bot
    """
    name = address.partition("=")[0].strip() if "=" in address else None
    notes = [f"\n{name} now plays {player}'s token."] if name and fold(name) != fold(player) else []
    print_result(open_service().seat(game, player, address), as_json, notes)


@click.command()
@game_argument
@click.argument("time", callback=checked_deadline)
@json_option
def deadline(game: str, time: str, as_json: bool) -> None:
    """Change the time allowed for each turn.

    TIME is such as 3d or 36h, or off. The current player's clock starts again.

    \b
    Examples:
      pbem deadline friday 5d
    """
    result = open_service().set_deadline(game, time)
    report_stored(as_json, result.state, f"The deadline of {result.state.game} is now {time}.")
    warn_of_waiting_mail(result.mail_problem)


@click.command()
@click.argument("address")
@json_option
def forget(address: str, as_json: bool) -> None:
    """Erase a person's address and stored mail.

    Logs hold neither, so every audit still passes. Bots take their seats, and the games go on.

    \b
    Examples:
      pbem forget ann@example.org
    """
    service = open_service()
    seats, messages = service.forget(address)
    files = [str(file) for file in service.files_holding(address)]
    left = ["These files still hold it. Delete them once you can do without them:", *(f"  {file}" for file in files)]
    report_stored(
        as_json,
        {"seats": seats, "messages": messages, "files": files},
        f"Erased that address from {counted(seats, 'seat')}, with {counted(messages, 'stored message')}.",
        *(left if files else []),
        "Your own backups, your mailbox and table talk are not touched.",
        "Bots play those seats. To refill a seat, use pbem seat.",
    )


@click.command()
@game_argument
@json_option
def rematch(game: str, as_json: bool) -> None:
    """Start a finished game's table again, at once.

    It has the same board and deadline, and the next player goes first. A bot plays for anybody who has declined a
    rematch by mail, or has stopped their mail.

    \b
    Examples:
      pbem rematch friday
    """
    result = open_service().rematch(game)
    print_result(result, as_json, [f"The rematch is called {result.state.game}."])


@click.command()
@click.option("--player", metavar="NAME", help="Only those whom this player has played with, by name or address.")
@json_option
def standings(player: str | None, as_json: bool) -> None:
    """Show everybody's games, wins and rating.

    Imported and called-off games do not count.

    \b
    Examples:
      pbem standings
      pbem standings --player ann --json
    """
    rows = open_service().standings(player=player)
    if as_json:
        print_json(rows)
    elif rows:
        page(standings_lines(rows))
    else:
        say("No standings yet: they begin once a game is won.")
