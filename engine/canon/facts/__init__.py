"""What a book states about people, where it contradicts itself, and how old they are."""
