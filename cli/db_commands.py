"""The database commands."""

from pathlib import Path

import click

from cli.output import complain, json_option, progress, report_stored, warn_of_waiting_mail
from cli.sources import open_service
from engine.errors import counted
from pbem import Damaged, NotFound, Service
from pbem.render.restored import Restored, restored_lines
from pbem.times import friendly, from_iso


@click.group()
def db() -> None:
    """Upgrade, back up, restore, move or repair the database."""


@db.command()
@json_option
def upgrade(as_json: bool) -> None:
    """Bring the schema up to date, after a backup.

    Every command does this when needed; run it to choose the moment.

    \b
    Examples:
      pbem db upgrade
    """
    storage = open_service().storage
    saved = storage.upgrade_backup and str(storage.upgrade_backup)
    text = f"{storage.name} is up to date (schema {storage.revision})."
    report_stored(as_json, {"revision": storage.revision, "backup": saved}, text)


@db.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@json_option
def backup(file: Path, as_json: bool) -> None:
    """Copy everything to a SQLite file, while games go on.

    It holds addresses, keys and sealed secrets, but not the settings: keep a copy of config.yaml too. To go back to it,
    use pbem db restore.

    \b
    Examples:
      pbem db backup pbem-backup.db
    """
    service = open_service()
    games = service.backup(file)
    report_stored(
        as_json,
        {"games": games, "file": str(file)},
        f"Backed up {counted(games, 'game')} to {file}.",
        f"The settings are not in it: keep a copy of {service.settings.home / 'config.yaml'} too.",
    )


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@json_option
def restore(file: Path, yes: bool, as_json: bool) -> None:
    """Go back to a backup, and tell each table where its game stands.

    Stop pbem serve first. The file is checked, and the database that it replaces is kept in the home folder. Whoever
    has since said stop, moved, gone away or been forgotten stays so, and seats stay handed over. Every clock starts
    again, and undrawn cards are reshuffled.

    \b
    Examples:
      pbem db restore pbem-backup.db
    """
    report = Service.restore_home(file, confirm=None if yes else _confirm_restore, via="cli")
    report_stored(as_json, report, *restored_lines(report))
    warn_of_waiting_mail(report.mail_problem)


def _confirm_restore(found: Restored) -> None:
    made = f", as of {friendly(from_iso(found.made_at))}" if found.made_at else ""
    question = (
        f"The backup is sound, and holds {counted(found.games, 'game')}{made}.\n"
        f"Replace {found.database} with it? All that was played since will be taken back"
    )
    try:
        click.confirm(question, abort=True, err=True)
    except click.Abort:
        raise click.ClickException("Nothing was changed. To restore without being asked, add --yes.") from None


@db.command()
@click.argument("url")
@json_option
def move(url: str, as_json: bool) -> None:
    """Copy everything to an empty database, such as PostgreSQL.

    Stop pbem serve first. Mails already sent keep working, and the old database is left as it is.

    \b
    Examples:
      pbem db move postgresql://pbem@localhost/pbem
    """
    target, games = open_service().move(url)
    text = f"Copied {counted(games, 'game')} to {target}. Now make that URL your db setting."
    report_stored(as_json, {"games": games}, text)


@db.command()
@json_option
@click.pass_context
def rebuild(context: click.Context, as_json: bool) -> None:
    """Rebuild the games list, clocks and standings from the logs.

    \b
    Examples:
      pbem db rebuild
    """
    service = open_service()
    names, damaged = service.names(), []
    with progress(len(names), "Rebuilding") as advance:
        for name in names:
            try:
                service.rebuild(name)
            except (Damaged, NotFound) as error:
                complain(f"{name}: {error}")
                damaged.append(name)
            advance(1)
    done = len(names) - len(damaged)
    report_stored(as_json, {"games": done, "damaged": damaged}, f"Rebuilt {counted(done, 'game')}.")
    context.exit(1 if damaged else 0)
