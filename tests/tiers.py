"""The same check over many cases: some in the default run, and the rest under `-m thorough`."""

import pytest


def by_default(kept, cases, *, one_argument=False):
    """For `parametrize`. `kept` is how many of the first stay in the default run, or which.

    A case that is a tuple is several arguments, unless it is said to be one.
    """
    cases = list(cases)
    kept = cases[:kept] if isinstance(kept, int) else kept
    assert all(each in cases for each in kept)
    return [each if each in kept else _thorough(each, one_argument) for each in cases]


def _thorough(case, one_argument):
    arguments = case if isinstance(case, tuple) and not one_argument else [case]
    return pytest.param(*arguments, marks=pytest.mark.thorough)
