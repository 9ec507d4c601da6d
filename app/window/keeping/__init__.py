"""Backups, exports, restoring and erasing."""
