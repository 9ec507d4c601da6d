"""A card for each ending. The window's title panel covers x 480 to 1440, from y 708 down."""

from assets.art.endings import by_the_stove, held, keeper, kind_lie, on_the_pass, sea

CARDS = {
    "sea": sea.render,
    "before_dawn": by_the_stove.before_dawn,
    "kind_lie": kind_lie.render,
    "running_late": on_the_pass.running_late,
    "stove": by_the_stove.stove_side,
    "keeper": keeper.render,
    "held": held.render,
    "dark_pass": on_the_pass.dark_pass,
}
