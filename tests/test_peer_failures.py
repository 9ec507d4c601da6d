import ast
import re
from pathlib import Path

from tests.peer_failures import KINDS


def kinds_in_the_default_run(source):
    module = ast.parse(source)
    if any(re.match(r"pytestmark = .*\.(thorough|skip)\b", ast.unparse(part)) for part in module.body):
        return
    for test in (part for part in module.body if isinstance(part, ast.FunctionDef)):
        marks = "\n".join(map(ast.unparse, test.decorator_list))
        if test.name.startswith("test_") and not re.search(
            r"(?m)^pytest\.mark\.(thorough|skip|xfail)\b", marks
        ):
            yield from re.findall(r"(?m)^pytest\.mark\.peer_failure\('(.*)'\)$", marks)


def test_every_kind_has_a_test_in_the_default_run_and_no_other_is_named():
    sources = (path.read_text("utf-8") for path in Path(__file__).parent.rglob("test_*.py"))
    marked = {kind for each in sources if "peer_failure(" in each for kind in kinds_in_the_default_run(each)}
    assert marked == set(KINDS)
