"""Runs revisions on the connection that pbem hands over, inside pbem's own transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
