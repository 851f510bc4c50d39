"""Reply keys, accepted senders, the outbox, handled mail and IMAP positions."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "reply_keys",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id"), nullable=False),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("offer", sa.Integer, nullable=False),
        sa.Column("request", sa.Integer),
        sa.Column("half_move", sa.Text),
        sa.Column("sender", sa.Text),
        sa.Index("reply_keys_by_seat", "game", "player", "offer"),
    )
    op.create_table(
        "senders",
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("address", sa.Text, primary_key=True),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("asked_at", sa.BigInteger, nullable=False),
        sa.Index("senders_by_address", "address"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id"), nullable=False),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("offer", sa.Integer),
        sa.Column("recipient", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("server_down", sa.Integer, nullable=False),
        sa.Column("queued_at", sa.BigInteger, nullable=False),
        sa.Column("next_at", sa.BigInteger, nullable=False),
        sa.Column("claimed", sa.Integer, nullable=False),
        sa.Column("sent_at", sa.BigInteger),
        sa.Column("error", sa.Text),
        sa.Column("raw", sa.LargeBinary, nullable=False),
        sa.Index("outbox_by_state", "state", "next_at"),
        sa.Index("outbox_by_seat", "game", "player", "queued_at"),
        sa.Index("outbox_by_key", "key"),
    )
    if op.get_bind().dialect.name == "postgresql":
        # A mail is mostly its picture, so compressing it costs time and saves next to nothing.
        op.execute("ALTER TABLE outbox ALTER raw SET STORAGE EXTERNAL")
    op.create_table(
        "inbox",
        sa.Column("mark", sa.Text, primary_key=True),
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id")),
        sa.Column("player", sa.Text),
        sa.Column("sender", sa.Text),
        sa.Column("received_at", sa.BigInteger, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("detail", sa.Text),
        sa.Column("raw", sa.LargeBinary),
        sa.Column("recipient", sa.Text),
        sa.Index("inbox_by_seat", "game", "player"),
        sa.Index("inbox_by_outcome", "outcome"),
    )
    op.create_table(
        "mailboxes",
        sa.Column("account", sa.Text, primary_key=True),
        sa.Column("uid_validity", sa.BigInteger, nullable=False),
        sa.Column("last_uid", sa.BigInteger, nullable=False),
        sa.Column("fetched_at", sa.BigInteger),
        sa.Column("error", sa.Text),
    )
