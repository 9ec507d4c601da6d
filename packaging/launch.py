"""Set up Nana Story, then start it or run its tests.

python packaging/launch.py [arguments for nana-story]
python packaging/launch.py test [arguments for pytest]
"""

# Every Python must be able to parse this file, or an old one never reaches the message.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Nana Story needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".\n"
        "Install a newer Python, then run the same command with it."
    )

from launcher import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
