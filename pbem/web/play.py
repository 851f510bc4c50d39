"""Do what a page asks. Its buttons and its box for typing all send words of the strict language."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.decide import require_turn
from engine.errors import Illegal, Refused
from engine.notation import read_turn
from engine.phrases import phrase, sentences
from engine.words import split
from pbem.app import links, rematch, tapped
from pbem.app.guard import Guard
from pbem.app.handle import handle
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.language.strict import read_words
from pbem.people import commands as p
from pbem.people.questions import Step
from pbem.render.answers import answer_in_text
from pbem.store import persons
from pbem.table import requests as c
from pbem.table.history import History
from pbem.table.rules import require_occupied
from pbem.table.submission import whole_turn
from pbem.web import pairing, tapping
from pbem.web.visits import Visit, require_still_paired

# The rest answer with lists or need proof from the mailbox, so they belong to mail.
_ON_THE_PAGE = (c.Request, p.Rematch, p.SetZone, p.SetLanguage, p.TellHost)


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
    guard.require_card(history, player)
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
    commands = list[Step]()
    for command in read_words(wish.words, history.players):
        if not isinstance(command, _ON_THE_PAGE):
            raise Refused(
                phrase("That works only by mail: reply to any of your mails with `{words}`.", words=str(command))
            )
        commands.append(command)
    if questions := [command for command in commands if isinstance(command, c.Question | c.Preview)]:
        if len(commands) > 1:
            raise Refused(phrase("Ask one thing at a time."))
        return _answer(app, visit, history, questions[0], guard)
    if any(isinstance(command, p.Rematch) for command in commands):
        if not history.position.over:
            raise Refused(phrase("This game is still going. Ask for a rematch when it is over."))
        if demo:
            new = rematch.begin_now(app, visit.game, "web")
            return Outcome(stored=True, go_to=links.link_to(app, new.game.name, player))
    if not (visit.paired or demo):
        turn = next((command for command in commands if isinstance(command, c.Choice)), None)
        return _ask_for_code(app, visit, wish, _whole_turn(app, visit, history, turn, guard) if turn else None)
    outcome = handle(app, sender_of(app, visit, history), commands, guard)
    said = sentences(*(note for answer in outcome.answers for note in answer.notes))
    return Outcome(stored=True, said=str(said))


def sender_of(app: App, visit: Visit, history: History) -> Sender:
    person = app.database.glance(partial(persons.at_table, game=visit.game.id)).get(_player(visit))
    return Sender(
        via="web",
        game=visit.game,
        player=visit.player,
        playing=not history.position.over,
        address=visit.address or "",
        people=(person,) if person and visit.address else (),
        about=visit.game.id,
    )


def _whole_turn(app: App, visit: Visit, history: History, wanted: c.Choice, guard: Guard) -> str:
    _require_card(history, _player(visit), guard)
    return str(whole_turn(history.position, wanted, partial(app.options, visit.game.id, history)))


def _answer(app: App, visit: Visit, history: History, question: c.Question | c.Preview, guard: Guard) -> Outcome:
    if isinstance(question, c.Preview):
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
    mailto = turn and tapped.mailto(app.settings.address, game, wish.card, turn)
    return Outcome(stored=problem is None, unpaired=Unpaired(problem, turn, mailto))


def stop_mail(app: App, address: str) -> None:
    people = tuple(app.database.glance(partial(persons.at_mailbox, address=address)))
    handle(app, Sender(via="web", address=address, people=people), [p.Stop()])
