import os
import sys
from pathlib import Path

import pytest

from engine.models.lapp import snapshot
from engine.models.lapp.places import profile_root, writer_lock
from engine.models.lapp.profile import ProfileModel, read_profile
from tests.engine.models.lapp.homes import CHAT, KEY, MODELS, PROVIDER, bearer, failure

needs_posix = pytest.mark.skipif(os.name != "posix", reason="Makes links and pipes.")


class TestPlaces:
    def test_the_root_is_the_variable_or_else_in_the_home_folder(self, monkeypatch, tmp_path):
        monkeypatch.setenv("LAPP_HOME", str(tmp_path))
        assert profile_root() == tmp_path
        monkeypatch.setenv("LAPP_HOME", "")
        assert profile_root() == Path.home() / ".lapp"

    @pytest.mark.parametrize(
        ("platform", "folder"),
        [
            ("win32", "local/OpenLAPP"),
            ("darwin", "home/Library/Application Support/OpenLAPP"),
            ("linux", "xdg/openlapp"),
        ],
    )
    def test_the_lock_is_in_the_platforms_state_folder(self, monkeypatch, platform, folder):
        monkeypatch.delenv("LAPP_STATE_HOME", raising=False)
        monkeypatch.setenv("LOCALAPPDATA", "local")
        monkeypatch.setenv("XDG_STATE_HOME", "xdg")
        monkeypatch.setattr(Path, "home", lambda: Path("home"))
        monkeypatch.setattr(sys, "platform", platform)
        assert writer_lock() == Path(folder, "locks/writer-v1.lock")


class TestListing:
    def test_it_lists_what_is_enabled_and_says_what_cannot_be_played(self, home):
        home.provider(name="山の宿", baseUrl=f"https://INN.test:443/v1?k={KEY}", protocols=["smoke", CHAT])
        home.models(
            {"id": "owl", "name": "Owl", "contextWindow": 32000},
            {"id": "bat", "enabled": False},
            {"id": "moth", "protocols": ["smoke"]},
        )
        home.provider("shut", enabled=False, auth={"type": "none"})
        home.models({"id": "owl"}, folder="providers/shut")
        home.sign_in()
        home.defaults("1.1", chat={"authId": "inn", "modelId": "crane"})
        profile = home.read()
        assert profile.models == (
            ProfileModel("inn", "山の宿", "owl", "Owl", "https://inn.test/v1", 32000, None),
            ProfileModel("inn", "山の宿", "moth", "moth", "https://inn.test/v1", None, "protocol"),
            ProfileModel("auth/inn", "inn", "crane", "crane", "", None, "sign_in"),
        )
        assert profile.default == profile.models[2]
        (warning,) = profile.warnings
        assert warning.startswith(f"{PROVIDER}#/auth/secret")
        assert KEY not in repr(profile)

    def test_neither_listing_nor_choosing_resolves_a_secret(self, home, store):
        for secret in ("vault://inn/main", "env://INN_KEY"):
            home.provider(auth=bearer(secret))
            assert home.read().warnings == ()
            home.endpoint()
        assert store.asked == []

    def test_a_providers_name_is_shown_on_one_line(self, home):
        home.provider(name="The\r\nInn\0")
        assert home.read().models[0].provider_name == "The Inn"

    def test_stray_files_are_ignored(self, home):
        for file in ("manifest.json", "providers/.DS_Store", "providers/inn/notes.txt"):
            home.write(file, b"\xff")
        assert len(home.read().models) == 1

    @pytest.mark.parametrize("host", ["localhost:8080", "LOCALHOST", "127.8.0.1", "[::1]:1"])
    def test_plain_http_is_allowed_on_this_computer(self, home, host):
        home.provider(baseUrl=f"http://{host}")
        assert home.read().models[0].url == f"http://{host.lower()}"

    def test_a_whole_number_may_be_written_with_a_point(self, home):
        home.models({"id": "owl", "contextWindow": 4096.0}, extensions={"edge": [2**53 - 1, 0.5, None, "🦉"]})
        assert repr(home.read().models[0].context_tokens) == "4096"


class TestFolders:
    def test_a_missing_root_and_an_empty_one(self, home, tmp_path):
        assert f"{tmp_path / 'none'} is not a folder" in failure(
            "bad_profile", read_profile, tmp_path / "none"
        )
        assert "MISSING_PROVIDERS" in failure("bad_profile", read_profile, tmp_path)
        (tmp_path / "global.json").write_text('{"schemaVersion": "1.1", "defaults": {}}')
        assert "MISSING_REGISTRY" in failure("bad_profile", read_profile, tmp_path)

    def test_a_missing_file_and_a_drafts_file(self, home):
        home.write("global.jsonc", {})
        home.refuses("global.jsonc", "UNSUPPORTED_FILE")
        (home.root / "global.jsonc").unlink()
        (home.root / MODELS).unlink()
        home.refuses(MODELS, "MISSING_MODELS")

    def test_a_file_in_place_of_a_folder(self, home):
        home.write("auth", {})
        home.refuses("auth", "INVALID_AUTH_DIRECTORY")

    def test_an_unreadable_file(self, home, monkeypatch):
        def deny(*_):
            raise PermissionError(13, "Permission denied")

        monkeypatch.setattr(Path, "open", deny)
        assert f"{MODELS}: cannot be read: Permission denied (FILE_ACCESS_FAILED)" in home.refusal()

    @needs_posix
    def test_links_and_pipes_are_not_followed(self, home, tmp_path):
        (home.root / "providers/twin").symlink_to("inn")
        assert "providers/twin: is a link" in home.read().warnings[0]
        (home.root / MODELS).rename(tmp_path / "models.json")
        (home.root / MODELS).symlink_to(tmp_path / "models.json")
        home.refuses(MODELS, "NON_REGULAR_FILE")
        (home.root / MODELS).unlink()
        os.mkfifo(home.root / MODELS)
        home.refuses(MODELS, "NON_REGULAR_FILE")

    def test_size_limits(self, home):
        home.models(*({"id": str(number)} for number in range(10_001)))
        assert "more than 10000 entries" in home.refusal()
        home.write(MODELS, b" " * (snapshot.LARGEST_FILE + 1))
        assert "larger than 2 MiB" in home.refusal()
        for number in range(3):
            home.write(f"providers/more{number}/models.json", b" " * snapshot.LARGEST_FILE)
        assert "past 8 MiB" in home.refusal()
        for number in range(snapshot.MOST_ENTRIES):
            (home.root / f"providers/{number}").mkdir()
        assert "more than 256 entries" in home.refusal()


class TestAnotherAppIsWriting:
    def after_each_pass(self, monkeypatch, action):
        take, passes = snapshot.take_snapshot, []

        def take_then_act(root):
            passes.append(take(root))
            action(len(passes))
            return passes[-1]

        monkeypatch.setattr(snapshot, "take_snapshot", take_then_act)
        return passes

    def test_its_lock_is_named_and_left_alone(self, home):
        writer_lock().mkdir(parents=True)
        assert f"{writer_lock()} (PROFILE_READ_UNSTABLE)" in home.refusal()
        assert writer_lock().is_dir()

    def test_a_lock_that_is_released_is_waited_for(self, home, monkeypatch):
        writer_lock().mkdir(parents=True)
        monkeypatch.setattr(snapshot.time, "sleep", lambda _: writer_lock().rmdir())
        assert home.read().models

    def test_a_lock_taken_during_the_read_discards_it(self, home, monkeypatch):
        self.after_each_pass(monkeypatch, lambda _: writer_lock().mkdir(parents=True, exist_ok=True))
        assert "PROFILE_READ_UNSTABLE" in home.refusal()

    def test_a_half_written_file_is_read_again(self, home, monkeypatch):
        home.write(MODELS, b'{"schemaV')
        self.after_each_pass(monkeypatch, lambda _: home.models({"id": "bat"}))
        assert home.read().models[0].id == "bat"

    def test_three_tries_are_the_last(self, home, monkeypatch):
        passes = self.after_each_pass(monkeypatch, lambda count: home.models({"id": str(count)}))
        assert "keeps changing" in home.refusal()
        assert len(passes) == 6
