"""Where things stand."""

import click

from cli.output import json_option, print_json, say
from cli.sources import open_service
from pbem.render.dashboard import dashboard_lines


@click.command()
@json_option
def status(as_json: bool) -> None:
    """Show whether mail flows, who is awaited, and what needs you.

    It changes nothing, and asks no mail server: pbem mail check does that.

    \b
    Examples:
      pbem status
    """
    board = open_service().status()
    if as_json:
        print_json(board)
    else:
        say("\n".join(dashboard_lines(board)))
