"""What a voice says in a preview when it has no line of its own."""


def sample_in(lang: str) -> str:
    """Not from the catalogue, since it follows the voice and not the interface."""
    return (
        "雪停了，远处有一盏灯。"
        if lang.startswith("zh")
        else "The snow had stopped, and far off there was a lamp."
    )
