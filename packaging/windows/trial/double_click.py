"""Run by the bundle's own Python: open a file with the command that is registered for the user.

Wine's own shell reads only the associations of the whole machine.
"""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__" and sys.platform == "win32":
    import winreg

    def registered(key: str) -> str:
        return winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{key}")

    file = Path(sys.argv[1])
    command = registered(rf"{registered(file.suffix)}\shell\open\command")
    sys.exit(subprocess.call(command.replace("%1", str(file)), cwd=file.parent))
