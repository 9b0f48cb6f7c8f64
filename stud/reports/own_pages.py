"""Knowing a report that we wrote, which a later run may replace."""

import re
from pathlib import Path

from stud.files.writing import head_of


def is_report(path: Path, command: str) -> bool:
    """Whether the file is a page that `stud <command> --html` wrote."""
    head = head_of(path)
    if named := re.search(r'^<meta name="generator" content="stud (\w+)">$', head, re.MULTILINE):
        return named[1] == command
    # The first release named no generator, and its pages are known by their styles.
    if "\n.felt { padding: .5em .8em; border-radius: 12px; color: #fff;" not in head:
        return False
    return command == ("audit" if "\n.replay {" in head else "conform")
