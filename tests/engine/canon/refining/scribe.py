"""A mock model for the pass over a novel, and a work that is kept in memory as the store would keep it."""

import asyncio
import json
import re
from functools import cache

from engine.canon.refining import estimate, refine
from engine.canon.study import Study
from engine.language.writing import estimate_tokens
from tests.engine.canon.shelf import work_of
from tests.model_server import prompt_text
from tests.wire_formats import BY_PATH


def kind_of(prompt):
    """`speakers`, `memories` or `identity`."""
    return re.search(r'one JSON object: \{"(\w+)"', prompt)[1]


def is_chinese(prompt):
    return "Chinese" in prompt.partition("one JSON object")[0]


def faithful(prompt):
    """It gives every speech to the first on the list, and writes only what it was given."""
    rows = prompt.splitlines()
    if kind_of(prompt) == "speakers":
        first = re.match(r'"(.*?)"', rows[rows.index("People:") + 1])
        numbers = re.findall(r"<(\d+)>", prompt.partition("Passage:")[2])
        return {"speakers": [{"line": int(n), "speaker": first[1] if first else ""} for n in numbers]}
    if kind_of(prompt) == "memories":
        said = (
            json.loads(found) for found in re.findall(r'(?m) (?:says|does|thinks|inwardly): (".*")$', prompt)
        )
        opening, length = ("我记得：", 20) if is_chinese(prompt) else ("I remember: ", 80)
        clauses = [re.split(r"[.!?。！？…]", each)[0] for each in said]
        whole = [each for each in clauses if len(each) <= length] or [each.split(",")[0] for each in clauses]
        return {"memories": [opening + each for each in whole[:3]]}
    name = re.search(r'The character: "(.*)"', prompt)[1]
    if is_chinese(prompt):
        return {"identity": f"{name}做事认真。", "speech": f"{name}说话简短。"}
    return {
        "identity": f"{name.capitalize()} is practical and loyal.",
        "speech": "They use short, plain words.",
    }


class Scribe:
    """Answers every request to the server, and reports the tokens that it would have cost."""

    def __init__(self, server, write=faithful, *, rate=1.0):
        self.write, self.rate = write, rate
        self.billed = 0
        self._server = server
        server.when_idle = lambda: server.answer(self._answer)

    def _answer(self, handler):
        prompt = prompt_text(handler.body)
        answer = self.write(prompt)
        text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        sent, received = round(estimate_tokens(prompt) * self.rate), estimate_tokens(text)
        self.billed += sent + received
        wire = BY_PATH[handler.path.rpartition("/")[2]]("tools" in handler.body, "stop")
        counts = {"prompt_tokens": sent, "completion_tokens": received}
        usage = counts | {"input_tokens": sent, "output_tokens": received}
        self._server.send(
            handler, 200, json.dumps(wire.whole(text) | {"usage": usage}), "application/json", {}
        )


@cache
def _heard(*volumes):
    """As the store keeps it."""
    work, text = work_of(*volumes)
    (study := Study(text)).attributed(work)
    return study.heard


class Kept:
    def __init__(self, *volumes, **fields):
        self.work, text = work_of(*volumes, **fields)
        self._study = Study(text, _heard(*volumes))
        self._recorded = None, None
        self.saves, self.shares = 0, []

    @property
    def record(self):
        if self._recorded[0] is not self.work:
            self._recorded = self.work, self._study.record(self.work)
        return self._recorded[1]

    @property
    def notes(self):
        return self.work.notes

    def change(self, **fields):
        self.work = self.work.model_copy(update=fields)

    def id_of(self, name):
        return self.record.roster.by_form[name].id

    def estimate(self, endpoint, *names):
        return estimate(self.record, self.work, [self.id_of(name) for name in names], endpoint)

    def refining(self, endpoint, *names, budget=10**8):
        people = [self.id_of(name) for name in names]
        return refine(self._current, self._keep, people, endpoint, budget, self.shares.append)

    def refine(self, endpoint, *names, budget=10**8):
        return asyncio.run(self.refining(endpoint, *names, budget=budget))

    async def _current(self):
        return self.record, self.work

    async def _keep(self, notes):
        await asyncio.sleep(0)
        self.saves += 1
        self.change(notes=type(notes).model_validate_json(notes.model_dump_json()))
