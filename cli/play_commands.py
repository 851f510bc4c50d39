"""new, play, show and moves."""

from typing import Any

import click

from cli.output import json_option, page, print_json
from cli.sources import (
    game_argument,
    open_service,
    player_argument,
    print_position,
    print_result,
    read_source,
    source_argument,
)
from cli.terms import note_chat, terms_options
from pbem.render.movelist import move_list


@click.command()
@click.argument("game")
@click.argument("seats", metavar="SEAT...", nargs=-1, required=True)
@terms_options
@json_option
def new(game: str, seats: tuple[str, ...], as_json: bool, **terms: Any) -> None:
    """Start a game for 3 to 5 players, and invite them.

    A SEAT is ann=ann@example.org, ann (no mail) or ann=bot; @ann or mum=@ann seats somebody from pbem people.
    Seats play in the order given.

    \b
    Examples:
      pbem new friday ann=ann@example.org bob cy=bot
      pbem new sprint ann bob cy di --board quick --deadline 36h
    """
    result = open_service().create(game, seats, **terms)
    settings, state, footnotes = open_service().settings, result.state, []
    if state.player:
        footnotes.append(f"\nTo play here: pbem play {state.game} {state.player} option 1")
    if settings.smtp is None and any("@" in seat for seat in seats):
        footnotes.append(f"No smtp is set, so the invitations are in {settings.outbox / 'new'}")
    print_result(result, as_json, footnotes)
    note_chat(terms["chat"])


# Talk may hold words that start with a dash.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@game_argument
@player_argument
@click.argument("words", nargs=-1, required=True)
@click.option("--after", type=int, metavar="SEQ", help="Refuse if the log has moved past this event.")
@json_option
def play(game: str, player: str, words: tuple[str, ...], after: int | None, as_json: bool) -> None:
    """Play a turn, or send any other command, for a player.

    The words are those that work by mail; the word help lists them. The log shows that the host entered them.

    \b
    Examples:
      pbem play friday ann option 1
      pbem play friday ann move C4 obstruct C9
      pbem play friday bob move C4 hinder ann C1
      pbem play friday bob say good luck
      pbem play friday bob help
    """
    if words[0].lower().split()[:1] != ["say"] and (flags := [word for word in words if word.startswith("--")]):
        raise click.NoSuchOption(flags[0])
    print_result(open_service().submit(game, player, " ".join(words), after=after), as_json)


@click.command()
@source_argument
@click.option("--at", type=int, metavar="SEQ", help="Show the game as it stood after this event.")
@json_option
def show(source: str, at: int | None, as_json: bool) -> None:
    """Show the board, the standings and the card in hand.

    SOURCE is a stored game's name, or the path of a game file.

    \b
    Examples:
      pbem show friday
      pbem show friday --at 3 --json
    """
    game = read_source(source)
    print_position(game if at is None else game.at(at), as_json, suggest=at in (None, game.history.seq))


@click.command()
@source_argument
@json_option
def moves(source: str, as_json: bool) -> None:
    """List the legal turns for the card in hand.

    \b
    Examples:
      pbem moves friday
    """
    game = read_source(source)
    if as_json:
        print_json(game.legal_turns())
    else:
        page([move_list(game.history)])
