"""Merging the English into a language's catalogs, by message id and never by likeness."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from stud.files import read_text
from stud.i18n.catalogs import as_tuple, english_forms
from stud.messages import Message


def updated_catalog(path: Path, messages: list[Message], code: str) -> str:
    """The text of the catalog at `path`, with an entry for each of `messages` and no other."""
    catalog = read_po(io.StringIO(read_text(path))) if path.exists() else Catalog(code, fuzzy=False)
    earlier = {entry.context: entry for entry in catalog if entry.context}
    for entry in earlier.values():
        catalog.delete(entry.id, entry.context)
    for message in messages:
        english = english_forms(message)
        entry = catalog.add(english if message.plural else english[0], context=message.id)
        entry.flags.discard("python-format")  # a literal % is not a placeholder here
        if old := earlier.get(message.id):
            entry.string, entry.user_comments = old.string, old.user_comments
            # A fuzzy entry is not shown to readers until a translator has looked at it again.
            if old.fuzzy or (as_tuple(old.id) != english and any(as_tuple(old.string))):
                entry.flags.add("fuzzy")
    text = io.BytesIO()
    write_po(text, catalog, width=100, no_location=True)
    # Babel names its own version, which would change every catalog at each upgrade.
    lines = text.getvalue().decode().rstrip().split("\n")
    return "".join(f"{line}\n" for line in lines if not line.startswith('"Generated-By:'))
