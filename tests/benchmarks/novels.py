"""Time and peak memory of an import through the facade: `python -m tests.benchmarks.novels [FILE...]`.

Without files, it makes books of several lengths in both languages. Each is imported in a process of its own.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random

from tests.player import Player

SIZES = (250_000, 500_000, 1_000_000, 2_000_000)
PEOPLE, LEADS, SCENES_IN_A_CHAPTER = 500, 5, 8
STEPS = ("add", "review", "install", "import", "ruling", "merge", "reopen")

ENGLISH = {
    "names": [
        a + b + c
        for a, b, c in product(
            ("Al", "Bren", "Cor", "Del", "Fen", "Gar", "Hal", "Jor", "Kel", "Mar"),
            ("a", "e", "i", "o", "u"),
            ("bert", "dric", "lyn", "mond", "ric", "stan", "ton", "wen", "win", "dith"),
        )
    ],
    "heading": "Chapter {}",
    "gap": "\n\n",
    "opening": "That {time} {a} and {b} stood in the {place}, and {c} came in with the {thing}.",
    "paragraphs": (
        '"I left the {thing} in the {place} this {time}, and now I cannot find it," said {a}.',
        '"Have you asked {c} about the {thing}?" {b} asked. "Somebody must have seen it."',
        '{c} smiled at {a}. "Then we shall go to the {place} together, and look for ourselves."',
        '"It will have to wait until the {time}, whatever becomes of the {thing}."',
        '"Nobody has touched the {thing}," said {c}. "It was in the {place} all {time}."',
        "{a} picked up the {thing} and looked toward the {place}. The {time} was cold, and nobody hurried.",
        "{b} wondered whether the {thing} had ever been in the {place} at all.",
    ),
    "time": ["morning", "evening", "night", "afternoon"],
    "place": [
        "kitchen",
        "garden",
        "harbour",
        "mill",
        "chapel",
        "orchard",
        "stable",
        "library",
        "market",
        "cellar",
    ],
    "thing": [
        "lantern",
        "letter",
        "basket",
        "ledger",
        "kettle",
        "rope",
        "map",
        "key",
        "coat",
        "fiddle",
        "spade",
        "bell",
    ],
}
CHINESE = {
    "names": [
        "".join(each) for each in product("王李张刘陈杨赵黄周吴", "文思雨志婉", "华婷轩杰琳峰瑶斌萱涛")
    ],
    "heading": "第{}章 远行",
    "gap": "\n",
    "opening": "那天{time}，{a}和{b}站在{place}里，{c}拿着{thing}走了进来。",
    "paragraphs": (
        "“今天{time}我把{thing}放在{place}里，现在怎么也找不到了，你说这事奇怪不奇怪。”{a}说。",
        "{b}问道：“{thing}的事，你问过{c}没有？这么多人来来往往，总该有人看见过吧。”",
        "{c}朝{a}笑了笑。“那我们就一起到{place}去，自己把每个角落都仔细找一遍。”",
        "“不管{thing}怎么样，这件事都得等到{time}再说，现在着急也没有用。”",
        "{a}拿起{thing}，朝{place}望去。{time}的风很冷，远处的山一层叠着一层，"
        "路上的人都走得很慢，谁也没有说话。屋檐上的水一滴一滴落下来，"
        "把台阶打湿了一大片，天色也渐渐暗了下去。",
        "{b}心想，{thing}也许从来就不在{place}里。窗外的树影摇了又摇，炉子里的火已经快要灭了。",
    ),
    "time": ["早上", "傍晚", "夜里", "下午"],
    "place": ["厨房", "花园", "码头", "磨坊", "祠堂", "果园", "马棚", "书房", "集市", "地窖"],
    "thing": ["灯笼", "信", "篮子", "账本", "水壶", "绳子", "地图", "钥匙", "外套", "胡琴", "铁锹", "铃铛"],
}


def generated(words, size):
    """For a million characters, about 500 people, 1,500 scenes and 10,000 lines."""
    dice, names = Random(1), Random(2).sample(words["names"], PEOPLE)
    parts, length, scenes = [], 0, 0
    while length < size:
        if scenes % SCENES_IN_A_CHAPTER:
            scene = ["* * *"]
        else:
            scene = [words["heading"].format(scenes // SCENES_IN_A_CHAPTER + 1)]
        people = dict(zip("abc", (*dice.sample(names[:LEADS], 2), dice.choice(names[LEADS:])), strict=True))
        wordings = [words["opening"]]
        while sum(map(len, scene)) < 620:
            things = {kind: dice.choice(words[kind]) for kind in ("time", "place", "thing")}
            scene.append(
                (wordings.pop() if wordings else dice.choice(words["paragraphs"])).format(**people, **things)
            )
        parts += scene
        length, scenes = length + sum(len(each + words["gap"]) for each in scene), scenes + 1
    return words["gap"].join(parts) + "\n"


def measured(path, data_dir):
    figures = {}

    def timed(step, player, work):
        began = time.perf_counter()
        result = player.run(work)
        figures[step] = figures.get(step, 0) + time.perf_counter() - began
        return result

    with Player(data_dir) as player:
        novels = player.game.novels
        novel = timed("add", player, novels.add(path))
        timed("add", player, novels.set_anchor(novel.id, novel.chapters))
        review = timed("review", player, novels.review(novel.id))
        lead, *_, least = (person.id for person in review.people)
        timed("install", player, novels.install(novel.id, [lead]))
        figures |= {"import": sum(figures.values()), "peak": _peak_mib()}
        page = player.run(novels.lines(novel.id, quarantined=bool(review.quarantined), limit=1))
        timed("ruling", player, novels.rule(novel.id, page.lines[0].id, lead))
        timed("merge", player, novels.merge(novel.id, least, lead))
    with Player(data_dir) as player:
        timed("reopen", player, player.game.novels.review(novel.id))
    characters = sum(chapter.characters for chapter in novel.contents)
    return figures | {"characters": characters, "people": len(review.people), "lines": review.lines}


def _peak_mib():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def _report(name, path):
    command = [sys.executable, "-m", __spec__.name, "--alone", path]
    figures = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    counts = "".join(f"{figures[count]:>11,}" for count in ("characters", "people", "lines"))
    times = "".join(f"{figures[step]:>8.1f}" for step in STEPS)
    print(f"{name[:16]:16}{counts}{times}{figures['peak']:>8.0f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES, metavar="N", help="in characters")
    parser.add_argument("--alone", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.alone:
            print(json.dumps(measured(options.alone, Path(scratch))))
            return
        print(
            "In seconds. `import` sums the three before it; MiB is its peak (for a million: 60 s, 500 MiB)."
        )
        counts = "".join(f"{count:>11}" for count in ("characters", "people", "lines"))
        print(f"{'':16}{counts}{''.join(f'{step:>8}' for step in (*STEPS, 'MiB'))}")
        for path in options.files:
            _report(path.name, path)
        languages = () if options.files else (("English", ENGLISH), ("Chinese", CHINESE))
        for (name, words), size in product(languages, options.sizes):
            (path := Path(scratch, "book.txt")).write_text(generated(words, size), "utf-8")
            _report(name, path)


if __name__ == "__main__":
    main()
