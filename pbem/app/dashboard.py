"""Gather what `pbem status` shows."""

from collections.abc import Callable, Iterator

from engine.errors import counted, listed
from pbem.app import chat_posts, host_messages, overviews
from pbem.app.joining import hosting as joining
from pbem.app.runtime import App
from pbem.app.seasons import hosting
from pbem.render.dashboard import GAMES_SHOWN, Dashboard, Need
from pbem.render.overview import Status
from pbem.settings import Settings
from pbem.store import listing
from pbem.store.database import Transaction
from pbem.store.serving import is_served
from pbem.times import HOUR, from_iso

# Each gives the lines under its title. One with no lines is left out.
SECTIONS: dict[str, Callable[[App, Transaction], list[str]]] = {
    "Seasons": hosting.status_lines,
    "Join links (pbem joins)": joining.status_lines,
    "Messages for you (pbem messages)": host_messages.status_lines,
}

_KEEP_RUNNING = "Start pbem serve, or run pbem tick from cron."
_COPIED_IN = Need(
    "backup", "This database is a backup.", "The next tick, serve or turn restarts its clocks and reshuffles its games."
)


def dashboard(app: App, mail: Status) -> Dashboard:
    """It changes nothing, and asks no mail server."""
    settings, now, serving = app.settings, app.now(), is_served(app.database)
    without_imap = "LMTP" if settings.lmtp else "pbem mail receive"

    def read(tx: Transaction) -> Dashboard:
        return Dashboard(
            serving=serving,
            mail_in=f"IMAP, {settings.imap.host}" if settings.imap else without_imap,
            mail_out=f"SMTP, {settings.smtp.host}" if settings.smtp else f"files in {settings.outbox}",
            mail=mail,
            in_play=listing.count(tx, now, "active"),
            awaited=overviews.longest_waiting(app, tx, GAMES_SHOWN),
            needs=[
                *([_COPIED_IN] if app.is_backup() else []),
                *_intake_needs(settings, mail, serving, now),
                *_sending_needs(settings, mail),
                *_game_needs(app, tx),
                *joining.needs(tx, now),
                *chat_posts.needs(tx, now),
                *host_messages.needs(tx),
            ],
            sections={title: lines for title, section in SECTIONS.items() if (lines := section(app, tx))},
        )

    return app.database.read(read)


def _intake_needs(settings: Settings, mail: Status, serving: bool, now: int) -> Iterator[Need]:
    unfetched = settings.imap and (mail.fetched_at is None or from_iso(mail.fetched_at) < now - HOUR)
    if settings.imap and mail.fetch_error:
        yield Need("fetching", f"Fetching fails, so every clock waits. {mail.fetch_error}", "See pbem mail check.")
    elif unfetched and not serving:
        yield Need("idle", "No replies have been fetched in the last hour.", _KEEP_RUNNING)
    if settings.lmtp and not serving:
        yield Need("idle", "No replies can arrive by LMTP.", "Start pbem serve.")
    if mail.set_aside:
        count = counted(len(mail.set_aside), "message")
        yield Need("set_aside", f"{count} could not be handled. {mail.set_aside[-1].reason}", "See pbem mail status.")


def _sending_needs(settings: Settings, mail: Status) -> Iterator[Need]:
    if waiting := [trouble for trouble in mail.undelivered if trouble.next_try]:
        problem = f"{counted(len(waiting), 'mail')} could not be sent yet, and will be tried again. {waiting[0].reason}"
        yield Need("undelivered", problem, "See pbem mail status.")
    if given_up := [trouble for trouble in mail.undelivered if not trouble.next_try]:
        whom = listed(dict.fromkeys(trouble.recipient for trouble in given_up), "and", 3)
        yield Need("undelivered", f"Mail is not reaching {whom}.", "See pbem mail status.")
    if mail.sent and not settings.smtp:
        yield Need("setup", "Mail is only written to files, since no mail server is set.", "Run pbem setup.")


def _game_needs(app: App, tx: Transaction) -> Iterator[Need]:
    if names := [game.game for game in overviews.page(app, tx, "stalled")]:
        yield Need("stalled", f"Stalled: {listed(names, 'and', 4)}.", "See pbem games --stalled.")
