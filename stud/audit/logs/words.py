"""The words that a log may use in its header and its cells, in any of the product's languages."""

import re
import unicodedata
from functools import cache, lru_cache

from stud.i18n.catalogs import Locales
from stud.i18n.language import languages
from stud.messages import Message, OwnWords

# Each message is a list of words, with commas between them. The key says what the column holds.
COLUMNS = {
    "round": Message("sheet.round", "round, game, deal"),
    "ante": Message("sheet.ante", "ante"),
    "side_bet": Message("sheet.side-bet", "side bet, jackpot bet"),
    "backbet": Message("sheet.backbet", "BackBet, bet, raise, raise bet, call, call bet, play bet"),
    "player": Message("sheet.player", "player, player cards, player’s cards"),
    "dealer": Message("sheet.dealer", "dealer, dealer cards, dealer’s cards"),
    "decision": Message("sheet.decision", "decision, action"),
    "net": Message("sheet.net", "net, net result, result"),
    "meter": Message("sheet.meter", "meter, jackpot meter"),
    "dealt": Message("sheet.dealt", "dealt, as dealt, hand as dealt, dealt hand, first hand"),
    "discards": Message("sheet.discards", "discards, discard, discarded, cards exchanged"),
    "drawn": Message("sheet.drawn", "drawn, cards drawn, new cards"),
    "final": Message("sheet.final", "final, final hand, final cards"),
    "fee": Message("sheet.fee", "exchange fee"),
    "table": Message("sheet.table", "table"),
    "date": Message("sheet.date", "date, day, time, date and time, timestamp, shift, session"),
    "ignore": Message("sheet.no-money", "seat, spot, box, position, row, number, ID, staff, notes"),
}
# Headers that can mean two things. The column's contents decide.
JACKPOT = Message("sheet.jackpot", "jackpot, progressive")
HAND = Message("sheet.hand", "hand, cards")
ANY_FEE = Message("sheet.any-fee", "fee")

PLAY = Message("sheet.play", "play, played, raise, call, bet")
FOLD = Message("sheet.fold", "fold, folded")
PLAY_OR_FOLD = Message("sheet.either", "pass")  # a fold in one rule text, and staying in in another
VOID = Message("sheet.void", "void, voided")
DEAD = Message("sheet.dead", "dead, dead hand")
YES = Message("sheet.yes", "yes, y, x, true, on")
NO = Message("sheet.no", "no, n, false, off, none")
TOTAL = Message("sheet.total", "total, totals, subtotal, sum")

# What casinos' systems write besides, whatever the language of the staff.
_ALSO = {
    "sheet.side-bet": "side, progressive bet, progressive side bet, jackpot side bet, JP bet",
    "sheet.player": "player hand, player’s hand, player card",
    "sheet.dealer": "dealer hand, dealer’s hand, dealer card, house cards, bank, banker, croupier",
    "sheet.ante": "ante bet",
    "sheet.net": "net win, win/loss, net win/loss, won/lost, profit, profit/loss, P/L, PnL",
    "sheet.meter": "progressive meter, jackpot pool",
    "sheet.date": "datetime",
    "sheet.dealt": "dealt cards, cards dealt, initial hand, initial cards, original hand",
    "sheet.discards": "discarded cards, exchanged, exchanged cards",
    "sheet.drawn": "drawn cards, replacements",
    "sheet.fee": "draw fee, exchange cost",
}
# What may follow the word in a header, as in “Round no.”, “Ante amount” or “Player card 3”.
_SUFFIX = re.compile(r"(?<=\w)[\W_]+(?:id|no|nr|num|number|name|amount|usd|eur|gbp)\W*$|\d\W*$")
_AFTER_A_BET = ("", "bet", "sidebet", "stake", "amount", "usd", "eur", "gbp")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Return the letters and digits of `text`, without case, accents or a unit in brackets."""
    letters = unicodedata.normalize("NFD", re.sub(r"\(.*?\)", "", text[:100]).casefold())
    return "".join(char for char in letters if char.isalnum())


@cache
def words_of(message: Message, locales: Locales) -> frozenset[str]:
    """Return the `plain` form of each word in the list, in every language."""
    lists = [each.say(message) for each in (*languages(locales), *languages())]
    return frozenset(map(plain, ",".join([*lists, _ALSO.get(message.id, "")]).split(","))) - {""}


def is_word(text: str, message: Message, locales: Locales) -> bool:
    return plain(text) in words_of(message, locales)


def is_header(text: str, message: Message, locales: Locales) -> bool:
    """Return whether `text` is one of the words, perhaps with a suffix such as “ID”."""
    stem = _SUFFIX.sub("", text[:100].casefold())
    return is_word(text, message, locales) or is_word(stem, message, locales)


def spellings(name: object, locales: Locales) -> set[str]:
    """Return a side bet's or a table's name in each language that it has, without case."""
    if isinstance(name, Message):
        return {each.say(name).casefold() for each in (*languages(locales), *languages())}
    texts = name.texts.values() if isinstance(name, OwnWords) else [str(name)]
    return {text.strip().casefold() for text in texts}


def is_header_of_a_bet(text: str, names: set[str]) -> bool:
    """Return whether `text` is one of the bet's names, perhaps with a word such as “stake”."""
    stems = set(map(plain, names)) - {""}
    return plain(text) in {stem + after for stem in stems for after in _AFTER_A_BET}


def speaks_of_the_jackpot(text: str, locales: Locales) -> bool:
    return any(word in plain(text) for word in (*words_of(JACKPOT, locales), "jp"))
