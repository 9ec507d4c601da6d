from engine.errors import GameError


def test_a_long_value_is_quoted_by_its_ends_and_the_other_lines_stay_whole():
    first, second = GameError("bad_pack", f"The file {'a' * 50_000} is missing.\nSo is b.png.").message.split(
        "\n"
    )
    assert first.startswith("The file aaa")
    assert first.endswith("aaa is missing.")
    assert len(first) < 500
    assert second == "So is b.png."
