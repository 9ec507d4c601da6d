import asyncio
import json
from contextlib import closing
from dataclasses import replace

import pytest

from engine.connecting import synthesize, transcribe
from engine.errors import GameError, NotAnApi
from engine.models import connection
from engine.models.endpoint import Credentials
from tests.audio_server import AudioServer, hum, wav_of

WAV = wav_of(hum(0.05))
both = pytest.mark.parametrize(
    "call",
    [lambda at: synthesize(at, "Hello.", "nova"), lambda at: transcribe(at, WAV)],
    ids=["speech", "transcription"],
)


@pytest.fixture
def server():
    with closing(AudioServer()) as server:
        yield server


def fault(work):
    with pytest.raises(GameError) as raised:
        asyncio.run(work)
    return raised.value


def test_speech_is_asked_for_as_wav(server):
    server.speech = lambda _request: WAV
    assert asyncio.run(synthesize(server.endpoint(), "你好", "nova")) == WAV
    assert server.requests == [{"model": "mock", "input": "你好", "voice": "nova", "response_format": "wav"}]


def test_a_recording_goes_as_a_form_and_its_words_come_back(server):
    server.heard = " 你好\ud800 "
    assert asyncio.run(transcribe(server.endpoint(), WAV, "zh-CN")) == "你好"
    assert server.requests == [{"model": "mock", "language": "zh", "response_format": "json", "file": WAV}]


@both
def test_the_key_goes_as_a_bearer_whatever_protocol_was_saved(server, call):
    asyncio.run(call(server.endpoint(api_key=" sk-1 ", protocol="anthropic")))
    asyncio.run(call(server.endpoint(credentials=lambda: Credentials({"X-Key": "2"}))))
    assert server.headers[0]["Authorization"] == "Bearer sk-1"
    assert server.headers[1]["X-Key"] == "2"
    assert fault(call(server.endpoint(api_key="sk\n1"))).code == "model_denied"


@both
@pytest.mark.parametrize("ending", ["/", "/audio/speech", "/audio/transcriptions/"])
def test_a_whole_address_does_as_well_as_the_base(server, call, ending):
    assert asyncio.run(call(replace(server.endpoint(), url=server.url + ending)))


@both
@pytest.mark.parametrize(
    ("status", "body", "code"),
    [
        (401, "sk-secret is wrong", "model_denied"),
        (429, "{}", "model_rate_limited"),
        (200, json.dumps({"error": {"message": "insufficient quota for sk-secret"}}), "model_no_credit"),
        (200, "<html>Welcome</html>", "model_not_found"),
        (200, '{"text": 5}', "model_not_found"),
        (200, "", "model_not_found"),
    ],
)
def test_faults_are_named_without_the_servers_words(server, call, status, body, code):
    server.refuse(status, body)
    error = fault(call(server.endpoint()))
    assert error.code == code
    assert isinstance(error, NotAnApi) == (code == "model_not_found")
    assert "secret" not in error.message


@both
@pytest.mark.peer_failure("split_streams")
def test_a_silent_server_times_out_and_an_endless_one_is_cut_off(server, call, monkeypatch):
    server.hang()
    assert fault(call(server.endpoint(timeout=0.2))).code == "model_timeout"
    monkeypatch.setattr(connection, "MAX_REPLY_BYTES", 10)
    assert fault(call(server.endpoint())).code == "model_error"
