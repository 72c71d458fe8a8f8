"""Alembic runs this. `open_database` hands it a connection that already holds the write lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
