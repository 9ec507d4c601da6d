"""What may be seen of a story."""
