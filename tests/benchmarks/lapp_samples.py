"""Judges LAPP's conformance profiles: `python -m tests.benchmarks.lapp_samples PATH`.

Those under PATH/valid and PATH/examples must be accepted. Those under PATH/invalid must be refused, and for
the reason in their name: several also lack a models.json, which alone would get them refused.
"""

import os
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from engine.errors import GameError
from engine.models.lapp.profile import read_profile

MARKS_OF_A_PROFILE = ("providers", "auth", "global.json")
# A pattern that one line of the refusal must match.
REASONS = {
    "auth-requires-global-1-1": "AUTH_REQUIRES_GLOBAL_1_1",
    "bad-global-reference": "DEFAULT_PROVIDER_NOT_FOUND",
    "bad-json": "INVALID_JSON",
    "bad-model-protocol": "MODEL_PROTOCOL_NOT_DECLARED",
    "cross-origin-discovery": "CROSS_ORIGIN_DISCOVERY",
    "directory-mismatch": "PROVIDER_DIRECTORY_MISMATCH",
    "disabled-default": "DEFAULT_PROVIDER_DISABLED",
    "duplicate-identities": "DUPLICATE_MODEL_IDENTITY",
    "duplicate-request-headers": "DUPLICATE_REQUEST_HEADER",
    "ijson-duplicate-key": "IJSON_DUPLICATE_KEY",
    "missing-base-url": "#/baseUrl: is required",
    "null-provider": "provider.json: must be an object",
    "reserved-provider-id": "#/id: must not be a Windows device name",
    "unsupported-jsonc": "UNSUPPORTED_FILE",
}
EVERY_SECRET_IS_BAD = "secret-references"


def profiles_under(folder):
    if any((folder / mark).exists() for mark in MARKS_OF_A_PROFILE):
        yield folder
    elif folder.is_dir():
        for child in sorted(folder.iterdir()):
            yield from profiles_under(child)


def faults_of(root):
    try:
        read_profile(root)
    except GameError as error:
        return error.message
    return ""


def reasons_for(name, root):
    if name == EVERY_SECRET_IS_BAD:
        return [f"/{re.escape(each.name)}/provider.json#/auth/secret:" for each in root.glob("providers/*")]
    # A sample with no known reason counts as wrong until someone has looked at it.
    return [REASONS.get(name, "(?!)")]


def judge(samples, group, root):
    faults = faults_of(root)
    if group == "invalid":
        name = root.relative_to(samples / group).parts[0]
        right = bool(faults) and all(re.search(reason, faults) for reason in reasons_for(name, root))
    else:
        right = not faults
    codes = ", ".join(sorted(set(re.findall(r"\(([A-Z0-9_]+)\)\.?$", faults, re.MULTILINE))))
    verdict = f"refused: {codes}" if faults else "accepted"
    print(f"{'ok' if right else 'WRONG':5} {root.relative_to(samples).as_posix():36} {verdict}")
    return right


def main(samples):
    right, judged = Counter(), Counter()
    for group in ("valid", "examples", "invalid"):
        for root in profiles_under(samples / group):
            judged[group] += 1
            right[group] += judge(samples, group, root)
    print(", ".join(f"{group} {right[group]}/{judged[group]}" for group in judged) or "No profiles found.")
    return 0 if judged and right == judged else 1


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    # A real app's writer lock has nothing to do with the samples.
    with tempfile.TemporaryDirectory() as state:
        os.environ["LAPP_STATE_HOME"] = state
        sys.exit(main(Path(sys.argv[1])))
