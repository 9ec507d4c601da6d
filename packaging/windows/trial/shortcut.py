"""Run by the bundle's own Python: print the target of a .lnk file, as JSON."""

import ctypes
import json
import sys

from comtypes.client import CreateObject
from comtypes.persist import IPersistFile
from comtypes.shelllink import IShellLinkW, ShellLink

if __name__ == "__main__":
    link = CreateObject(ShellLink, interface=IShellLinkW)
    link.QueryInterface(IPersistFile).Load(sys.argv[1], 0)
    # Wine's GetPath gives the copy in the system's code page, which may have no Chinese.
    target = ctypes.create_unicode_buffer(260)
    ctypes.CDLL("shell32").SHGetPathFromIDListW(link.GetIDList(), target)
    print(json.dumps(target.value))
