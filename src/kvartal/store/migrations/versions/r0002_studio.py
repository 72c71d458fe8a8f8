"""The studio's drafts and their pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "drafts",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("key", sa.String(64), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    draft = sa.ForeignKey("drafts.id", ondelete="CASCADE")
    op.create_table(
        "pictures",
        sa.Column("draft_id", sa.String(32), draft, primary_key=True),
        sa.Column("id", sa.String(40), primary_key=True),
        sa.Column("for_print", sa.Text, nullable=False),
        sa.Column("for_screen", sa.Text, nullable=False),
    )
