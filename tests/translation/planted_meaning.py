"""Plants faults of meaning across the shipped catalogs, and counts those that are caught.

`python -m tests.translation.planted_meaning` prints the figures of docs/translating.md. Only the
first two ways of planting know any word of the language, and they have their own list of them.
"""

import re
from collections import Counter
from difflib import SequenceMatcher
from functools import cache
from random import Random

from stud.i18n.catalogs import LOCALES, SHIPPED
from stud.i18n.language import Language
from stud.translation.meaning import MeaningCheck, has_meaning
from stud.translation.word_lists import english_lists, word_lists

CODES = ("pt_BR", "ru", "es")
NEGATION = {"pt_BR": "não", "ru": "не", "es": "no"}
VERBS = {"pt_BR": "é|pode|paga|ganha|tem", "ru": "может|должен|выигрывает|получает|ставит"}
VERBS["es"] = "es|puede|paga|gana|tiene"
# Words that a careless translator might exchange. Several pairs are in no list of the checker's.
# fmt: off
ANTONYMS = {
    "pt_BR": "alta/baixa maior/menor antes/depois jogador/dealer aberta/fechada ganha/perde "
    "primeiro/último esquerda/direita melhor/pior pequena/grande pode/deve sempre/nunca com/sem",
    "ru": "старшая/младшая больше/меньше до/после игрок/дилер игрока/дилера открытая/закрытая "
    "выигрывает/проигрывает первым/последним слева/справа малая/большая может/должен "
    "всегда/никогда с/без",
    "es": "alta/baja mayor/menor antes/después jugador/crupier descubierta/tapada gana/pierde "
    "primero/último izquierda/derecha mejor/peor pequeña/grande puede/debe siempre/nunca con/sin",
}
# fmt: on
ENGLISH_ANTONYMS = (
    "highest/lowest higher/lower best/worst more/less most/least up/down upcard/downcard "
    "before/after player/dealer wins/loses first/last left/right small/big may/must "
    "always/never with/without true/false all/no"
)


@cache
def pairs_in(code):
    entries = SHIPPED.entries(LOCALES / code).values()
    return [(e.english[0], e.forms[0]) for e in entries if has_meaning(e.id) and not e.english[1:]]


def exchanged(text, antonyms, random):
    """The text with one pair of antonyms exchanged, wherever they stand."""
    words = set(re.findall(r"(?<!{)\b\w+", text))
    pairs = [pair.split("/") for pair in antonyms.split() if words & {*pair.split("/")}]
    if not pairs:
        return text
    one, other = random.choice(pairs)
    return re.sub(rf"(?<!{{)\b({one}|{other})\b", lambda w: one if w[0] == other else other, text)


def in_the_translation(code, random):
    for english, text in pairs_in(code):
        no = NEGATION[code]
        yield "negation dropped", english, re.sub(rf"(?i)\b{no} ", "", text, count=1), text
        added = re.sub(rf"(?<!{no} )(?<!se )\b({VERBS[code]})\b", rf"{no} \1", text, count=1)
        yield "negation added", english, added, text
        yield "antonyms exchanged", english, exchanged(text, ANTONYMS[code], random), text


def plants(code):
    """Each fault: how it was made, and the English with its wrong translation."""
    random, pairs = Random(code), pairs_in(code)
    for way, english, wrong, right in in_the_translation(code, random):
        if wrong != right:
            yield way, english, wrong
    for english, text in pairs:
        turned = re.sub(r"\b(is|are|may|does|has)( not)?\b", _toggled, english, count=1)
        changed = random.choice([turned, exchanged(english, ENGLISH_ANTONYMS, random)])
        if changed != english:
            yield "English changed", changed, text
    yield from (("a neighbour's translation", *pair) for pair in neighbours(pairs))


def _toggled(found):
    return found[1] if found[2] else f"{found[1]} not"


def neighbours(pairs):
    """Entries whose English differs by a negation or an antonym, with each other's translation.

    These are whole, fluent translations, as a translation memory would offer them.
    """
    contrary = {*re.split("[ /]", ENGLISH_ANTONYMS), "not", "no", "nobody", "cannot"}
    for at, (english, _) in enumerate(pairs):
        words = re.findall(r"\w+", english.lower())
        for other, text in pairs[max(at - 3, 0) : at + 4]:
            others = re.findall(r"\w+", other.lower())
            differing = {*words} ^ {*others}
            alike = len(differing) <= 4 and SequenceMatcher(None, words, others).ratio() > 0.7
            if alike and differing & contrary:
                yield english, text


def measure(code, one_in=1):
    """Plants made and caught, by way. An entry that raised an alarm before is not counted."""
    check = MeaningCheck(english_lists(), word_lists(Language(code)))
    alarms = {english for english, text in pairs_in(code) if any(check.doubts(english, text))}
    noisy = {text for english, text in pairs_in(code) if english in alarms}
    made, caught = Counter(), Counter()
    for way, english, text in [*plants(code)][::one_in]:
        if english not in alarms and text not in noisy:
            made[way] += 1
            caught[way] += any(check.doubts(english, text))
    return made, caught, sum(english in alarms for english, _ in pairs_in(code))


if __name__ == "__main__":
    for code in CODES:
        made, caught, alarms = measure(code)
        print(f"{code}: {alarms} alarms on {len(pairs_in(code))} entries as shipped")
        for way, count in made.items():
            print(f"  {way}: {caught[way]} of {count}, {caught[way] / count:.0%}")
