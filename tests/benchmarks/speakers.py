"""How many quotations get the right speaker, with no model and no roster.

python -m tests.benchmarks.speakers [PATH ...] [--wrong]

A path is a novel's folder from the Project Dialogism Novel Corpus, a story labelled as those in `books/` are,
or a folder of either. By default it is `books/`.
"""

import argparse
import ast
import csv
import re
from bisect import bisect_right
from collections import Counter
from pathlib import Path

from engine.canon.study import Study
from tests.engine.canon.shelf import work_of


def corpus_novel(folder):
    """The text, and for each quotation where it starts, its speaker's names and its kind."""
    with (folder / "character_info.csv").open(encoding="utf-8") as file:
        people = [{row["Main Name"], *ast.literal_eval(row["Aliases"])} for row in csv.DictReader(file)]
    with (folder / "quotation_info.csv").open(encoding="utf-8") as file:
        labels = [
            (
                sum(ast.literal_eval(row["quoteByteSpans"])[0]) // 2,
                {row["speaker"]}.union(*(names for names in people if row["speaker"] in names)),
                row["quoteType"],
            )
            for row in csv.DictReader(file)
        ]
    return (folder / "novel_text.txt").read_bytes().decode(), labels


def labelled_story(path):
    head, _, body = path.read_text("utf-8").partition("⟦⟧\n")
    listed = re.findall(r"⟦(.+?)⟧ *=(.*)", head)
    aliases = {name: {name, *map(str.strip, others.split("|"))} for name, others in listed}
    text, labels = "", []
    for at, part in enumerate(re.split(r"⟦(.+?)⟧", body)):
        if at % 2:
            labels.append((len(text), aliases.get(part, {part}), "any"))
        else:
            text += part
    return text, labels


def score(text, labels, show_wrong):
    work, text = work_of(text)
    roster, chapters = Study(text).attributed(work)
    lines = [line for chapter in chapters for line in chapter.lines]
    starts, counts = [line.start for line in lines], Counter()
    for offset, names, kind in labels:
        line = lines[bisect_right(starts, offset) - 1]
        is_found = line.start <= offset <= line.end
        name = roster.people[line.speaker].name if is_found and line.speaker else ""
        is_right = name.casefold() in {each.casefold() for each in names}
        is_released = is_found and line.is_released
        counts.update(all=1, right=is_right, released=is_released, released_right=is_right and is_released)
        if show_wrong and not is_right:
            state = "released" if is_released else "held" if is_found else "missed"
            around = " ".join(text[max(0, offset - 80) : offset + 80].split())
            print(offset, state, kind, line.evidence, line.confidence, f"{name!r}/{min(names)!r}:", around)
    return counts


def books_in(path):
    if (path / "novel_text.txt").exists():
        yield path.name, corpus_novel(path)
    elif path.is_dir():
        for inner in sorted(path.iterdir()):
            yield from books_in(inner)
    elif path.suffix == ".txt":
        yield path.stem, labelled_story(path)


def report(name, counts):
    right, released = counts["right"] / counts["all"], counts["released"] / counts["all"]
    precision = counts["released_right"] / max(1, counts["released"])
    print(f"{name:30} {counts['all']:5}  right {right:.1%}  released {released:.1%}, right {precision:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path(__file__).with_name("books")])
    parser.add_argument("--wrong", action="store_true", help="list the errors")
    options = parser.parse_args()
    whole = Counter()
    for name, (text, labels) in (each for path in options.paths for each in books_in(path)):
        report(name, counts := score(text, labels, options.wrong))
        whole += counts
    report("All", whole)


if __name__ == "__main__":
    main()
