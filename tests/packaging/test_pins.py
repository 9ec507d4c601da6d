import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CHECKOUT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DECLARED = {
    "requirements.txt": PROJECT["dependencies"],
    "requirements-dev.txt": PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"],
}


def pin_lines(pin_file):
    return (CHECKOUT / "packaging" / pin_file).read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("pin_file", DECLARED)
def test_every_dependency_is_pinned_within_its_range(pin_file):
    pins = [Requirement(line) for line in pin_lines(pin_file)]
    for dependency in map(Requirement, DECLARED[pin_file]):
        name = canonicalize_name(dependency.name)
        versions = [clause.version for pin in pins if pin.name == name for clause in pin.specifier]
        assert versions, f"{name} is not pinned; docs/reference/building.md says how to refresh the pins"
        assert all(version in dependency.specifier for version in versions), (
            f"{versions} against {dependency}"
        )


@pytest.mark.parametrize("pin_file", DECLARED)
def test_pin_files_hold_exact_versions_and_no_address(pin_file):
    exact_pin = re.compile(r"[a-z0-9-]+==[\w.]+( ; [^/]+)?")
    assert [line for line in pin_lines(pin_file) if not exact_pin.fullmatch(line)] == []


def test_the_tests_run_on_the_versions_that_players_get():
    def versions(pin_file):
        return {line.partition(" ; ")[0] for line in pin_lines(pin_file)}

    assert versions("requirements.txt") <= versions("requirements-dev.txt")
