"""What an import adapted or left out, said once for each kind."""

from enum import Enum

from engine.packs.fields import Wording

_EXAMPLES, _EXAMPLE_LENGTH = 5, 40


class Note(Enum):
    """In English and Chinese, with `{count}` cases of which `{which}` are the first."""

    NAMELESS = "The card has no name, so it takes the file's.", "角色卡没有名字，已改用文件名。"
    NEWER = (
        "The card is of a newer version. What is new in it is kept, but not used.",
        "这张角色卡的版本较新，新增的内容会保留，但不会使用。",
    )
    PROMPTS = (
        "The card's own prompts are passed on as wishes about style. The game's rules come first.",
        "角色卡自带的提示词只作为文风上的建议，游戏规则优先。",
    )
    ARCHETYPE = (
        "From the card's text, a temperament was chosen. Edit the character to see or change it.",
        "已根据角色卡的文字选了一种性格，编辑角色时可以查看或更改。",
    )
    NOT_ALL_AGES = (
        "This game is for all ages, so sexual passages in greetings and messages are left out ({count}).",
        "本游戏面向全年龄，开场白和消息里涉及性的段落会被略去（{count} 条）。",
    )
    ROMANTIC_GREETINGS = (
        "The character is not known to be an adult, so romantic passages of greetings are cut ({count}).",
        "无法确认角色已成年，开场白里的恋爱段落会被略去（{count} 条）。",
    )
    ROMANTIC_MESSAGES = (
        "Romantic passages in messages are left out unless both people are known to be adults ({count}).",
        "除非能确认双方都已成年，消息里的恋爱段落会被略去（{count} 条）。",
    )
    SCRIPTS = "The card's scripts and regex scripts are never run.", "角色卡里的脚本和正则脚本不会运行。"
    LINKED_BOOK = (
        "The card names a lorebook that is not inside it: {which}. Import that as well.",
        "角色卡关联的世界书不在卡里：{which}。请另行导入。",
    )
    GROUP_GREETINGS = (
        "Greetings for group chats are not used ({count}).",
        "群聊专用的开场白不会使用（{count} 条）。",
    )
    REMOTE = "Pictures on the internet are not fetched ({count}).", "网络上的图片不会下载（{count} 张）。"
    MISSING_PICTURE = "Pictures that are named but not in the file: {which}.", "文件里缺少这些图片：{which}。"
    DAMAGED_PICTURE = (
        "Pictures that are damaged, or not PNG, JPEG, WebP or GIF, were left out: {which}.",
        "已略过损坏的图片，或不是 PNG、JPEG、WebP、GIF 的图片：{which}。",
    )
    OTHER_ASSETS = (
        "Files that the stage has no use for were left out: {which}.",
        "已略过舞台用不到的文件：{which}。",
    )
    VARIANTS = (
        "Each expression keeps one picture. Left out: {which}.",
        "每种表情只保留一张图，已略过：{which}。",
    )
    MACROS_DROPPED = "Macros that are not supported were left out: {which}.", "已略过不支持的宏：{which}。"
    MACROS_UNKNOWN = "Unknown macros stay as they are written: {which}.", "无法识别的宏按原样保留：{which}。"
    PATTERNS = (
        "Lore keys whose patterns cannot be run are matched as plain text: {which}.",
        "这些世界书关键词的正则表达式无法运行，将按普通文字匹配：{which}。",
    )
    KEYLESS = (
        "Lore entries that have no key and are not always on are never used ({count}).",
        "既没有关键词、也不是常驻的世界书条目不会触发（{count} 条）。",
    )
    PLACED = (
        "Lore entries that ask for a special place in the prompt go with the other lore ({count}).",
        "指定了特殊插入位置的世界书条目，会和其他条目放在一起（{count} 条）。",
    )
    DECORATORS = "Lore decorators that are not supported: {which}.", "不支持这些世界书装饰器：{which}。"
    CLAMPED = (
        "Lore settings that were out of range took the nearest value: {which}.",
        "超出范围的世界书设置已改为最接近的值：{which}。",
    )
    SCENARIOS = (
        "The first scenario sets the scene. The others give only their greetings and chats ({count}).",
        "场景以第一个情景为准，其余情景只导入开场白和聊天记录（{count} 个）。",
    )
    HIDDEN = "Hidden and system messages were left out ({count}).", "已略过隐藏消息和系统消息（{count} 条）。"
    BLANK = "Empty messages were left out ({count}).", "已略过空白消息（{count} 条）。"
    DAMAGED_LINES = (
        "Lines of the log that are damaged were left out: {which}.",
        "已略过聊天记录中损坏的行：{which}。",
    )
    AUTHORS_NOTE = "The chat's Author's Note was left out.", "已略过这段聊天的作者注释。"
    ATTACHMENTS = (
        "Pictures and files attached to messages were left out ({count}).",
        "已略过消息附带的图片和文件（{count} 条）。",
    )


class Notes:
    def __init__(self) -> None:
        self._cases: dict[Note, list[str]] = {}

    def add(self, note: Note, which: str = "") -> None:
        self._cases.setdefault(note, []).append(which[:_EXAMPLE_LENGTH])

    def worded(self) -> tuple[Wording, ...]:
        return tuple(_worded(note, self._cases[note]) for note in Note if note in self._cases)


def _worded(note: Note, cases: list[str]) -> Wording:
    distinct = list(dict.fromkeys(cases))
    shown = [*distinct[:_EXAMPLES], "…"] if len(distinct) > _EXAMPLES else distinct
    english, chinese = note.value
    return Wording(
        en=english.format(count=len(cases), which=", ".join(shown)),
        zh=chinese.format(count=len(cases), which="、".join(shown)),
    )
