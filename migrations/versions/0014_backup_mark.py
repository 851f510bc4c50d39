"""A backup says that it is one."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    if not sa.inspect(op.get_bind()).has_table("backup_mark"):  # a copy made before an upgrade has it already
        op.create_table("backup_mark", sa.Column("made_at", sa.BigInteger, nullable=False))
