"""A PulseAudio server of the caller's own, with speakers that go nowhere and can be listened to."""

import os
import subprocess
import tempfile
import threading
import time
from array import array
from contextlib import contextmanager
from pathlib import Path

_AUDIBLE = 200


@contextmanager
def sound_server(*sinks):
    """Yields the variables that point a process at it. The first sink is the default."""
    with tempfile.TemporaryDirectory(prefix="nana-pulse-") as folder:
        socket = Path(folder, "socket")
        variables = {"PULSE_SERVER": f"unix:{socket}", "PULSE_COOKIE": f"{folder}/cookie"}
        variables["PIPEWIRE_REMOTE"] = f"{folder}/absent"
        modules = [f"module-null-sink sink_name={name} norewinds=1" for name in sinks]
        modules.append(f"module-native-protocol-unix socket={socket} auth-anonymous=1")
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += ["--realtime=no", "--high-priority=no", *(f"--load={module}" for module in modules)]
        own = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(command, env=own, stderr=subprocess.DEVNULL) as server:
            try:
                while not socket.exists():
                    assert server.poll() is None, "PulseAudio did not start"
                    time.sleep(0.01)
                subprocess.run(["pactl", "set-default-sink", sinks[0]], env=own | variables, check=True)
                yield variables
            finally:
                server.kill()


class Ear:
    """Records a sink of the environment's server. `sounds` has each loud piece's time and peak."""

    def __init__(self, sink):
        self.sounds, self._is_on = [], threading.Event()
        options = ["--raw", "--format=s16le", "--channels=1", "--rate=24000", "--latency-msec=10"]
        command = ["parec", f"--server={os.environ['PULSE_SERVER']}", f"--device={sink}.monitor", *options]
        self._recorder = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        threading.Thread(target=self._listen, daemon=True).start()
        assert self._is_on.wait(30)

    def _listen(self):
        with self._recorder.stdout as stream:
            while len(piece := stream.read(240)) == 240:
                self._is_on.set()
                if (peak := max(map(abs, array("h", piece)))) > _AUDIBLE:
                    self.sounds.append((time.perf_counter(), peak))

    @property
    def seconds(self):
        return len(self.sounds) / 200

    def close(self):
        self._recorder.kill()
        self._recorder.wait()
