"""The roster, and who spoke each line."""
