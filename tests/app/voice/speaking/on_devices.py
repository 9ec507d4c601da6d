"""Plays hums on the sinks `first` and `second`. Run apart, since Qt joins one sound server for good."""

import asyncio
import json
import subprocess
from contextlib import closing

from PySide6.QtCore import QCoreApplication

from app.voice.speaking import Speaker, plain, playing
from tests.app.voice.speaking.null_sink import Ear
from tests.audio_server import AudioServer, hum, wav_of


async def until(condition):
    async with asyncio.timeout(30):
        while True:
            if condition():
                return
            await asyncio.sleep(0.005)


async def pactl(*words):
    await asyncio.to_thread(subprocess.run, ["pactl", *words], check=True, stdout=subprocess.DEVNULL)


async def play(server, first, second):
    speaker, events, found = Speaker(), [], {}
    speaker.started.connect(lambda: events.append("started"))
    speaker.finished.connect(lambda: events.append("finished"))
    speaker.failed.connect(events.append)
    speaker.use(server.endpoint())
    server.speech = lambda request: wav_of(hum(0.1) * 10 * int(request["input"]))

    speaker.say(plain("1"), "en")
    await until(lambda: speaker.loudness > 0.3)
    await until(lambda: not speaker.is_speaking)
    await asyncio.sleep(0.3)
    found["whole"] = first.seconds

    full = max(peak for _, peak in first.sounds)
    first.sounds.clear()
    speaker.say(plain("20"), "en")
    await until(lambda: first.sounds)
    speaker.set_volume(50)
    await until(lambda: len(first.sounds) > 9 and all(peak < full / 2 for _, peak in first.sounds[-9:]))
    await pactl("set-default-sink", "second")
    await until(lambda: second.seconds > 0.1)
    speaker.stop()
    found["loudness when stopped"] = speaker.loudness
    await asyncio.sleep(0.3)
    second.sounds.clear()
    await asyncio.sleep(0.2)
    found["after stopping"] = second.seconds

    speaker.say(plain("20"), "en")
    await until(lambda: second.sounds)
    first.sounds.clear()
    await pactl("unload-module", "1")
    await until(lambda: first.seconds > 0.1)
    await pactl("unload-module", "0")
    patience, playing.STALL_SECONDS = playing.STALL_SECONDS, 0.3
    await until(lambda: not speaker.is_speaking)
    playing.STALL_SECONDS = patience

    await pactl("load-module", "module-null-sink", "sink_name=third", "norewinds=1")
    with closing(Ear("third")) as third:
        speaker.say(plain("20"), "en")
        await until(lambda: third.sounds and events[-1] == "started")
    speaker.close()
    return found | {"events": events}


if __name__ == "__main__":
    application = QCoreApplication([])
    application.setLibraryPaths([])  # No plugins, as the installer has none for media.
    with closing(AudioServer()) as server, closing(Ear("first")) as first, closing(Ear("second")) as second:
        print(json.dumps(asyncio.run(play(server, first, second))))
