"""The same check over many cases: some in the default run, and the rest under `-m thorough`."""

import pytest


def by_default(kept, cases):
    """For `parametrize`. `kept` is how many of the first stay in the default run, or which."""
    cases = list(cases)
    kept = cases[:kept] if isinstance(kept, int) else kept
    assert all(each in cases for each in kept)
    return [each if each in kept else _thorough(each) for each in cases]


def _thorough(case):
    return pytest.param(*case if isinstance(case, tuple) else [case], marks=pytest.mark.thorough)
