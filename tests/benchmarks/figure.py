"""A measured figure beside its baseline and its limit, and a table of them."""

from collections.abc import Iterable
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    baseline: str = ""
    limit: float | None = None
    at_least: bool = False

    @property
    def met(self) -> bool:
        if self.limit is None:
            return True
        return self.value >= self.limit if self.at_least else self.value <= self.limit


def print_table(figures: Iterable[Figure]) -> None:
    rows = [("Figure", "Measured", "Limit", "Verdict", "Baseline"), *map(_cells, figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def _cells(figure: Figure) -> tuple[str, str, str, str, str]:
    measured = f"{figure.value:,.{2 if figure.value < 100 else 0}f} {figure.unit}"
    if figure.limit is None:
        return figure.name, measured, "", "", figure.baseline
    limit = f"{'at least' if figure.at_least else 'at most'} {figure.limit:,g}"
    return figure.name, measured, limit, "met" if figure.met else "MISSED", figure.baseline
