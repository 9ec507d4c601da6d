"""One person's view of the record, as a pack."""
