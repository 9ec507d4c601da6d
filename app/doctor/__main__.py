"""The process of one probe. It is given the probe's name and the data folder, and prints its findings."""

import os
import sys
from pathlib import Path

from app.doctor.probes import PROBES

name, data_dir = sys.argv[1:]
for finding in PROBES[name].run(Path(data_dir)):
    # On a line of its own, whatever a library has printed.
    sys.stdout.buffer.write(f"\n{finding.model_dump_json()}\n".encode())
    sys.stdout.buffer.flush()
# Speech engines and audio drivers can hang as they are put away.
os._exit(0)
