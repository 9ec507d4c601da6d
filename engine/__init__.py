"""Everything that is true in a story. No Qt here."""
