"""Draw pictures and write them into their stories' media folders."""

import argparse
from pathlib import Path

from assets.art.catalog import PICTURES, matching

CONTENT = Path(__file__).resolve().parents[2] / "content"
DRAFT_SCALE = 0.6


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.art", description=__doc__)
    parser.add_argument("names", nargs="*", help="pictures, folders or packs, such as fork (default: all)")
    parser.add_argument("--draft", type=Path, metavar="FOLDER", help="draw quickly and coarsely into FOLDER")
    arguments = parser.parse_args()
    for name in arguments.names:
        if not matching(name):
            parser.error(f"no picture is called {name}. There are: {', '.join(PICTURES)}")
    chosen = [path for name in arguments.names for path in matching(name)] or list(PICTURES)
    for path in dict.fromkeys(chosen):
        picture = PICTURES[path]
        pack, within = path.split("/", 1)
        file = (arguments.draft / pack if arguments.draft else CONTENT / pack / "media") / f"{within}.webp"
        file.parent.mkdir(parents=True, exist_ok=True)
        picture.render(DRAFT_SCALE if arguments.draft else picture.scale).save(file, quality=picture.quality)
        print(file)


if __name__ == "__main__":
    main()
