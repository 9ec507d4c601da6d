"""Every picture that can be drawn, by its pack and its path under that pack's media folder."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from assets.art import endings, film_night, items, shenyan
from assets.art.nana import sprite as nana
from assets.art.orbit import corridor, cupola, finds, greenhouse, harvest, moth, shuttle
from assets.art.scenes import cottage, fork, mountain_pass, platform, signal_hut, tunnel, waiting_room
from assets.art.scenes.cottage.hours import HOURS as COTTAGE_HOURS
from assets.art.scenes.platform import looks
from assets.art.scenes.waiting_room import hours
from assets.art.xiaoman import cover, threshing_floor
from assets.art.xiaoman import sprite as xiaoman
from assets.art.zhou import sprite as zhou


@dataclass(frozen=True)
class Picture:
    render: Callable[[float], Image.Image]
    """Draws at the given scale and returns the picture at its final size."""
    scale: float = 1.5
    quality: int = 88


_ORBIT = {
    **{f"moth/{name}": Picture(partial(moth.render, name), scale=2, quality=95) for name in moth.LAYERS},
    **{
        f"items/{name}": Picture(partial(items.fitted, drawing), scale=2, quality=92)
        for name, drawing in finds.ITEMS.items()
    },
    "scenes/greenhouse": Picture(greenhouse.render, quality=84),
    "scenes/corridor": Picture(corridor.render),
    "scenes/cupola": Picture(cupola.render),
    "endings/harvest": Picture(harvest.render),
    "endings/shuttle": Picture(shuttle.render),
}
_XIAOMAN = {
    **{
        f"sprites/xiaoman/{name}": Picture(partial(xiaoman.render, name), scale=2, quality=95)
        for name in xiaoman.LAYERS
    },
    "scenes/threshing_floor": Picture(threshing_floor.render),
    "cover": Picture(cover.render, quality=86),
}
_SHENYAN = {path: Picture(*row) for path, row in shenyan.PICTURES.items()}
_NANA = {
    **{
        f"sprites/nana/{name}": Picture(partial(nana.render, name), scale=2, quality=95)
        for name in nana.LAYERS
    },
    **{
        f"sprites/zhou/{name}": Picture(partial(zhou.render, name), scale=2, quality=95)
        for name in zhou.LAYERS
    },
    **{f"items/{name}": Picture(partial(items.render, name), scale=2, quality=92) for name in items.ITEMS},
    "scenes/waiting_room": Picture(partial(waiting_room.render, hours.NIGHT)),
    "scenes/waiting_room_dawn": Picture(partial(waiting_room.render, hours.DAWN)),
    "scenes/waiting_room_summer": Picture(partial(waiting_room.render, hours.SUMMER)),
    "scenes/waiting_room_autumn": Picture(partial(waiting_room.render, hours.AUTUMN)),
    "scenes/waiting_room_winter": Picture(partial(waiting_room.render, hours.WINTER)),
    "scenes/waiting_room_starry": Picture(partial(waiting_room.render, hours.STARRY)),
    "scenes/fork": Picture(fork.render),
    "scenes/signal_hut": Picture(signal_hut.render),
    "scenes/pass": Picture(partial(mountain_pass.render, lit=False)),
    "scenes/pass_lit": Picture(partial(mountain_pass.render, lit=True)),
    "scenes/pass_dawn": Picture(mountain_pass.render_dawn),
    "scenes/platform": Picture(partial(platform.render, looks.NIGHT)),
    "scenes/platform_dawn": Picture(partial(platform.render, looks.DAWN)),
    "scenes/platform_green_dawn": Picture(partial(platform.render, looks.GREEN_DAWN), quality=86),
    "scenes/platform_spring": Picture(partial(platform.render, looks.SPRING), quality=86),
    "scenes/platform_summer": Picture(partial(platform.render, looks.SUMMER), quality=86),
    "scenes/platform_autumn": Picture(partial(platform.render, looks.AUTUMN), quality=86),
    "scenes/platform_winter": Picture(partial(platform.render, looks.WINTER), quality=86),
    "scenes/platform_starry": Picture(partial(platform.render, looks.STARRY), quality=86),
    "scenes/tunnel": Picture(tunnel.render),
    **{f"scenes/{name}": Picture(partial(cottage.render, hour)) for name, hour in COTTAGE_HOURS.items()},
    **{f"endings/{name}": Picture(render) for name, render in endings.CARDS.items()},
}
_FILM_NIGHT = {
    "scenes/waiting_room_dark": Picture(film_night.dark_room),
    "cover": Picture(film_night.cover, quality=86),
}
_PACKS = {"nana": _NANA, "orbit": _ORBIT, "xiaoman": _XIAOMAN, "shenyan": _SHENYAN, "film_night": _FILM_NIGHT}
PICTURES = {f"{pack}/{path}": picture for pack, paths in _PACKS.items() for path, picture in paths.items()}


def matching(name: str) -> list[str]:
    """The pictures that a name stands for: one picture, those in a folder, or those of a pack."""
    return [path for path in PICTURES if f"/{name}/" in f"/{path}/"]
