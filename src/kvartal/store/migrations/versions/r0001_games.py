"""Games with their editions, entries and chat, and the clock."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "editions",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("edition_id", sa.String(64), sa.ForeignKey("editions.id"), nullable=False),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("request_key", sa.String(64), unique=True),
        sa.Column("table_state", sa.Text, nullable=False),
        sa.Column("header", sa.Text),
        sa.Column("position", sa.Text),
        sa.Column("secrets", sa.Text),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "entries",
        _game_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("request_key", sa.String(64)),
        sa.Column("data", sa.Text, nullable=False),
        sa.UniqueConstraint("game_id", "request_key"),
    )
    op.create_table(
        "messages",
        _game_id(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    clock = op.create_table(
        "clock",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("alive_at", sa.Double, nullable=False),
        sa.Column("downtime", sa.Double, nullable=False),
    )
    op.bulk_insert(clock, [{"id": 1, "alive_at": 0, "downtime": 0}])


def _game_id() -> sa.Column[str]:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.String(32), game, primary_key=True)
