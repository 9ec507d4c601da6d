import pytest

PROTOCOLS = ["openai-chat", "openai-responses", "anthropic"]


@pytest.fixture(params=PROTOCOLS)
def protocol(request):
    return request.param
