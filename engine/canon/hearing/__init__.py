"""Names and speech tags, in each language."""

from engine.canon.cues import Ear
from engine.language.writing import Lang


def ear_for(lang: Lang) -> Ear:
    """Imported late: each has tables to build, and most books need one."""
    if lang == "en":
        from engine.canon.hearing import english

        return english
    from engine.canon.hearing import chinese

    return chinese
