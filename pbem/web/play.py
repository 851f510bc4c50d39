"""Do what a page asks. Its buttons and its box for typing all send words of the strict language."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.commands import Turn
from engine.decide import require_turn, resolve
from engine.errors import Illegal, Refused, listed
from engine.notation import read_turn
from engine.words import split
from pbem.app import accounts as people
from pbem.app import invitations as invites
from pbem.app import links
from pbem.app.act import act
from pbem.app.change import Actor
from pbem.app.guard import Guard
from pbem.app.runtime import App
from pbem.language import personal
from pbem.language.strict import read_words, verb_of
from pbem.mail.inbound import inviting, ready_made, stopping
from pbem.render.answers import answer_in_text
from pbem.table import requests as c
from pbem.table.history import History
from pbem.table.message import Message
from pbem.table.rules import require_occupied
from pbem.table.submission import turn_meant
from pbem.web import pairing, tapping
from pbem.web.visits import Visit, require_still_paired


class PageCommand(Struct, frozen=True):
    words: str
    card: int  # as the page's view gave them
    request: int
    new_code: bool = False


class Unpaired(Struct, frozen=True):
    """The wish waits for a code."""

    problem: str | None  # why none was mailed
    turn: str | None
    mailto: str | None


class Outcome(Struct, omit_defaults=True):
    stored: bool = False  # whether there may be news for pages, or mail to send
    said: str = ""
    answer: str = ""  # to a question, laid out for a fixed width
    preview: str | None = None
    unpaired: Unpaired | None = None
    go_to: str | None = None  # another game's page


def _player(visit: Visit) -> str:
    if visit.player is None:
        raise Refused("This link is for watching. To play, open the link in your own mail.")
    return visit.player


def _require_card(history: History, player: str, guard: Guard) -> None:
    guard.admit(history, player, Message(turns=[c.PickOption(1)]))
    require_turn(history.position, player)


def draft(app: App, visit: Visit, card: int, words: str, square: str | None, token: str | None) -> tapping.Draft:
    """The turn that `words` begin, after a tap on `square`. It changes nothing."""
    history = app.history(visit.game.id)
    game, hints = history.position, history.created.hints
    _require_card(history, _player(visit), Guard(card=card, seen_in="page"))
    chosen = read_turn(split(words), game.players) if words else None
    so_far = tapping.draft_of(game, chosen, hints)  # which refuses words that begin no legal turn
    try:
        return tapping.draft_of(game, tapping.tap(game, chosen, square, token), hints) if square else so_far
    except Illegal as refusal:
        return replace(so_far, refusal=str(refusal))


def is_costly(wish: PageCommand) -> bool:
    """Whether it may ask for something made from the whole log."""
    return not {"log", "export", "audit", "replay"}.isdisjoint(word.rstrip(":") for word in split(wish.words))


def obey(app: App, visit: Visit, wish: PageCommand, *, demo: bool) -> Outcome:
    player, history = _player(visit), app.history(visit.game.id)
    holds = None if demo else partial(require_still_paired, visit, app.now())
    guard = Guard(card=wish.card, request=wish.request, seen_in="page", holds=holds)
    require_occupied(history.table, player)
    errand = None if verb_of(wish.words) else personal.request_in(wish.words)
    if errand == personal.Errand("rematch"):
        return _rematch(app, visit, wish, history, demo)
    if errand:
        raise Refused(f'That works only by mail: reply to any of your mails with "{errand}".')
    message = read_words(wish.words, history.players)
    message.zone = visit.zone or "UTC"
    if message.questions:
        return _answer(app, visit, history, message, guard)
    if not (visit.paired or demo):
        turn = _whole_turn(app, visit, history, message.turns[0], guard) if message.turns else None
        return _ask_for_code(app, visit, wish, turn)
    change = act(app, visit.game, Actor("web", player), message, guard)
    if change.refusals:
        raise change.refusals[0]
    absence = next((command for command in message.commands if isinstance(command, c.Away | c.Back)), None)
    others = people.tell_other_games(app, visit.game.id, player, absence, "web") if absence else []
    return Outcome(stored=True, said=f"That holds in {listed([visit.game.name, *others], 'and')}." if others else "")


def _rematch(app: App, visit: Visit, wish: PageCommand, history: History, demo: bool) -> Outcome:
    player = _player(visit)
    if not history.position.over:
        raise Refused("This game is still going. Ask for a rematch when it is over.")
    if demo:
        new = invites.rematch_now(app, visit.game, "web")
        return Outcome(stored=True, go_to=links.link_to(app, new.game.name, player))
    if not visit.paired:
        return _ask_for_code(app, visit, wish, None)
    said = inviting.ask_rematch(app, visit.game, player)
    return Outcome(stored=True, said=said)


def _whole_turn(app: App, visit: Visit, history: History, wanted: Turn | c.PickOption, guard: Guard) -> str:
    _require_card(history, _player(visit), guard)
    options = partial(app.options, visit.game.id, history)
    return str(resolve(history.position, turn_meant(history.position, wanted, options))[0])


def _answer(app: App, visit: Visit, history: History, message: Message, guard: Guard) -> Outcome:
    if len(message) > 1:
        raise Refused("Ask one thing at a time.")
    if isinstance(question := message.questions[0], c.Preview):
        return Outcome(preview=_whole_turn(app, visit, history, question.turn, guard))
    options = partial(app.options, visit.game.id, history)
    return Outcome(answer=answer_in_text(visit.game.name, history, [question], options, app.now()))


def _ask_for_code(app: App, visit: Visit, wish: PageCommand, turn: str | None) -> Outcome:
    player, game, problem = _player(visit), visit.game.name, None
    assert visit.browser is not None
    if visit.address is None:
        raise Refused(f"No mail goes to {player}'s seat, so no code can be sent. The host can give it an address.")
    try:
        pairing.mail_code(app, visit.browser, game, player, visit.address, again=wish.new_code)
    except pairing.TooManyCodes as refusal:
        problem = str(refusal)
    mailto = turn and ready_made.mailto(app.settings, game, wish.card, turn)
    return Outcome(stored=problem is None, unpaired=Unpaired(problem, turn, mailto))


def stop_mail(app: App, address: str) -> None:
    stopping.stop(app, address)
