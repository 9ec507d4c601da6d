from types import SimpleNamespace

import debian_packages
import pytest

INSTALL = "apt-get install --yes --no-install-recommends --no-remove"


@pytest.fixture
def system(monkeypatch):
    """A Debian that lacks one library, as root. Commands are noted in `log`, with all that is said."""
    system = SimpleNamespace(
        release={"ID": "debian"},
        user=0,
        programs={"apt-get", "sudo"},
        lacks={"libEGL.so.1"},
        failing=set(),
        commands=[],
        log=[],
    )

    def run_step(command):
        system.commands.append(" ".join(command).replace("env DEBIAN_FRONTEND=noninteractive ", ""))
        system.log.append("ran a command")
        return 1 if system.failing & set(command) else 0

    monkeypatch.delenv("NANA_STORY_SKIP_APT", raising=False)
    monkeypatch.setattr("os.geteuid", lambda: system.user, raising=False)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: system.release)
    monkeypatch.setattr("shutil.which", lambda name: name if name in system.programs else None)
    monkeypatch.setattr(debian_packages, "has_library", lambda name: name not in system.lacks)
    monkeypatch.setattr(debian_packages, "has_venv_support", lambda: "venv" not in system.lacks)
    monkeypatch.setattr(debian_packages, "has_chinese_font", lambda: "font" not in system.lacks)
    monkeypatch.setattr(debian_packages, "run_step", run_step)
    monkeypatch.setattr(debian_packages, "say", system.log.append)
    return system


def test_only_what_is_missing_is_installed_after_saying_what_and_why(system):
    system.lacks |= {"venv", "font"}
    debian_packages.install_missing_packages()
    assert system.commands[0] == "apt-get update"
    assert system.commands[1].startswith(f"{INSTALL} python3.")
    assert system.commands[1].endswith("-venv libegl1 fontconfig fonts-noto-cjk")
    assert "  for Qt to draw the window: libegl1" in system.log[: system.log.index("ran a command")]


def test_the_sound_library_is_installed_for_its_own_reason(system):
    system.lacks = {"libpulse.so.0"}
    debian_packages.install_missing_packages()
    assert system.commands[-1] == f"{INSTALL} libpulse0"
    assert "  to play sound: libpulse0" in system.log


def test_voices_bring_espeak_and_what_qt_multimedia_links_to(system):
    system.lacks = {"libespeak-ng.so.1", "libva.so.2"}
    debian_packages.install_missing_packages()
    assert "  to speak and listen: libespeak-ng1 libva2" in system.log


def test_a_user_on_a_derivative_goes_through_sudo(system):
    system.release, system.user = {"ID": "linuxmint", "ID_LIKE": "ubuntu"}, 1000
    debian_packages.install_missing_packages()
    assert system.commands[-1] == f"sudo {INSTALL} libegl1"


def test_a_failed_update_does_not_stop_the_install(system):
    system.failing = {"update"}
    debian_packages.install_missing_packages()
    assert system.commands[-1] == f"{INSTALL} libegl1"


@pytest.mark.parametrize(
    ("trouble", "commands_tried"),
    [
        ({"user": 1000, "programs": {"apt-get"}}, 0),
        ({"user": 1000, "failing": {"sudo"}}, 1),
        ({"failing": {"install"}}, 2),
    ],
    ids=["no sudo", "sudo refuses", "apt fails"],
)
def test_the_exact_command_is_printed_when_it_cannot_be_run(system, trouble, commands_tried):
    vars(system).update(trouble)
    debian_packages.install_missing_packages()
    assert len(system.commands) == commands_tried
    assert system.log[-1].endswith(f"apt-get update; {INSTALL} libegl1")


@pytest.mark.parametrize("facts", [{"lacks": set()}, {"release": {"ID": "fedora"}}])
def test_a_complete_debian_and_other_systems_are_left_alone(system, facts):
    vars(system).update(facts)
    debian_packages.install_missing_packages()
    assert system.log == []


def test_apt_can_be_switched_off(system, monkeypatch):
    monkeypatch.setenv("NANA_STORY_SKIP_APT", "1")
    debian_packages.install_missing_packages()
    assert system.log == []
