"""Do what a page asks. Its buttons and its box for typing all send words of the strict language."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.decide import require_turn
from engine.errors import Illegal, Refused
from engine.notation import read_turn
from engine.phrases import phrase, sentences
from engine.words import split
from pbem.app import links, rematch, silence, tapped
from pbem.app.guard import UNGUARDED, Guard
from pbem.app.handle import handle
from pbem.app.notices import Listing, Notice
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.errors import Duplicate, Stale
from pbem.files.export import write_export
from pbem.i18n.voice import Voice
from pbem.language.strict import read_words
from pbem.people import commands as p
from pbem.people.identity import Person
from pbem.people.questions import AnswerInvitation, Step
from pbem.render.answers import answer_in_phrases
from pbem.store import persons
from pbem.store.database import Transaction
from pbem.table import requests as c
from pbem.table.history import History
from pbem.table.rules import require_occupied
from pbem.table.submission import whole_turn
from pbem.web import code_status, drafts
from pbem.web.pairing import Asker
from pbem.web.site import Site
from pbem.web.templating import render
from pbem.web.visits import Visit, is_paired, require_still_paired

# The rest answer a mail's question, put one, or are about mail itself.
_ON_THE_PAGE = (c.Request, AnswerInvitation, p.Rematch, p.SetZone, p.SetLanguage, p.Standings, p.Season, p.TellHost)


class PageCommand(Struct, frozen=True):
    words: str
    card: int  # as the page's view gave them
    request: int
    invitation: Annotated[int, Meta(ge=0, lt=2**31)] | None = None  # that `yes` or `no` answers
    id: Annotated[str, Meta(max_length=64)] | None = None  # the same when it is sent again, so that it is done once
    new_code: bool = False


class Unpaired(code_status.CodeStatus, frozen=True):
    """The command waits for a code."""

    turn: str | None
    mailto: str | None


class Outcome(Struct, omit_defaults=True):
    stored: bool = False  # whether there may be news for pages, or mail to send
    said: str = ""
    answer: str = ""  # to a question, as HTML
    preview: str | None = None
    unpaired: Unpaired | None = None
    go_to: str | None = None  # another page


def draft(app: App, visit: Visit, card: int, words: str, square: str | None, token: str | None) -> drafts.Draft:
    """The turn that `words` begin, after a tap on `square`. It changes nothing."""
    history = app.history(visit.game.id)
    game, hints = history.position, history.created.hints
    _require_card(history, visit.seat, Guard(card=card, seen_in="page"))
    chosen = read_turn(split(words), game.players) if words else None
    so_far = drafts.draft_of(game, chosen, hints)  # which refuses words that begin no legal turn
    try:
        return drafts.draft_of(game, drafts.tap(game, chosen, square, token), hints) if square else so_far
    except Illegal as refusal:
        return replace(so_far, refusal=refusal.phrase)


def is_costly(command: PageCommand) -> bool:
    """Whether it may ask for something made from the whole log."""
    return not {"export", "audit"}.isdisjoint(word.rstrip(":") for word in split(command.words))


def obey(site: Site, visit: Visit, command: PageCommand, voice: Voice) -> Outcome:
    app, history = site.app, site.app.history(visit.game.id)
    require_occupied(history.table, visit.seat)
    steps, guard = _read(command, history), Guard(card=command.card, request=command.request, seen_in="page")
    if question := next((step for step in steps if isinstance(step, c.Lookup | c.Preview)), None):
        if len(steps) > 1:
            raise Refused(phrase("Ask one thing at a time."))
        return _answer(site, visit, history, question, guard, voice)
    if p.Rematch() in steps and not history.position.over:  # before a code is mailed for nothing
        raise Refused(phrase("{game} is still being played. Ask for a rematch once it is over.", game=visit.game.name))
    if site.demo and isinstance(steps[0], p.Rematch):
        return Outcome(
            stored=True, go_to=links.link_to(app, rematch.begin_now(app, visit.game, "web").game.name, visit.seat)
        )
    if not (visit.paired or site.demo):
        wanted = next((step for step in steps if isinstance(step, c.Choice)), None)
        return _ask_for_code(app, visit, command, _whole_turn(app, visit, history, wanted, guard) if wanted else None)
    try:
        answers = for_seat(site, visit, steps, guard, command.id)
    except Duplicate:
        return Outcome(stored=True)
    if isinstance(steps[-1], p.SetLanguage):
        return Outcome(go_to=site.path_of(visit.door))
    if listings := [listing for answer in answers for listing in answer.listings]:
        return _written(voice, [note for answer in answers for note in answer.notes], listings)
    return _said(answers, steps[-1])


def _read(command: PageCommand, history: History) -> list[Step]:
    if command.invitation is not None:
        return [AnswerInvitation(command.invitation, command.words == "yes")]
    steps: list[Step] = [*read_words(command.words, history.players)]
    if other := next((step for step in steps if not isinstance(step, _ON_THE_PAGE)), None):
        raise Refused(phrase("That works only by mail: reply to any of your mails with `{words}`.", words=str(other)))
    return steps


def for_seat(
    site: Site, visit: Visit, steps: Sequence[Step], guard: Guard = UNGUARDED, once: str | None = None
) -> list[Notice]:
    """In a paired browser, or the demo."""
    app, number = site.app, visit.person
    person = app.database.glance(lambda tx: persons.by_id(tx, number)) if number else None
    sender = Sender(
        via="web",
        game=visit.game,
        player=visit.seat,
        playing=not app.history(visit.game.id).position.over,
        about=visit.game.id,
        address=visit.address or "",
        people=(person,) if person else (),
        dedupe_key=once and links.digest(f"page {visit.game.id} {visit.seat} {once}"),
    )
    holds = None if site.demo else partial(require_still_paired, visit, app.now())
    return handle(app, sender, steps, replace(guard, holds=holds)).answers


def for_person(app: App, browser: str, person: Person, step: Step) -> Outcome:
    """From the list of games, where there is no seat."""
    address = person.address or ""

    def holds(tx: Transaction) -> None:
        if not is_paired(tx, browser, address, app.now()):
            raise Stale(phrase("This browser is not paired."))

    sender = Sender(via="web", address=address, people=(person,))
    return _said(handle(app, sender, [step], Guard(holds=holds)).answers, step)


def _said(answers: Sequence[Notice], step: Step) -> Outcome:
    """The page's own panels show what has become of an invitation, or of an absence."""
    if isinstance(step, AnswerInvitation):
        return Outcome(stored=True, said=phrase("Your seat is saved.") if step.coming else phrase("You have said no."))
    notes = [] if isinstance(step, p.Rematch) else [note for answer in answers for note in answer.notes]
    return Outcome(stored=True, said=sentences(*notes))


def _require_card(history: History, player: str, guard: Guard) -> None:
    guard.require_card(history, player)
    require_turn(history.position, player)


def _whole_turn(app: App, visit: Visit, history: History, wanted: c.Choice, guard: Guard) -> str:
    _require_card(history, visit.seat, guard)
    return str(whole_turn(history.position, wanted, partial(app.options, visit.game.id, history)))


def _answer(
    site: Site, visit: Visit, history: History, question: c.Lookup | c.Preview, guard: Guard, voice: Voice
) -> Outcome:
    if isinstance(question, c.Preview):
        return Outcome(preview=_whole_turn(site.app, visit, history, question.turn, guard))
    if question.topic in ("board", "log", "replay"):  # each has a page
        return Outcome(go_to=f"{site.path_of(visit.door)}/{question.topic}".removesuffix("/board"))
    if question.topic == "export":
        return _written(voice, file=write_export(visit.game.name, history))
    told = site.app.database.glance(lambda tx: silence.told_at(site.app, tx, visit.game.id, history))
    return _written(voice, answer_in_phrases(history, question.topic, site.app.now(), visit.player, told or 0))


def _written(voice: Voice, paragraphs: Sequence[str] = (), listings: Sequence[Listing] = (), file: str = "") -> Outcome:
    return Outcome(answer=render("panels/answer.html", voice, paragraphs=paragraphs, listings=listings, file=file))


def asker(visit: Visit) -> Asker:
    player = visit.seat
    if visit.address is None:
        raise Refused(
            phrase(
                "No mail goes to {player}'s seat, so no code can be sent. The host can give it an address.",
                player=player,
            )
        )
    return Asker(visit.browser, visit.address, visit.person, visit.door, visit.game.name)


def _ask_for_code(app: App, visit: Visit, command: PageCommand, turn: str | None) -> Outcome:
    status = code_status.ask(app, asker(visit), again=command.new_code)
    mailto = turn and tapped.mailto(app.settings.address, visit.game.name, command.card, turn)
    unpaired = Unpaired(turn, mailto, problem=status.problem, mail=status.mail, trouble=status.trouble)
    return Outcome(stored=status.problem is None, unpaired=unpaired)
