"""Push to talk: its key, its button, what it shows and its settings."""
