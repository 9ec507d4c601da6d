from hypothesis import given, settings
from hypothesis import strategies as st

from engine.canon.speakers.fingerprints import Fingerprints
from engine.canon.study import Study
from engine.canon.work import ModelNotes, Rulings
from tests.engine.canon.shelf import work_of
from tests.engine.canon.speakers.reading_aloud import attributed, speakers

TWO = '"Is it far?" asked Ada.', '"A mile," said Tom.'
THREE = (*TWO, '"Or two," said Ruth.', "The road went on, and the three of them with it. " * 12)


def start_of(words, *paragraphs):
    return attributed(*paragraphs)[0].index(words)


def test_two_take_turns():
    told = *TWO, '"Uphill?"', '"All of it."', '"Then carry this."', '"Gladly," said Tom.'
    assert speakers(*told) == ["Ada", "Tom"] * 3


def test_a_later_tag_settles_the_lines_before_it():
    told = "Ada met Tom at the gate.", '"Is it far?"', '"A mile."', '"Uphill?" asked Ada.', '"Yes," said Tom.'
    assert [name.strip("()") for name in speakers(*told)] == ["Ada", "Tom"] * 2


def test_a_pronoun_picks_by_gender():
    assert speakers(*TWO, "They walked on for a time.", '"My feet hurt," she said.')[-1].strip("()") == "Ada"


def test_a_short_beat_names_a_third_speaker():
    assert speakers(*THREE[:3], 'Ada sat down. "Then I stay here."')[-1] == "Ada"


def test_nobody_calls_to_themselves_and_the_one_called_answers():
    assert speakers(*THREE[:3], '"And you, Ada?" said Ruth.', '"I can manage."')[-1].strip("()") == "Ada"


def test_a_line_that_any_of_three_could_say_is_quarantined_with_all_three_offered():
    _, roster, lines = attributed(*THREE, '"Look at that."')
    assert (lines[-1].doubt, lines[-1].is_released) == ("unsure", False)
    assert {roster.people[who].name for who in lines[-1].candidates} == {"Ada", "Tom", "Ruth"}


def test_someone_who_is_only_talked_of_does_not_speak():
    told = '"Where is Mrs. Gale?" asked Ada.', '"Mrs. Gale is abroad," said Tom.', '"A pity," she said.'
    assert speakers(*told)[-1] == "Ada"


def test_a_strangers_line_is_given_to_nobody_on_the_roster():
    told = *TWO, "A tall, stooping man came out of the wood and stopped.", '"Turn back," he said.'
    assert speakers(*told)[-1].startswith("(")


def test_a_speech_of_several_paragraphs_has_one_speaker():
    told = *TWO, '"Listen," said Ada. "It began in May.', '"By June it was worse.', '"So I left."', '"I see."'
    assert [name.strip("()") for name in speakers(*told)[2:]] == ["Ada"] * 4 + ["Tom"]


def test_the_narrator_takes_the_name_that_others_call():
    told = 'I found Tom at the gate. "Late again, Wren," said Tom.', '"The bridge was up," I said.'
    told += ('"Run, Wren," said Tom.',)
    assert speakers(*told) == ["Tom", "Wren", "Tom"]


def test_a_letter_does_not_make_a_narrator():
    _, roster, _ = attributed(*TWO * 4, "Dear Ada, I am well.")
    assert not any(person.is_narrator for person in roster.people.values())


def test_a_fingerprint_is_neutral_below_three_samples():
    prints = Fingerprints()
    for _ in range(40):
        prints.learn("tom", ["well", "it", "is", "so"])
    for samples in range(1, 5):
        prints.learn("ada", ["goodness", "gracious"])
        assert (prints.likeness(["ada"], ["goodness", "gracious"])["ada"] > 0) is (samples >= 3)


def test_a_line_against_the_fingerprint_is_quarantined():
    hers, his = (
        "Goodness gracious me, how perfectly lovely, dearest!",
        "Aye, reckon so, lass, nowt for it; tha knows",
    )
    usual = [f'"{hers}" said Ada.', f'"{his}," said Tom.'] * 80
    # By the turns it is Ada's.
    _, roster, lines = attributed(*usual, f'"{his}," she said.', '"Aye," said Tom.')
    assert (roster.people[lines[-2].speaker].name, lines[-2].doubt) == ("Ada", "fingerprint")


def test_a_ruling_releases_a_speech_and_helps_its_neighbours():
    told = *THREE, '"Look at that."', '"At what?" said Tom.', '"The smoke."'
    assert speakers(*told)[-1].startswith("(")
    rulings = Rulings(speakers={start_of("Look", *told): "Ruth"})
    ruled, _, following = speakers(*told, rulings=rulings)[-3:]
    assert (ruled, following.strip("()")) == ("Ruth", "Ruth")


def test_a_ruling_outranks_a_tag_and_can_make_a_line_nobodys():
    rulings = Rulings(speakers={start_of("Is it", *TWO): "Tom", start_of("A mile", *TWO): None})
    assert speakers(*TWO, rulings=rulings) == ["Tom", None]


def test_a_model_settles_a_doubt_but_outranks_no_tag_and_summons_nobody():
    told = *THREE, '"Look, that is where Mrs. Gale lived."'
    tagged, doubted = start_of("Is it", *told), start_of("Look", *told)
    settled = speakers(*told, notes=ModelNotes(speakers={tagged: "Tom", doubted: "Ruth"}))
    assert (settled[0], settled[-1]) == ("Ada", "Ruth")
    assert speakers(*told, notes=ModelNotes(speakers={doubted: "Mrs. Gale"}))[-1].startswith("(")


PIECES = (
    '"', "“", "”", "\n\n", "\n", ", ", ". ", "--", ":", "?", "(", "'s", "said", "asked", "went on", "the",
    "a", "my", "her", "he", "I", "it", "Mr.", "Mrs.", "Miss", "De", "Van", "Ada", "Tom", "Gale", "J.", "THE",
    "man", "aunt", "voice", "who", "to", "King", "_", "É",
)  # fmt: skip


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=60))
def test_any_text_gives_ordered_lines_with_speakers_on_the_roster(pieces):
    opening = "Chapter 1\n\nIt was the first of the cold days, and they were all at the house.\n\n"
    work, text = work_of(opening + " ".join(pieces))
    roster, chapters = Study(text).attributed(work)
    lines = [line for chapter in chapters for line in chapter.lines]
    assert [line.start for line in lines] == sorted({line.start for line in lines})
    for line in lines:
        assert 0 <= line.confidence <= 1
        assert {line.speaker, line.addressee, *line.candidates} <= {None, *roster.people}


def test_a_tag_does_not_reach_across_narration_that_names_nobody():
    told = "陆大川道：“今日不喝了。”话犹未了，背后一只大手伸将过来，把酒壶夺去，喝道：“罚酒在那里？”"
    assert [line.evidence == "tag" for line in attributed(told)[2]] == [True, False]


def test_finding_it_hard_to_answer_is_no_tag():
    told = "“要关了。”陆大川说。", "“为什么？”沈知秋问。", "“没有人听。”", "沈知秋张了张嘴，发现很难反驳。"
    assert speakers(*told)[-1].strip("()") == "陆大川"


def test_a_name_that_is_called_once_is_not_taken_for_the_narrators():
    told = 'I found Tom at the gate. "Good day, Mrs. Gale," said Tom.', '"The bridge was up," I said.'
    assert speakers(*told) == ["Tom", "Narrator"]
