"""What a bare Debian lacks and pip cannot bring: venv support, system libraries, Chinese fonts."""

import ctypes
import importlib.util
import os
import platform
import shlex
import shutil
import subprocess
import sys

from setup_console import run_step, say

# Libraries are sought by file name, which stays the same when a release renames the package (t64).
# apt still takes the old package name there.
QT_LIBRARIES = {
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
SOUND_LIBRARIES = {"libpulse.so.0": "libpulse0"}
# QtMultimedia links to the video libraries even where it only plays or records sound.
VOICE_LIBRARIES = {
    "libespeak-ng.so.1": "libespeak-ng1",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
}


def uses_apt() -> bool:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = {release["ID"], *release.get("ID_LIKE", "").split()}
    return bool(family & {"debian", "ubuntu"}) and shutil.which("apt-get") is not None


def has_venv_support() -> bool:
    return importlib.util.find_spec("ensurepip") is not None


def has_library(file_name: str) -> bool:
    try:
        ctypes.CDLL(file_name)
    except OSError:
        return False
    return True


def has_chinese_font() -> bool:
    if shutil.which("fc-list") is None:
        return False
    return bool(subprocess.run(["fc-list", ":lang=zh-cn"], capture_output=True, check=False).stdout.strip())


def missing_libraries(table: dict[str, str]) -> list[str]:
    return [package for file_name, package in table.items() if not has_library(file_name)]


def missing_packages() -> dict[str, list[str]]:
    """The packages to install, under the reason for each group."""
    venv_package = f"python3.{sys.version_info.minor}-venv"
    groups = {
        "to keep its Python packages in a folder of their own": [] if has_venv_support() else [venv_package],
        "for Qt to draw the window": missing_libraries(QT_LIBRARIES),
        "to play sound": missing_libraries(SOUND_LIBRARIES),
        "to speak and listen": missing_libraries(VOICE_LIBRARIES),
        "to show Chinese text": [] if has_chinese_font() else ["fontconfig", "fonts-noto-cjk"],
    }
    return {reason: packages for reason, packages in groups.items() if packages}


def install_missing_packages() -> None:
    """A failure is only reported: much of the game works without a font or one desktop's libraries."""
    if os.environ.get("NANA_STORY_SKIP_APT") or not uses_apt():
        return
    missing = missing_packages()
    if not missing:
        return

    say("Nana Story needs system packages that are not installed:")
    for reason, packages in missing.items():
        say(f"  {reason}: {' '.join(packages)}")

    update = ["apt-get", "update"]
    install = ["apt-get", "install", "--yes", "--no-install-recommends", "--no-remove"]
    install += [package for packages in missing.values() for package in packages]
    is_root = os.geteuid() == 0
    if is_root or shutil.which("sudo"):
        say("Installing them with apt." if is_root else "Installing them with apt, through sudo.")
        prefix = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive"]
        # Checked apart, so that a refused password is not asked for again.
        if is_root or run_step(["sudo", "true"]) == 0:
            # One dead third-party source fails the update, yet Debian's own lists arrive.
            run_step([*prefix, *update])
            if run_step([*prefix, *install]) == 0:
                return
    say(f"They could not be installed. Run this as root:\n  {shlex.join(update)}; {shlex.join(install)}")
