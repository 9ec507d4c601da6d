"""One clip on its way to the default audio device. Slow to import, and only for the audio thread."""

import time

import miniaudio
from PySide6.QtCore import QByteArray, QIODevice
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices

from app.voice.speaking.clip import BYTES_A_SECOND, RATE, Clip
from app.voice.speaking.terms import Silenced

# Deep enough to outlast a long pause of Python's. Neither stopping nor the volume waits for it to empty.
_BUFFER_MICROSECONDS = 1_000_000
# The sink counts what it has handed on, which the system has yet to play, and closing it drops that.
_TAIL_SECONDS = 0.15
STALL_SECONDS = 5.0
"""When the last device goes, Qt may go on listing it and report no error."""
_MOST_OPENINGS = 5
_SAMPLES = {
    QAudioFormat.SampleFormat.UInt8: miniaudio.SampleFormat.UNSIGNED8,
    QAudioFormat.SampleFormat.Int16: miniaudio.SampleFormat.SIGNED16,
    QAudioFormat.SampleFormat.Int32: miniaudio.SampleFormat.SIGNED32,
    QAudioFormat.SampleFormat.Float: miniaudio.SampleFormat.FLOAT32,
}


def default_device() -> QAudioDevice:
    device = QMediaDevices.defaultAudioOutput()
    if device.isNull():
        raise Silenced("no_device")
    return device


def in_format(pcm: bytes, wanted: QAudioFormat) -> bytes:
    samples, channels, rate = _SAMPLES[wanted.sampleFormat()], wanted.channelCount(), wanted.sampleRate()
    return bytes(
        miniaudio.convert_frames(miniaudio.SampleFormat.SIGNED16, 1, RATE, pcm, samples, channels, rate)
    )


class Playing:
    def __init__(self, clip: Clip) -> None:
        self.seconds = 0.0
        """How far it has got."""
        self._pcm = clip.pcm + bytes(2 * int(_TAIL_SECONDS * RATE))
        self._sink: QAudioSink | None = None
        self._feed: QIODevice | None = None
        self._device, self._unsent = QByteArray(), memoryview(b"")
        self._openings, self._opened_at, self._moved = 0, 0.0, 0.0

    def advance(self, gain: float) -> bool:
        """Whether any is left. If the device changes or goes, it carries on from there on the new default."""
        device = default_device()
        sink = self._sink
        # By name, since PySide has the states under both QAudio and QtAudio, and they compare unequal.
        if not sink or device.id() != self._device or sink.state().name == "StoppedState":
            sink = self._open(device, gain)
        sink.setVolume(gain)
        if self._feed and (piece := self._unsent[: sink.bytesFree()]):
            self._unsent = self._unsent[max(0, self._feed.write(bytes(piece))) :]
        if (seconds := self._opened_at + sink.processedUSecs() / 1e6) > self.seconds:
            self.seconds, self._moved = seconds, time.monotonic()
        elif time.monotonic() - self._moved > STALL_SECONDS:
            raise Silenced("no_device", "The device has stopped taking sound.")
        return self.seconds < len(self._pcm) / BYTES_A_SECOND - _TAIL_SECONDS / 5

    def close(self) -> None:
        if sink := self._sink:
            self._sink = self._feed = None
            sink.reset()
            sink.stop()

    def _open(self, device: QAudioDevice, gain: float) -> QAudioSink:
        self.close()
        self._openings += 1
        if self._openings > _MOST_OPENINGS:
            raise Silenced("no_device", "The device does not open.")
        form, pcm = QAudioFormat(), self._pcm[2 * int(self.seconds * RATE) :]
        form.setSampleRate(RATE)
        form.setChannelConfig(QAudioFormat.ChannelConfig.ChannelConfigMono)
        form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        if not device.isFormatSupported(form):
            form = device.preferredFormat()
            if not form.isValid():
                raise Silenced("no_device", "The device names no format.")
            pcm = in_format(pcm, form)
        self._sink = sink = QAudioSink(device, form)
        sink.setBufferSize(form.bytesForDuration(_BUFFER_MICROSECONDS))
        sink.setVolume(gain)
        self._feed = sink.start()
        self._device, self._unsent = device.id(), memoryview(pcm)
        self._opened_at, self._moved = self.seconds, time.monotonic()
        return sink
