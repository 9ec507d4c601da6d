"""Who knows which fact, and from where."""

from typing import Literal

from engine.rules.base import Record, Refusal


class Knowledge(Record):
    sources: dict[str, dict[str, str]] = {}
    """By person, then fact: who told them, or `backstory`, or `witnessed`."""

    def known_by(self, who: str) -> dict[str, str]:
        return self.sources.get(who, {})


class FactLearned(Record):
    type: Literal["fact_learned"] = "fact_learned"
    who: str
    fact: str
    source: str


Event = FactLearned


def decide_learn(knowledge: Knowledge, who: str, fact: str, teller: str | None) -> list[Event] | Refusal:
    if fact in knowledge.known_by(who):
        return Refusal("no_change", f"'{who}' knows that already.")
    if teller and fact not in knowledge.known_by(teller):
        return Refusal("not_known", f"'{teller}' does not know that.")
    return [FactLearned(who=who, fact=fact, source=teller or "witnessed")]


def evolve(knowledge: Knowledge, event: Event) -> Knowledge:
    own = {**knowledge.known_by(event.who), event.fact: event.source}
    return knowledge.model_copy(update={"sources": {**knowledge.sources, event.who: own}})
