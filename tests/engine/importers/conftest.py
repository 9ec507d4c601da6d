import pytest

from engine.importers.reading import read_foreign
from tests.engine.importers.foreign import encoded


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("foreign")

    def read(content, name="file.bin"):
        (folder / name).write_bytes(content if isinstance(content, bytes) else encoded(content))
        return read_foreign(folder / name)

    return read
