"""`nana-story doctor`: says whether the game can run here, and how to mend what cannot. It only reads."""

from contextlib import closing
from pathlib import Path

from app.doctor.examination import Examination
from app.doctor.reports import as_text


def report(data_dir: Path) -> int:
    with closing(Examination(data_dir)) as examination:
        findings = list(iter(examination.next, None))
    print(as_text(findings))
    return 0 if all(finding.ok for finding in findings) else 1
