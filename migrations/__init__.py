"""Alembic revisions. They import no project code, so that old ones keep running as they did."""
