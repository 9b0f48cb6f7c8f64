"""The ways in which the site is built."""

from dataclasses import dataclass

from stud.i18n.language import Language


@dataclass(frozen=True)
class Variant:
    live: bool = False  # with the pages that need `stud serve` behind them
    for_lms: bool = False  # in one language, for a SCORM package
    for_school: bool = False  # with the pages that need `stud school` behind them
    languages: tuple[Language, ...] = ()  # all that there are, unless some are named


STATIC, LIVE, FOR_LMS = Variant(), Variant(live=True), Variant(for_lms=True)
FOR_SCHOOL = Variant(live=True, for_school=True)
