"""Tell from a mail's key whose it is, what they had been shown and asked, and what is missing to prove it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pbem.addresses import mailbox_of, untagged
from pbem.app import invitation_notices
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.errors import Damaged, Duplicate
from pbem.language.reading import Reading
from pbem.log.lineage import offer_seq
from pbem.mail.inbound.handled import message_key
from pbem.mail.parse.incoming import Incoming
from pbem.people.commands import Answer
from pbem.people.questions import AnswerInvitation
from pbem.store import games, habits, inbox, invitations, join_links, mailboxes, persons, reply_keys, seats, senders
from pbem.store.database import Transaction
from pbem.store.habits import Habits
from pbem.store.reply_keys import ReplyKey
from pbem.table.history import History
from pbem.table.requests import Choice
from pbem.times import DAY

KEY_LIFE = 60 * DAY  # once its card or question is closed

Gap = Literal["other sender", "refused sender", "failed DMARC", "expired key"]


class Identity(Struct, frozen=True, kw_only=True):
    sender: Sender
    key: ReplyKey  # with nothing shown or asked, unless it is the key of the very mail being answered
    gap: Gap | None  # why it may not be from them
    stopped: bool
    key_is_live: bool = True
    household: dict[str, Sender] = {}  # if that mail went to several at one address, each of them by name
    history: History | None = None  # of the sender's game
    damage: Damaged | None = None  # why that cannot be read
    habits: Habits = Habits()
    language: str = ""
    half_move: str | None = None  # a move of theirs, for the card in hand, that awaits its second half

    @property
    def their_turn(self) -> bool:
        """Whether the card in hand is theirs, and that mail showed it."""
        history = self.history
        return history is not None and history.awaited() in self.sender.sharers and self.key.offer == offer_seq(history)

    @property
    def asked_to_vote(self) -> bool:
        has_voted = self.history is not None and self.history.table.request is not None and not self.owes_a_vote
        return self.key.request is not None and not has_voted

    @property
    def owes_a_vote(self) -> bool:
        """Though the mail that they answer may be older than the request."""
        request = self.history.table.request if self.history else None
        return request is not None and not request.agreed.issuperset(self.sender.sharers)


def identify(app: App, mail: Incoming, author: str, tx: Transaction) -> Identity | None:
    """None without a valid key. Raises Duplicate for a message that has been handled."""
    if (who := _by_best_key(tx, mail, author)) is None:
        return None
    sender, key = who.sender, who.key
    once = message_key(mail, key.key)
    if inbox.is_handled(tx, once):
        raise Duplicate(sender.game_name, sender.player)
    try:
        history, damage = app.load(tx, sender.game.id) if sender.game else None, None
    except Damaged as error:  # it can still speak for its person, as a reply to a mail of no game does
        history, damage, sender = None, error, replace(sender, game=None, playing=False)
        key = replace(key, game=None, player=None)
    known, language = habits.with_language(tx, sender.person) if sender.person else (Habits(), None)
    if history and history.position.over and key.offer and not (key.question or key.request):
        key = _with_open_rematch(tx, key, sender.address)
    is_live = _is_live(app, tx, key, history)
    who = replace(
        who,
        sender=replace(sender, dedupe_key=once, author=author, utc_offset=mail.utc_offset, unsigned=mail.failed_dmarc),
        key=key,
        gap=who.gap or (None if is_live else "expired key"),
        key_is_live=is_live,
        household=_household(tx, key, sender),
        history=history,
        damage=damage,
        habits=known,
        language=language or _language_of_link(tx, key) or app.settings.language,
    )
    return replace(who, half_move=key.half_move or reply_keys.half_move(tx, key)) if who.their_turn else who


def _household(tx: Transaction, key: ReplyKey, sender: Sender) -> dict[str, Sender]:
    if key.game:
        keys = {name: replace(key, player=name) for name in sender.sharers}
    else:
        number = key.question.invitation if key.question else None
        guests = invitations.find(tx, number).at(sender.address) if number else []
        keys = {guest.name: replace(key, person=guest.person.id) for guest in guests if guest.person}
    if len(keys) < 2:
        return {}
    return {name: found[0] for name, theirs in keys.items() if (found := _holder(tx, theirs))}


def as_signed(who: Identity, reading: Reading) -> Identity:
    """On a shared address, a signature says whose answer or command it is. A reply with a turn is the mover's."""
    signers, question = tuple(name for name in who.household if name in reading.signed), who.key.question
    if signers and question and question.invitation and not question.proof:
        who = replace(who, key=replace(who.key, question=question.for_seats(signers)))
    meant = next(iter(reading.doubt.readings), ()) if reading.doubt else reading.commands
    if not signers or who.sender.player in signers or any(isinstance(command, Choice | Answer) for command in meant):
        return who
    signer = who.household[signers[0]]
    theirs = {field: getattr(signer, field) for field in ("game", "player", "sharers", "playing", "people")}
    return replace(who, sender=replace(who.sender, **theirs))


def _language_of_link(tx: Transaction, key: ReplyKey) -> str | None:
    """Until a joiner has said yes, there is no person to have a language."""
    offer = key.question.offered_seat if key.question else None
    link = join_links.by_id(tx, offer.link) if offer else None
    return link.terms.language if link else None


def _by_best_key(tx: Transaction, mail: Incoming, author: str) -> Identity | None:
    """A key that is not the answered mail's own may be planted, so it only tells whose a mail from that mailbox is."""
    known, from_elsewhere = reply_keys.find_all(tx, mail.keys), None
    for key in (known[candidate] for candidate in mail.keys if candidate in known):
        own = key.key in mail.own_keys
        if found := _holder(tx, key):
            sender, stopped = found
            gap, by_proxy = _gap(tx, mail, author, sender.address)
            shown = key if own else ReplyKey(key.key, key.issued_at, key.game, key.player)
            who = Identity(sender=replace(sender, by_proxy=by_proxy), key=shown, gap=gap, stopped=stopped)
            if gap not in ("other sender", "refused sender"):
                return who
            from_elsewhere = from_elsewhere or (who if own else None)
    return from_elsewhere


def _holder(tx: Transaction, key: ReplyKey) -> tuple[Sender, bool] | None:
    """With whether their mail is stopped."""
    return _holder_of_seat(tx, key) if key.game else _holder_of_mailbox(tx, key)


def _holder_of_seat(tx: Transaction, key: ReplyKey) -> tuple[Sender, bool] | None:
    assert key.game is not None
    contacts = seats.contacts(tx, key.game)
    if (contact := contacts.get(key.player or "")) is None:
        return None
    sharers = seats.sharing(contacts)[contact.address.lower()]
    seated = sorted(sharers, key=lambda seat: seat is not contact)
    sender = Sender(
        via="mail",
        game=games.by_id(tx, key.game),
        player=contact.player,
        sharers=tuple(seat.player for seat in sharers),
        playing=contact.status != "over",
        address=contact.address,
        people=tuple(seats.holders(seated)),
        about=key.game,
    )
    return sender, contact.stopped


def _holder_of_mailbox(tx: Transaction, key: ReplyKey) -> tuple[Sender, bool]:
    """A reply to a mail of no game goes to the one game that it can mean, if there is only one."""
    mailbox = key.mailbox or ""
    people = persons.at_mailbox(tx, mailbox)
    people = [person for person in people if person.id == key.person] or people
    address = next((p.address for p in people if p.address and p.address.lower() == mailbox), mailbox)
    sender = Sender(via="mail", address=address, people=tuple(people), about=key.last_game)
    meant: set[int | None] = {seat.game.id for seat in sender.seats(tx)}
    meant = meant or {key.last_game}
    if len(meant) == 1 and (game := meant.pop()):
        ids = [person.id for person in people]
        if theirs := tuple(seat.player for seat in seats.contacts(tx, game).values() if seat.person in ids):
            sender = replace(sender, game=games.by_id(tx, game), player=theirs[0], sharers=theirs)
    return sender, mailboxes.find(tx, address).stopped


def _gap(tx: Transaction, mail: Incoming, author: str, address: str) -> tuple[Gap | None, bool]:
    """With whether it comes from another mailbox than the one on file."""
    by_proxy = not mailboxes.writes_for(tx, author, address)
    if not (by_proxy or mail.failed_dmarc):
        return None, False
    standing = senders.standing(tx, address, author)
    if standing.state is None and untagged(author) != mailbox_of(author):  # some people tag all that they send
        standing = senders.standing(tx, address, untagged(author))
    if by_proxy and standing.state != "accepted":
        return "refused sender" if standing.state == "refused" else "other sender", True
    return "failed DMARC" if mail.failed_dmarc and not standing.unsigned else None, by_proxy


def _is_live(app: App, tx: Transaction, key: ReplyKey, history: History | None) -> bool:
    if app.now() - key.issued_at <= KEY_LIFE:
        return True
    if history and history.awaited() == key.player and key.offer == offer_seq(history):
        return True
    if history and history.table.request and history.table.request.seq == key.request:
        return True
    steps = key.question.yes if key.question and not key.question.settled else ()
    return any(isinstance(step, AnswerInvitation) and invitations.find(tx, step.invitation).open for step in steps)


def _with_open_rematch(tx: Transaction, key: ReplyKey, address: str) -> ReplyKey:
    """A game's last mail offers a rematch, so a bare yes to it answers the invitation to one."""
    assert key.game is not None
    invitation = invitations.rematch_of(tx, key.game, lock=False)
    if invitation is None or not invitation.open:
        return key
    question = invitation_notices.question_of(invitation, invitation.at(address))
    return replace(key, question=replace(question, settled=True))
