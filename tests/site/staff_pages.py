"""What a member of staff can read on a built site's pages, drills' questions included."""

import re
from functools import cache

from stud.translation.page_map import is_for_staff
from tests.site.reading import Page, data_of, parts_of, said_in, sentences_in


def staff_texts(folder):
    """Each of the staff's pages in a language's folder, with all that it can show."""
    pages = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.html")}
    return {name: _shown_on(path) for name, path in pages.items() if is_for_staff(name)}


def _shown_on(path):
    page = Page(path)
    scripts = [(path.parent / a).resolve() for a in page.links if re.search(r"\bdata/.*\.js$", a)]
    texts, named, slips = list(page.text), set(), {}
    for script in scripts:
        said, names, its_slips = _in_script(script)
        texts += said
        named |= names
        slips |= its_slips
    # The script of words has every game's slips. A page shows those that its questions name.
    return " ".join([*texts, *(text for name, text in slips.items() if name in named)])


@cache
def _in_script(path):
    text = path.read_text("utf-8")
    if text.startswith("window.STUD_PAGE="):
        data = data_of(path)
        slips = data.pop("slips", {})
        return sentences_in(data), set(), slips
    if text.startswith("(window.STUD_SETS"):
        return said_in(path), {part for part in parts_of(text) if isinstance(part, str)}, {}
    return [text], set(), {}
