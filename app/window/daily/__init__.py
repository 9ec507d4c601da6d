"""Daily life in the window: the page of her day and the player's errands, and the ways to it."""

from app.window.daily.pages import attach, show_daily

__all__ = ["attach", "show_daily"]
