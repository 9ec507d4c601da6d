"""The wizard's pictures and messages, as installer.iss expects to find them."""

import json
import re
from functools import cache
from pathlib import Path

from launcher import CHECKOUT
from opencc import OpenCC
from PIL import Image

from windows.steps import emptied

_HERE = Path(__file__).parent
# Inno Setup picks the nearest size for the screen's scale.
_SIDE_SIZES = ((164, 314), (246, 459), (328, 604), (410, 797))
_BADGE_SIZES = (55, 83, 110, 138)
_TAIWAN = {
    "簡體中文": "繁體中文",
    "$0804": "$0404",
    "CodePage=936": "CodePage=950",
    "YaHei": "JhengHei",
    "解除安裝完": "完成解除安裝",
    "快捷方式": "捷徑",
    "新建資料夾": "新增資料夾",
    "驅動器": "磁碟機",
    "登錄檔項": "登錄機碼",
    "管理員許可權": "系統管理員權限",
    "許可權": "權限",
    "回收站": "資源回收筒",
    "聯網": "連上網路",
    "重啟": "重新啟動",
    "點選": "按一下",
    "退出": "結束",
    "撤銷": "復原",
    "損壞": "損毀",
    "當前": "目前",
    "只讀": "唯讀",
    "隻讀": "唯讀",
    "32 位": "32 位元",
    "64 位": "64 位元",
    "這臺": "這台",
    "“": "「",
    "”": "」",
}


def traditional(simplified: str) -> str:
    terms = re.compile("|".join(map(re.escape, sorted(_TAIWAN, key=len, reverse=True))))
    return terms.sub(lambda term: _TAIWAN[term[0]], OpenCC("s2twp").convert(simplified))


@cache
def message_files() -> dict[str, str]:
    texts = {name: (_HERE / f"{name}.isl").read_text(encoding="utf-8") for name in ("en", "zh_CN")}
    return texts | {"zh_TW": traditional(texts["zh_CN"])}


def shortcut_removals() -> str:
    texts = "\n".join(message_files().values())
    names = dict.fromkeys(re.findall(r"^(?:GameName|ConsoleName)=(.+)$", texts, re.MULTILINE))
    return "".join(
        f'Type: files; Name: "{{{folder}}}\\{name}.lnk"\n'
        for folder in ("userprograms", "userdesktop")
        for name in names
    )


def _picture(path: str) -> Image.Image:
    with Image.open(CHECKOUT / path) as picture:
        return picture.convert("RGBA")


def _side_picture() -> Image.Image:
    """Nana as on the title screen, before the platform."""
    title = json.loads((CHECKOUT / "assets/ui/title.json").read_bytes())
    scene = _picture("content/nana/media/scenes/platform.webp").crop((760, 0, 1324, 1080))
    figure, *layers = map(_picture, title["sprites"][0]["layers"])
    for layer in layers:
        figure.alpha_composite(layer)
    figure = figure.resize((630, 980), Image.Resampling.LANCZOS)
    scene.alpha_composite(figure, (0, 190), ((figure.width - scene.width) // 2, 0))
    return scene.convert("RGB")


def prepare(folder: Path) -> None:
    emptied(folder)
    texts = {f"{name}.isl": text for name, text in message_files().items()}
    for name, text in (texts | {"shortcuts.iss": shortcut_removals()}).items():
        (folder / name).write_text(text, encoding="utf-8-sig")
    side, icon = _side_picture(), _picture("assets/ui/icon.png")
    for size in _SIDE_SIZES:
        side.resize(size, Image.Resampling.LANCZOS).save(folder / f"side-{size[0]}.bmp")
    badge = Image.alpha_composite(Image.new("RGBA", icon.size, "white"), icon).convert("RGB")
    for width in _BADGE_SIZES:
        badge.resize((width, width), Image.Resampling.LANCZOS).save(folder / f"badge-{width}.bmp")
