"""The doctor's checks as a page."""
