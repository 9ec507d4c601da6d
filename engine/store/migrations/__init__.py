"""Alembic migrations, numbered from 0001. A released one never changes."""
