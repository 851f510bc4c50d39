"""The tables of mail that goes out and comes in."""

from sqlalchemy import BigInteger, Column, Index, Integer, LargeBinary, Table, Text

from pbem.store.schema import game_column, metadata

reply_keys = Table(
    "reply_keys",
    metadata,
    Column("key", Text, primary_key=True),
    game_column(nullable=True),
    Column("player", Text),
    Column("offer", Integer),  # the draw or undo that put the card in hand
    Column("request", Integer),  # the undo request then open
    Column("half_move", Text),  # a move that awaits its hinder or obstruct
    Column("mailbox", Text),  # where a mail that belongs to no game went
    Column("issued_at", BigInteger, nullable=False, server_default="0"),
    Column("person", Integer),  # for a mail of no game: whom it was for
    Column("last_game", Integer),  # the same: the game that `rematch` would mean
    Column("question", Text),  # JSON: what a yes and a no would do
    Column("answered", Integer, nullable=False, server_default="0"),
    Column("likely_turn", Text),  # what the stand-in plays, while that question is unanswered
    Index("reply_keys_by_age", "issued_at"),
    Index("reply_keys_by_seat", "game", "player", "offer"),
    Index("reply_keys_by_mailbox", "mailbox"),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    game_column(nullable=True),
    Column("player", Text),
    Column("kind", Text, nullable=False),
    Column("offer", Integer),  # set when the mail tells its reader of their own card
    Column("recipient", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("state", Text, nullable=False),  # queued, sent, failed or bounced
    Column("attempts", Integer, nullable=False),
    Column("server_down", Integer, nullable=False),  # why it waits or was given up: see outbox.py
    Column("queued_at", BigInteger, nullable=False),
    Column("next_at", BigInteger, nullable=False),  # a claim is a next_at in the future
    Column("claimed", Integer, nullable=False),
    Column("sent_at", BigInteger),
    Column("error", Text),
    Column("notice", Text),  # JSON: what is owed, and why
    Column("cause", Text),  # the seat that caused it outside its turn
    Column("mailbox", Text),  # the recipient's normal form
    Index("outbox_by_state", "state", "next_at"),
    Index("outbox_by_seat", "game", "player", "queued_at"),
    Index("outbox_by_key", "key"),
    Index("outbox_by_mailbox", "mailbox", "queued_at"),
)

inbox = Table(
    "inbox",
    metadata,
    Column("mark", Text, primary_key=True),  # the message's dedupe key
    game_column(nullable=True),
    Column("player", Text),
    Column("sender", Text),
    Column("received_at", BigInteger, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("detail", Text),
    Column("raw", LargeBinary),
    Column("recipient", Text),  # the envelope's, which may be the only place that holds a set-aside message's key
    Column("kept_at", BigInteger),  # set while a handled reply's text is kept
    Index("inbox_by_outcome", "outcome"),
    Index("inbox_by_age", "received_at"),
    Index("inbox_kept", "kept_at"),
    Index("inbox_kept_by_seat", "game", "player", "kept_at"),
)

folders = Table(
    "folders",
    metadata,
    Column("account", Text, primary_key=True),
    Column("uid_validity", BigInteger, nullable=False),
    Column("last_uid", BigInteger, nullable=False),
    Column("fetched_at", BigInteger),
    Column("error", Text),
)
