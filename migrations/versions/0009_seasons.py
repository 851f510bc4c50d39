"""The roster, and seasons."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "roster",
        sa.Column("person", sa.Integer, sa.ForeignKey("persons.id"), primary_key=True, autoincrement=False),
        sa.Column("full_name", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
    )
    op.create_table(
        "seasons",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("watch", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("bulletin", sa.Integer, nullable=False),
        sa.Column("pending", sa.Integer, nullable=False),
        sa.Column("crowned", sa.Text),
        sa.Column("schedule", sa.Text),
    )
    op.create_index("seasons_by_name", "seasons", ["name_key"], unique=True)
    op.create_table(
        "season_members",
        sa.Column("season", sa.Integer, sa.ForeignKey("seasons.id"), primary_key=True),
        sa.Column("name_key", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("person", sa.Integer, sa.ForeignKey("persons.id"), nullable=False),
        sa.Column("entered", sa.Integer, nullable=False),
        sa.Column("excused", sa.Integer, nullable=False),
        sa.Column("told", sa.Integer, nullable=False),
    )
    op.create_index("season_members_by_person", "season_members", ["person"])
    op.create_table(
        "season_games",
        sa.Column("season", sa.Integer, sa.ForeignKey("seasons.id"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("players", sa.Text, nullable=False),
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id")),
        sa.Column("story", sa.Text),
    )
    op.create_index("season_games_by_game", "season_games", ["game"], unique=True)
    op.create_table(
        "season_results",
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("place", sa.Integer),
        sa.Column("points", sa.Double, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("lead", sa.Double, nullable=False),
        sa.Column("missed", sa.Integer, nullable=False),
        sa.Column("gone", sa.Text),
    )
