"""Other programs' files, turned into packs and stories. Nothing in one is run, and nothing is fetched."""
