"""What one visitor is shown of a game. Panels are written here, as HTML, so that the script only puts them in place."""

from msgspec import Struct

from engine.cards import card_named
from engine.phrases import Phrase, phrase
from pbem.app import silence
from pbem.app.guard import NONE_SEEN
from pbem.app.runtime import App
from pbem.i18n.voice import Voice
from pbem.log.lineage import offer_seq
from pbem.log.table_events import Said
from pbem.people.guests import Invitation
from pbem.render import drawing, finale, position, story
from pbem.render.news import news as items_after
from pbem.render.news import where_you_stand
from pbem.store import invitations, seats
from pbem.table.flow import halted
from pbem.table.history import History
from pbem.table.rules import MAX_DAYS_AWAY
from pbem.table.undo import turn_at
from pbem.web import drafts, news, pairing
from pbem.web.auth import csrf_token
from pbem.web.game_list import terms_of
from pbem.web.site import Site
from pbem.web.templating import render
from pbem.web.visits import Visit, door_of

PANELS = ("status", "since", "notice", "players", "talk", "log", "seat")
EVENTS_SHOWN = 80
NEWS_SHOWN = 30
TALK_SHOWN = 20
TALK_LETTERS = 3000  # so that long talk cannot make the first load heavy
MOST_ANNOUNCED = 10


class View(Struct, kw_only=True):
    seq: int
    rematch: int  # as in the visit's stamp
    card: int  # with `request`, what a change made from this view is guarded by
    request: int
    title: Phrase
    panels: dict[str, str]
    pieces: dict[str, list[str]]
    holder: int | None  # the seat whose turn it is
    since: int  # the event after which this visitor has news
    scenes: list[news.Scene]
    news: list[Phrase]  # what the page has not shown before, for a screen reader
    said: bool  # whether that has somebody else's talk
    draft: drafts.Draft | None  # if it is this visitor's turn
    suggestions: list[drafts.Button]
    idle: str  # why nothing can be tapped, if so
    zone: str | None  # the player's, if they could have another
    csrf: str
    code_sent: bool


def view_of(site: Site, visit: Visit, history: History, voice: Voice, after: int | None) -> View:
    """`after` is the event that the page has shown last."""
    app, game, player, request = site.app, history.position, visit.player, history.table.request
    mine, hints = player is not None and history.awaited() == player, history.created.hints
    substitutes = app.database.glance(lambda tx: seats.substitutes(tx, visit.game.id))
    since, heading = news.last_seen(history, player), _heading(history, player, substitutes)
    after = since if after is None or after > history.seq else after
    items = items_after(history, since, player)
    fresh = items if after == since else items_after(history, after, player)
    facts = _facts(site, visit, history, substitutes) | {"heading": heading, "mine": mine}
    lines = news.in_brief(history, items[-NEWS_SHOWN:], player)
    facts |= {"lines": lines, "left_out": len(items) > NEWS_SHOWN, "since": since}
    return View(
        seq=history.seq,
        rematch=visit.stamp.rematch,
        card=offer_seq(history),
        request=request.seq if request else NONE_SEEN,
        title=phrase("{title} - Frustration: {game}", title=heading, game=visit.game.name),
        panels={name: render(f"panels/{name}.html", voice, **facts) for name in PANELS},
        pieces=drawing.pieces(game),
        holder=None if game.over else game.seat,
        since=since,
        scenes=news.scenes(history, min(after, since)),
        news=[*(item.text for item in fresh[-MOST_ANNOUNCED:]), heading],
        said=any(isinstance(item.entry.event, Said) and item.entry.event.player != player for item in fresh),
        draft=drafts.draft_of(game, None, hints) if mine else None,
        suggestions=drafts.suggested(game, app.options(visit.game.id, history), hints) if mine else [],
        idle=_why_idle(history, player),
        zone=(visit.zone or "UTC") if visit.address else None,
        csrf=csrf_token(visit.browser),
        code_sent=_code_sent(app, visit),
    )


def _heading(history: History, player: str | None, substitutes: dict[str, str]) -> Phrase:
    game = history.position
    name = {token: substitutes.get(token, token) for token in game.players}
    if player and position.has_won(history, player):
        return phrase("You won, {player}", player=name[player])
    if game.winner:
        return phrase("{player} won", player=name[game.winner])
    if game.called_off or halted(history):
        return phrase("Called off") if game.called_off else phrase("Play has stopped")
    if player and history.awaited() == player:
        return phrase("Your turn, {player}", player=name[player])
    return phrase("{player}'s turn", player=game.player)


def _why_idle(history: History, player: str | None) -> str:
    game = history.position
    if game.over or halted(history):
        return position.headline(history, player)
    if player is None:
        return phrase("You are watching. It is {player}'s turn.", player=game.player)
    if not history.table.seats[player].person:
        return phrase("A bot is playing your seat.")
    return phrase("It is {player}'s turn. This page will show when it is yours.", player=game.player)


def _facts(site: Site, visit: Visit, history: History, substitutes: dict[str, str]) -> dict[str, object]:
    app, game, table, now, player = site.app, history.position, history.table, site.app.now(), visit.player
    request, seat = table.request, table.seats[player] if player else None
    rematch = _rematch(app, visit) if game.over and visit.stamp.rematch else None
    own_name = player and substitutes.get(player, player)  # under which a rematch seats them
    log = news.log_after(history, max(0, history.seq - EVENTS_SHOWN), player)
    return {
        "visit": visit,
        "here": site.path_of(visit.door),
        "demo": site.demo,
        "player": player,
        "seat": seat,
        "seated": seat is not None and not (seat.bot or seat.resigned),
        "seats": table.seats,
        "game": game,
        "now": now,
        "labels": position.labels(game.players),
        "standings": position.standings(history, now),
        "where_you_stand": where_you_stand(game, player) if player and not game.over else None,
        "deadline": app.database.glance(lambda tx: silence.kept_deadline(app, tx, visit.game.id, history)),
        "odds": position.odds(game, player) if history.created.hints else [],
        "undrawn": [(card_named(name).title, copies) for name, copies in sorted(game.undrawn().items())],
        "request": request,
        "undo_details": story.undo_details(history, history.entries[request.seq - 1], player) if request else [],
        "undo_turn": request and turn_at(history, request.to),
        "voters": table.awaited_voters(now),
        "story": finale.story(history, player) if game.over else [],
        "talk": news.talk(history, TALK_SHOWN, TALK_LETTERS),
        "log": [item for item in log if not isinstance(item.entry.event, Said)],
        "rematch": rematch,
        "terms": rematch and app.database.glance(lambda tx: terms_of(tx, rematch)),
        "rematch_page": site.path_of(door_of(rematch.game, own_name or "")) if rematch and rematch.game else None,
        "own_name": own_name,
        "substitutes": substitutes,
        "may_invite": app.settings.invite != "nobody",
        "MAX_DAYS_AWAY": MAX_DAYS_AWAY,
    }


def _rematch(app: App, visit: Visit) -> Invitation | None:
    return app.database.glance(lambda tx: invitations.rematch_of(tx, visit.game.id, lock=False))


def _code_sent(app: App, visit: Visit) -> bool:
    if visit.paired or not visit.address:
        return False
    asker = pairing.Asker(visit.browser, visit.address, door=visit.door)
    return bool(app.database.glance(lambda tx: pairing.live_codes(tx, asker, app.now())))
