"""What several server processes must share: who is connected, and the studio's jobs."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("host_seen_at", sa.Double, nullable=False, server_default="0"))
    op.create_index("ix_games_edition_id", "games", ["edition_id"])
    op.create_table(
        "servers",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("alive_at", sa.Double, nullable=False),
    )
    op.create_table(
        "visits",
        _part_of("game_id", 32, "games.id"),
        _part_of("server_id", 32, "servers.id"),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("has_host", sa.Boolean, nullable=False),
    )
    op.create_table(
        "jobs",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("progress", sa.Double, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("touched_at", sa.Double, nullable=False),
    )
    op.create_table(
        "job_files",
        _part_of("job_key", 64, "jobs.key"),
        sa.Column("name", sa.String(100), primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )


def _part_of(name: str, length: int, whole: str) -> sa.Column[str]:
    key = sa.ForeignKey(whole, ondelete="CASCADE")
    return sa.Column(name, sa.String(length), key, primary_key=True)
