"""Each game's group chat, and the outbox of posts. A chat's URL is a secret, so no value here shows it."""

from typing import Literal

from msgspec import Struct
from sqlalchemy import delete, func, insert, select, update

from pbem.store.club_schema import chat_outbox, chats
from pbem.store.database import Transaction
from pbem.store.statements import matching

Kind = Literal["turn", "result", "table"]


class Chat(Struct, frozen=True):
    url: str
    language: str | None

    def __repr__(self) -> str:
        return "Chat(...)"


class Post(Struct, frozen=True):
    id: int
    chat: Chat
    about: str
    lines: str
    attempts: int


_c = chat_outbox.c
_OF_GAME = select(chats.c.url, chats.c.language).where(matching(chats, "game"))
_FIRST_OF_EACH = select(func.min(_c.id)).group_by(_c.url)  # so that a chat gets its posts in order


def of_game(tx: Transaction, game: int) -> Chat | None:
    row = tx.row(_OF_GAME, game=game)
    return Chat(*row) if row else None


def set_for_game(tx: Transaction, game: int, chat: Chat | None) -> None:
    tx.run(delete(chats).where(chats.c.game == game))
    if chat:
        tx.run(insert(chats), game=game, url=chat.url, language=chat.language)


def queue(tx: Transaction, chat: Chat, about: str, kind: Kind, lines: str, now: int) -> None:
    """Any news of a game makes its unsent call to play untrue."""
    tx.run(delete(chat_outbox).where(_c.url == chat.url, _c.about == about, _c.kind == "turn"))
    post = {"url": chat.url, "language": chat.language, "about": about, "kind": kind, "lines": lines}
    tx.run(insert(chat_outbox), queued_at=now, next_at=0, attempts=0, **post)


def due(tx: Transaction, now: int, latest: int) -> list[Post]:
    """The oldest post of each chat, unless it waits or is claimed. Only a wrong date leaves a time past `latest`."""
    posts = select(_c.id, _c.url, _c.language, _c.about, _c.lines, _c.attempts).where(_c.id.in_(_FIRST_OF_EACH))
    rows = tx.rows(posts.where(~_c.next_at.between(now + 1, latest)).order_by(_c.attempts, _c.id))
    return [Post(number, Chat(url, language), *rest) for number, url, language, *rest in rows]


def claim(tx: Transaction, post: Post, next_at: int) -> bool:
    """Count a try before it is made, so that a kill or a hang only postpones it. False if another worker was first."""
    tried = update(chat_outbox).where(_c.id == post.id, _c.attempts == post.attempts)
    return bool(tx.run(tried.values(attempts=post.attempts + 1, next_at=next_at)))


def note_sent(tx: Transaction, post: Post) -> None:
    tx.run(delete(chat_outbox).where(_c.id == post.id))


def wake(tx: Transaction) -> None:
    tx.run(update(chat_outbox).values(next_at=0))


def drop(tx: Transaction, *, before: int | None = None, about: list[str] | None = None) -> None:
    """With no condition, all."""
    old = delete(chat_outbox) if before is None else delete(chat_outbox).where(_c.queued_at < before)
    tx.run(old if about is None else old.where(_c.about.in_(about)))


def stuck(tx: Transaction, before: int) -> list[tuple[str, bool]]:
    """The names that have a post which has failed, or waited since then, and whether it has been tried."""
    waiting = select(_c.about, func.max(_c.attempts) > 0).where((_c.attempts > 0) | (_c.queued_at < before))
    return [(about, bool(tried)) for about, tried in tx.rows(waiting.group_by(_c.about).order_by(_c.about))]
