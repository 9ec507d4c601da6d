"""The system's default microphone. Importing this is slow, so it is first done on a worker thread."""

import asyncio
import logging
from concurrent.futures import Future

from PySide6.QtCore import (
    QCoreApplication,
    QIODevice,
    QLibraryInfo,
    QMicrophonePermission,
    Qt,
    QVersionNumber,
)
from PySide6.QtMultimedia import QAudioFormat, QAudioSource, QMediaDevices

from app.voice.audio_thread import PATIENCE_SECONDS, reach, start_job
from app.voice.listening.faults import Unheard
from app.voice.listening.recording import MOST_SECONDS, Encoding, Recording
from app.voice.listening.samples import decibels

_ENCODINGS: dict[QAudioFormat.SampleFormat, Encoding] = {
    QAudioFormat.SampleFormat.UInt8: "uint8",
    QAudioFormat.SampleFormat.Int16: "int16",
    QAudioFormat.SampleFormat.Int32: "int32",
    QAudioFormat.SampleFormat.Float: "float32",
}
_BUFFER_MICROSECONDS = 2_000_000
"""Enough that no word is lost in a long pause of Python's."""
log = logging.getLogger(__name__)


class Capture:
    """One opening of the microphone, which begins at once. The device is touched only on the audio thread.

    Its coroutines raise `Unheard`.
    """

    def __init__(self) -> None:
        self.is_stopped = False
        self.fault: Unheard | None = None
        """Why the device did not open, or has stopped by itself."""
        self._opened: Future[None] = Future()
        self._closed: Future[None] = Future()
        self._source: QAudioSource | None = None
        self._stream: QIODevice | None = None
        self._format = QAudioFormat()
        self._frames, self._metered = bytearray(), 0
        start_job(self)

    async def opened(self) -> None:
        """Or stopped before it could be."""
        await self._reached(self._opened)

    def stop(self) -> None:
        """A device that is yet to be opened never is, and one that is opening closes as soon as it has."""
        self.is_stopped = True

    def level(self) -> float | None:
        """The decibels of what has come since the last call, if anything has."""
        piece = bytes(self._frames[self._metered :])
        self._metered += len(piece)
        return decibels(self._recording(piece)) if piece else None

    async def recording(self) -> Recording:
        """All of it, once the device has closed."""
        await self._reached(self._closed)
        return await asyncio.to_thread(lambda: self._recording(bytes(self._frames)))

    def step(self) -> bool:
        try:
            if not (self._source or self.is_stopped):
                self._open()
            # Taken before the reading, or the last of the sound could slip in between.
            goes_on = not self.is_stopped
            self._read()
            if goes_on:
                reach(self._opened)
                return True
        except Unheard as fault:
            self.fault = fault
        except Exception:
            log.exception("The microphone failed")
            self.fault = Unheard("microphone_failed")
        if self._source:
            self._source.stop()
        self._source = self._stream = None
        reach(self._opened)
        reach(self._closed)
        return False

    async def _reached(self, stage: Future[None]) -> None:
        try:
            await asyncio.wait_for(asyncio.wrap_future(stage), PATIENCE_SECONDS)
        except TimeoutError:
            raise Unheard("microphone_failed") from None
        if self.fault:
            raise self.fault

    def _open(self) -> None:
        device = QMediaDevices.defaultAudioInput()
        if device.isNull():
            raise Unheard("no_microphone")
        self._format = device.preferredFormat()
        if not self._format.isValid():
            raise Unheard("microphone_failed")
        self._source = source = QAudioSource(device, self._format)
        # Before this version the buffer is also the delay, which would cut off the last words.
        if QLibraryInfo.version() >= QVersionNumber(6, 10):
            source.setBufferSize(self._format.bytesForDuration(_BUFFER_MICROSECONDS))
        if not self.is_stopped:  # Finding the device may have outlasted the key.
            self._stream = source.start()

    def _read(self) -> None:
        if self._source and self._stream and not _has_stopped(self._source):
            room = self._format.bytesForDuration(MOST_SECONDS * 10**6) - len(self._frames)
            self._frames += bytes(self._stream.readAll().data())[:room]
        elif not self.is_stopped:
            raise Unheard("microphone_failed")

    def _recording(self, frames: bytes) -> Recording:
        encoding = _ENCODINGS.get(self._format.sampleFormat(), "int16")
        return Recording(frames, self._format.sampleRate(), self._format.channelCount(), encoding)


def is_refused() -> bool:
    """Only good for explaining a failure: outside an application bundle, Qt may say so wrongly."""
    application = QCoreApplication.instance()
    assert application is not None
    return application.checkPermission(QMicrophonePermission()) == Qt.PermissionStatus.Denied


def _has_stopped(source: QAudioSource) -> bool:
    # By name, since PySide has these values under both QAudio and QtAudio, and they compare unequal.
    return source.state().name == "StoppedState"
