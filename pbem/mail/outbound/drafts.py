"""Turn the outbox's rows into mails, outside any game's lock and from the log as it then stands."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.commands import Option
from engine.phrases import Phrase
from pbem.app import links, notices, silence
from pbem.app.links import MailLinks
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.seasons.answers import after_game
from pbem.errors import BadSettings, Unavailable
from pbem.i18n.languages import ENGLISH
from pbem.i18n.voice import Voice
from pbem.log.lineage import draw_seq, offer_seq
from pbem.mail import keys
from pbem.mail.outbound.claims import claim
from pbem.mail.outbound.compose import Envelope, compose
from pbem.mail.outbound.game_letter import write_letter
from pbem.mail.outbound.letter import LetterContext, write_note
from pbem.mail.outbound.purpose import tells_the_end
from pbem.store import games, invitations, mailboxes, outbox, persons, reply_keys, seats
from pbem.store.database import Transaction
from pbem.store.outbox import OutboxRow
from pbem.store.reply_keys import ReplyKey
from pbem.store.seats import Contact
from pbem.table.history import History
from pbem.text import one_line


class ComposedMail(Struct):
    """A claimed mail. Whoever sends it calls `note_sent`, or settles it in the outbox."""

    row: OutboxRow
    raw: bytes = b""
    fault: str | None = None  # why it could not be written
    told: list[seats.Mailed] = []
    blanked: bool = False  # its row's words are to be wiped once it has gone


class _Game(Struct):
    name: str
    history: History
    sharing: dict[str, list[Contact]]
    substitutes: dict[str, str]
    mailed_at: int  # when the card in hand was first mailed to its player
    options: list[Option] = []
    season: dict[str, list[Phrase]] | None = None  # what its end meant for each seat


class _Draft(Struct):
    row: OutboxRow
    notice: Notice
    key: ReplyKey
    game: _Game | None = None
    links: MailLinks = MailLinks()
    voice: Voice = Voice()  # for a mail of no game
    inviter: str | None = None

    @property
    def shows_the_card(self) -> bool:
        return self.game is not None and self.game.history.awaited() == self.key.player and not self.notice.stands_alone


def write_due(app: App) -> list[ComposedMail] | None:
    """Claim and write the next few mails, calls to play first. None if nothing is due."""
    claimed = app.database.write(partial(claim, now=app.now()))
    if claimed is None:
        return None
    written, drafts, unwanted, loaded = list[ComposedMail](), list[_Draft](), list[int](), dict[int, _Game]()
    for mail in claimed:
        try:
            if draft := _draft(app, mail, loaded):
                drafts.append(draft)
            else:
                unwanted.append(mail.id)
        except (Unavailable, BadSettings):
            raise
        except Exception as error:  # one damaged game must not hold up the rest
            written.append(_unwritable(mail, error))
    if drafts or unwanted:
        drafts = app.database.write(partial(_bind, app, drafts, unwanted))
    for draft in drafts:
        try:
            written.append(_write(app, draft))
        except Exception as error:
            written.append(_unwritable(draft.row, error))
    return written


def note_sent(tx: Transaction, mails: list[ComposedMail], now: int) -> None:
    outbox.revise(tx, [mail.row for mail in mails if mail.blanked])
    outbox.note_sent(tx, [mail.row for mail in mails], now)
    seats.note_mailed(tx, [seat for mail in mails for seat in mail.told])


def _unwritable(mail: OutboxRow, error: Exception) -> ComposedMail:
    return ComposedMail(
        mail, fault=keys.redact(one_line(f"It could not be written ({type(error).__name__}: {error})"))[:300]
    )


def _draft(app: App, mail: OutboxRow, loaded: dict[int, _Game]) -> _Draft | None:
    """None if it is no longer wanted."""
    notice = notices.decode(mail)
    if notice.until is not None and notice.until <= app.now():
        return None
    if mail.game is None:
        key = ReplyKey(
            mail.key, app.now(), mailbox=mail.recipient.lower(), person=notice.person, last_game=notice.last_game,
            question=notice.question,
        )  # fmt: skip
        return _Draft(mail, notice, key, voice=app.database.glance(partial(_voice_of, app, mail.recipient, notice)))
    if mail.game not in loaded:
        loaded[mail.game] = _load(app, mail.game)
    game = loaded[mail.game]
    history, request = game.history, game.history.table.request
    told = {contact.player: contact.told for contact in game.sharing.get(mail.recipient.lower(), ())}
    if mail.player not in told:
        return None
    wanted = [player for player in history.wanted(app.now()) if player in told]
    offer = offer_seq(history)
    if notice.kind == "call":
        moot = not wanted
    else:
        moot = notice.kind == "question" and notice.offer not in (None, offer) and notice.since is None
    ending = not notice.stands_alone and tells_the_end(history, notice.since, told[mail.player])
    if moot and not ending:
        return None
    notice = notice.for_card(offer)
    player = mail.player if notice.stands_alone or notice.question or not wanted else wanted[0]
    shown = notice.seen if notice.stands_alone else (offer, request.seq if request else None)
    key = ReplyKey(mail.key, app.now(), mail.game, player, *shown, notice.half_move, question=notice.question)
    draft = _Draft(mail, notice, key, game)
    if draft.shows_the_card and not game.options:
        game.options = app.options(mail.game, history)
    if ending and game.season is None:
        game.season = app.database.read(partial(after_game, game=mail.game))
    if notice.since == 0 and (invitation := app.database.glance(partial(invitations.that_began, game=mail.game))):
        draft.inviter = invitation.asker
    return draft


def _voice_of(app: App, address: str, notice: Notice, tx: Transaction) -> Voice:
    people = [notice.person] if notice.person else [person.id for person in persons.at_mailbox(tx, address)]
    language = next(filter(None, (persons.language_of(tx, person) for person in people)), notice.language)
    return Voice(
        ENGLISH if notice.for_host else language or app.settings.language, mailboxes.find(tx, address).timezone
    )


def _load(app: App, game: int) -> _Game:
    def load(tx: Transaction) -> _Game:
        history = app.load(tx, game)
        mailed_at = silence.told_at(app, tx, game, history)
        sharing = seats.sharing(seats.contacts(tx, game))
        name, substitutes = games.by_id(tx, game).name, seats.substitutes(tx, game)
        return _Game(name, history, sharing, substitutes, app.now() if mailed_at is None else mailed_at)

    return app.database.glance(load)


def _bind(app: App, drafts: list[_Draft], unwanted: list[int], tx: Transaction) -> list[_Draft]:
    """Store what each key and link stands for, and the options' numbers, before anybody can see them."""
    outbox.remove(tx, unwanted)
    remaining = outbox.lock_remaining(tx, [draft.row.id for draft in drafts])  # a seat may have changed hands
    drafts = [draft for draft in drafts if draft.row.id in remaining]
    _issue_keys(tx, [draft for draft in drafts if not draft.notice.reply_to])  # a reply would show its key to another
    revised = []
    for draft in drafts:
        mail, game = draft.row, draft.game
        if game and draft.shows_the_card and mail.game is not None:
            game.options = games.keep_options(tx, mail.game, draw_seq(game.history), game.options)
        now_stands_for = (draft.key.key, draft.key.player, draft.key.offer if draft.shows_the_card else None)
        if (mail.key, mail.player, mail.offer) != now_stands_for:
            mail.key, mail.player, mail.offer = now_stands_for
            revised.append(mail)
    outbox.revise(tx, revised)
    linked = [draft for draft in drafts if draft.notice.kind != "farewell"]
    wanted = [(None if d.notice.stands_alone else d.row.game, d.row.player, d.row.recipient) for d in linked]
    for draft, issued in zip(linked, links.for_mails(tx, app.settings, app.now(), wanted), strict=True):
        draft.links = issued
    return drafts


def _issue_keys(tx: Transaction, drafts: list[_Draft]) -> None:
    if reply_keys.issue(tx, [draft.key for draft in drafts]) == len(drafts):
        return
    bound = reply_keys.find_all(tx, [draft.key.key for draft in drafts])
    for draft in drafts:
        tried_for_another_card = replace(bound[draft.key.key], issued_at=draft.key.issued_at) != draft.key
        if tried_for_another_card:
            draft.key = replace(draft.key, key=reply_keys.new_key())
            reply_keys.issue(tx, [draft.key])


def _write(app: App, draft: _Draft) -> ComposedMail:
    mail, game, notice, settings, now = draft.row, draft.game, draft.notice, app.settings, app.now()
    if game is None:
        envelope = Envelope(
            notice.about, (), mail.recipient, mail.key, [], now, draft.links, draft.voice, notice.reply_to
        )
        if notice.until is not None:  # so that no code lingers in the database
            mail.notice = notices.encode(Notice("note", until=0))
        return ComposedMail(mail, compose(settings, envelope, write_note(notice)), blanked=notice.until is not None)
    assert mail.game is not None
    history, readers = game.history, game.sharing[mail.recipient.lower()]
    contact = next(reader for reader in readers if reader.player == mail.player)
    voice = Voice(contact.language or settings.language, contact.timezone)
    if notice.stands_alone:
        letter = write_note(notice)
    else:
        season = dict.fromkeys(line for reader in readers for line in (game.season or {}).get(reader.player, ()))
        context = LetterContext(
            settings=settings, game=game.name, history=history, contact=contact, readers=readers, notice=notice,
            voice=voice, now=now, options=game.options, mailed_at=game.mailed_at,
            substitutes=game.substitutes, inviter=draft.inviter, season=[*season],
        )  # fmt: skip
        letter = write_letter(context)
    answered = [reader.thread_reply for reader in readers]
    references = list(dict.fromkeys(filter(None, (contact.thread_root, contact.thread_last, *answered))))
    envelope = Envelope(game.name, history.players, mail.recipient, mail.key, references, now, draft.links, voice)
    told, message_id = history.seq if letter.tells_news else 0, keys.message_id(settings.address, mail.key)
    mailed = [seats.Mailed(mail.game, reader, told, message_id) for reader in readers]
    return ComposedMail(mail, compose(settings, envelope, letter), told=mailed)
