"""What a checkout's login entry runs: the game as it stands, with no set-up and from any folder."""

import sys
from pathlib import Path

if __name__ == "__main__":
    checkout = str(Path(__file__).resolve().parents[1])
    sys.path.insert(0, checkout)

    from app.cli import main

    sys.exit(main())
