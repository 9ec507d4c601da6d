"""Modules that opening a story does not need, loaded by whichever thread first uses them.

Name each twice: in an import under `if TYPE_CHECKING`, which mypy and import-linter follow, and
as a `LazyModule` under its `else`. Python 3.11's own `LazyLoader` is not safe between threads.
"""

from importlib import import_module
from types import ModuleType


class LazyModule(ModuleType):
    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self.__name__), name)


def load(*modules: ModuleType) -> None:
    for module in modules:
        import_module(module.__name__)
