"""A card for each ending. The window's title panel covers x 480 to 1440, from y 708 down."""

from assets.art.endings import on_the_pass

CARDS = {
    "running_late": on_the_pass.running_late,
    "dark_pass": on_the_pass.dark_pass,
}
