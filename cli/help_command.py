"""`pbem help`, for those who do not think of --help."""

import click


@click.command("help")
@click.argument("words", metavar="[COMMAND]...", nargs=-1)
@click.pass_context
def help_(context: click.Context, words: tuple[str, ...]) -> None:
    """Show the help of pbem, or of one command.

    \b
    Examples:
      pbem help new
      pbem help db restore
    """
    asked = context.find_root()
    for word in words:
        if not isinstance(asked.command, click.Group):
            break
        name, command, _ = asked.command.resolve_command(asked, [word])
        assert command is not None
        asked = click.Context(command, asked, name)
    click.echo(asked.get_help())
