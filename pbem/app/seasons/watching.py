"""A season's page, and the links to it and from it. They only show."""

from pbem.app import links
from pbem.app.runtime import App
from pbem.app.seasons import results
from pbem.i18n.voice import Voice
from pbem.render.season_page import season_page
from pbem.seasons.season import Season
from pbem.settings import Settings
from pbem.store import season_games
from pbem.store.database import Transaction


def page(app: App, season: Season, language: str | None, here: str | None = None) -> str:
    """`here` is the page's own path, if it is being served, and so can lead to its games."""
    for _ in results.write_stories(app, season.id):
        pass
    state, stories = app.database.read(
        lambda tx: (season_games.state(tx, season.id), season_games.stories(tx, season.id))
    )
    return season_page(state, stories, Voice(language or season.terms.game.language or app.settings.language), here)


def is_live(tx: Transaction, season: Season, now: int) -> bool:
    """Its link lasts as long as any other, counted from the end of its last game."""
    return not season.over or now < season_games.last_played(tx, season.id) + links.LINK_SECONDS


def link(settings: Settings, season: Season) -> str | None:
    """None if the page is off."""
    return f"{links.site_of(settings)}/season/{season.watch}" if settings.public_url or settings.web else None


def game_link(app: App, season: Season, game: int) -> str:
    """The same as the season's page leads to. It writes, so call it outside any transaction."""
    return f"{links.site_of(app.settings)}/play/{links.shared_token(app, game, season.watch)}"
