"""What the site says of who made a translation, and how much of it a person has reviewed."""

from decimal import Decimal

from stud.common.money import Percent
from stud.i18n.language import PROVENANCE, Language
from stud.i18n.po import APPROVAL
from stud.messages import Message

_REVIEWED = Message(
    "language.share-reviewed",
    "Entries that a person has reviewed: {number} of {total}, which is {percent} of the "
    "translated words.",
)
ABOUT_A_TRANSLATION = (*PROVENANCE, _REVIEWED)


def provenance(language: Language) -> list[Message]:
    said = language.provenance
    entries = (e for layer in language.locales.layers(language.code) for e in layer.values())
    if not said or not any(APPROVAL in entry.comment for entry in entries):
        return said
    # Imported here, because gathering all the English is slow, and few builds need it.
    from stud.translation.status import count, required

    found = count(required(), language)
    if not found.entries_reviewed:
        return said
    # Rounded down, so that 100% means all of it.
    percent = Percent(Decimal(1000 * found.words_reviewed // found.words_translated) / 10)
    share = _REVIEWED.given(number=found.entries_reviewed, total=found.translated, percent=percent)
    return [*(said if language.about.reviewed else said[:-1]), share]
