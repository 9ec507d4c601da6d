"""Build the Windows installer, on Windows or under Wine. See --help and docs/reference/building.md."""

import sys

from build_tools import run_with_tools

if __name__ == "__main__":
    sys.exit(run_with_tools("windows.build"))
