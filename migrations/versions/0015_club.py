"""Join links, messages to the host, substitutes and group chats."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("seats", sa.Column("substitute", sa.Text))
    _join_links()
    _chats()
    op.create_table(
        "host_messages",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("sent_at", sa.BigInteger, nullable=False),
        sa.Column("inbox", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game", sa.Text),
        sa.Column("text", sa.Text),
    )


def _join_links() -> None:
    op.create_table(
        "join_links",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("size", sa.Integer),
        sa.Column("season", sa.Integer, sa.ForeignKey("seasons.id")),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("issue", sa.Integer, nullable=False),
        sa.Column("flooded_at", sa.BigInteger),
    )
    op.create_index("join_links_by_code", "join_links", ["code"], unique=True)
    op.create_index("join_links_by_name", "join_links", ["name_key"], unique=True)
    op.create_table(
        "join_seats",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("link", sa.Integer, sa.ForeignKey("join_links.id"), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("person", sa.Integer, sa.ForeignKey("persons.id")),
        sa.Column("ticket", sa.Text),
        sa.Column("removed", sa.Integer, nullable=False),
    )
    op.create_index("join_seats_by_link", "join_seats", ["link"])
    op.create_table(
        "join_requests",
        sa.Column("inbox", sa.Text, primary_key=True),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("full_name", sa.Text, nullable=False),
        sa.Column("link", sa.Integer, sa.ForeignKey("join_links.id"), nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("mailed", sa.Integer, nullable=False),
        sa.Column("last_issue", sa.Integer, nullable=False),
    )
    op.create_index("join_requests_by_link", "join_requests", ["link", "at"])


def _chats() -> None:
    op.create_table(
        "chats",
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
    )
    op.create_table(
        "chat_outbox",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("lines", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
        sa.Column("queued_at", sa.BigInteger, nullable=False),
        sa.Column("next_at", sa.BigInteger, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
