import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.language.macros import expand
from engine.language.prose import beats_of

NAMES = {"char": "Ilse", "user": "Ada"}


@pytest.mark.parametrize(
    ("message", "beats"),
    [
        ("Hello there!", [("dialogue", "Hello there!")]),
        ("*waves* Hello. *sits", [("action", "waves"), ("dialogue", "Hello."), ("action", "sits")]),
        (
            '"Mind the rope," she says.\n\nIt rains.',
            [("dialogue", "Mind the rope,"), ("narration", "she says."), ("narration", "It rains.")],
        ),
        ('I *do* like the word "eel" a lot <3', [("dialogue", 'I do like the word "eel" a lot <3')]),
        ("（抬起头）你来了。", [("action", "抬起头"), ("dialogue", "你来了。")]),
        ("她说：「他喊『快跑』了。」", [("narration", "她说："), ("dialogue", "他喊『快跑』了。")]),
        (
            "<style>p{}</style><p>**Hi** &amp; bye</p>![](http://a.test/x.png)<script>x()</script>",
            [("dialogue", "Hi & bye")],
        ),
        ("<think>Hm.</think>ok", [("dialogue", "ok")]),
        ("Hm.\n</think>\nok", [("dialogue", "ok")]),
        (
            "她抬头：“你来啦”她笑了",
            [("narration", "她抬头："), ("dialogue", "你来啦"), ("narration", "她笑了")],
        ),
        ('*nods* "Yo"', [("action", "nods"), ("dialogue", "Yo")]),
        (
            'You smile and say, "Sorry." "Fine."',
            [("narration", 'You smile and say, "Sorry."'), ("dialogue", "Fine.")],
        ),
        ('Otto: "Pass."\nIlse: "No."', [("narration", 'Otto: "Pass."'), ("dialogue", "No.")]),
        ("Ilse: Hello there.", [("dialogue", "Hello there.")]),
        ("Rain. Ilse waits by the gate.", [("narration", "Rain. Ilse waits by the gate.")]),
        ("Call me Ilse.", [("dialogue", "Call me Ilse.")]),
        ("<summary>Sum</summary>[2*3](x)\n|--|--|<状态栏>", [("dialogue", "Sum"), ("dialogue", "2×3")]),
        ("...", [("dialogue", "...")]),
        ("<!-- -->", []),
    ],
)
def test_a_message_is_cut_at_actions_and_speech(message, beats):
    assert beats_of(message, "Ilse") == beats


@given(st.text('ab雪 \n*"“”「」（）.,!', max_size=40))
def test_no_word_is_lost_or_moved(message):
    def words(text):
        return [letter for letter in text if letter.isalpha()]

    assert words("".join(text for _, text in beats_of(message))) == words(message)


@pytest.mark.parametrize(
    ("text", "expanded"),
    [
        ("{{Char}} and {{ user }}", "Ilse and Ada"),
        ("{{reverse:{{user}}}}", "adA"),
        (r"{{random:a\,b}} {{pick::c,d}} {{random:{{user}},{{user}}}}", "a,b c,d Ada"),
        ("{{roll:1}} {{roll 3d1+2}} {{roll:d0}}{{roll:x}}", "1 5 "),
        ("{{unknown}} {x} {{", "{{unknown}} {x} {{"),
    ],
)
def test_macros(text, expanded):
    assert expand(text, NAMES, seed="1") == expanded


def test_pick_holds_through_a_story_while_random_is_drawn_afresh():
    def drawn(macro):
        return {expand(macro, NAMES, seed="1", fresh=str(turn)) for turn in range(30)}

    assert (len(drawn("{{pick:a,b,c}}")), drawn("{{random:a,b,c}}")) == (1, {"a", "b", "c"})
