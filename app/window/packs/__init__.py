"""Importing, managing and editing packs."""
