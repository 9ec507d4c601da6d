"""The system's default microphone. Importing this is slow, so it is first done on a worker thread."""

from PySide6.QtCore import (
    QCoreApplication,
    QIODevice,
    QLibraryInfo,
    QMicrophonePermission,
    QObject,
    Qt,
    QVersionNumber,
    Signal,
)
from PySide6.QtMultimedia import QAudioFormat, QAudioSource, QMediaDevices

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
"""Enough that no word is lost while the window is busy with a picture."""


class Microphone(QObject):
    """`level` gives the decibels of each piece as it comes. `lost` fires if the device stops by itself."""

    level = Signal(float)
    lost = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._source: QAudioSource | None = None
        self._stream: QIODevice | None = None
        self._format = QAudioFormat()
        self._frames = bytearray()

    def open(self) -> None:
        """Raises `Unheard`."""
        device = QMediaDevices.defaultAudioInput()
        if device.isNull():
            raise Unheard("no_microphone")
        self._format = device.preferredFormat()
        if not self._format.isValid():
            raise Unheard("microphone_failed")
        self._source = source = QAudioSource(device, self._format, self)
        # Before this version the buffer is also the delay, which would cut off the last words.
        if QLibraryInfo.version() >= QVersionNumber(6, 10):
            source.setBufferSize(self._format.bytesForDuration(_BUFFER_MICROSECONDS))
        self._stream = source.start()
        if self._stream is None or _has_stopped(source):
            self.close()
            raise Unheard("microphone_failed")

    def poll(self) -> None:
        """Call many times a second while it is open."""
        if self._source and _has_stopped(self._source):
            self.lost.emit()
        elif piece := self._read():
            self.level.emit(decibels(self._recording(piece)))

    def close(self) -> Recording:
        """Give up the device, and all that was recorded."""
        if source := self._source:
            self._read()
            self._source = self._stream = None
            source.stop()
            source.deleteLater()
        frames, self._frames = self._frames, bytearray()
        return self._recording(bytes(frames))

    def _read(self) -> bytes:
        if not (self._source and self._stream) or _has_stopped(self._source):
            return b""
        piece = bytes(self._stream.readAll().data())
        self._frames += piece[: self._format.bytesForDuration(MOST_SECONDS * 10**6) - len(self._frames)]
        return piece

    def _recording(self, frames: bytes) -> Recording:
        encoding = _ENCODINGS.get(self._format.sampleFormat(), "int16")
        return Recording(frames, self._format.sampleRate(), self._format.channelCount(), encoding)

    def is_refused(self) -> bool:
        """Only good for explaining a failure: outside an application bundle, Qt may say so wrongly."""
        application = QCoreApplication.instance()
        assert application is not None
        return application.checkPermission(QMicrophonePermission()) == Qt.PermissionStatus.Denied


def _has_stopped(source: QAudioSource) -> bool:
    # By name, since PySide has these values under both QAudio and QtAudio, and they compare unequal.
    return source.state().name == "StoppedState"
