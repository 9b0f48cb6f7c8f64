"""The lines that poker rooms write, as patterns."""

import re

MOST_CHARACTERS = 2000  # in a line of a hand

_ROOM = r"(?P<room>PokerStars|Full ?Tilt ?Poker)[\w .]{0,30}? #(?P<hand>\d{1,40})"
HEADER = re.compile(rf"^[\ufeff \t]*{_ROOM}", re.MULTILINE)
JOINED_HEADER = re.compile(rf"(?<=[\w\]).\ufeff]){_ROOM}: ")

SUM = r"(?:[A-Z]{0,3}[$€£¥₹]\s?)?\d(?:[\d,.]{0,30}\d)?(?:\s?[€£])?"
_OTHER_GAMES_STREET = re.compile(r"^\*\*\* (?:HOLE CARDS|FLOP|DEALING HANDS) \*\*\*", re.MULTILINE)
_STUD_STREET = re.compile(r"^\*\*\* \d\w\w STREET \*\*\*", re.MULTILINE | re.IGNORECASE)
STAKES = re.compile(rf"[(\s](?P<small>{SUM}) ?/ ?(?P<big>{SUM})(?![/\d])(?: Ante (?P<ante>{SUM}))?")
CANCELLED = re.compile(r"^Hand (?:#\d+ )?(?:was |has been )?cancell?ed\.?[ \t]*$", re.MULTILINE)
SEAT = re.compile(
    rf"Seat (\d{{1,2}}): (.{{1,200}}?) \(({SUM})(?: in chips[^()]*)?\)"
    r"(?:,? (?:is sitting out|out of hand.*))?"
)
STREET = re.compile(
    r"\*\*\* (?P<name>[^*]+) \*\*\*(?: \[(?P<common>[^\]]*)\])?"
    r"(?: \(Total Pot: (?P<pot>[^ )]+?),? .*)?"
)
STREETS = {"2ND STREET": 2, "3RD STREET": 3, "RIVER": 7} | {f"{n}TH STREET": n for n in range(4, 8)}

_ALL_IN = r"(?P<all_in>,? and is all[- ]in)?"
_CARDS = r"\[(?P<cards>[^\]]*)\]"
# What follows a player's name, and in PokerStars a colon.
DEEDS: dict[str, re.Pattern[str]] = {
    name: re.compile(pattern)
    for name, pattern in {
        "ante": rf"(?:posts the ante|antes) (?P<sum>{SUM}){_ALL_IN}",
        "door": rf"is (?:low|high) with {_CARDS}",
        "bring-in": rf"brings[- ]in (?:low )?for (?P<sum>{SUM}){_ALL_IN}",
        "check": r"checks",
        "call": rf"calls (?P<sum>{SUM}){_ALL_IN}",
        "bet": rf"(?:bets|completes it to|raises (?:(?P<by>{SUM}) )?to) (?P<sum>{SUM}){_ALL_IN}",
        "fold": rf"folds(?: {_CARDS})?",
        "show": rf"shows {_CARDS}(?P<words>.*)",
        "muck": r"mucks(?: hand)?|doesn['’]t show hand",
    }.items()
}
HARMLESS_DEED = re.compile(r"sits out|is sitting out|shows [^\[\]\d]*")
# Lines that move no chip of the hand, and show no card.
HARMLESS = re.compile(
    r"Table '.*|Betting is capped|Pair on board - a double bet is allowed|[\W\d]*"
    r"|Time has expired|\d+ seconds left to act|The button is in seat #\d+"
    r"|.+ (?:has \d+ seconds (?:left )?to (?:act|reconnect)|has requested TIME|has returned"
    r"|has timed out(?: while (?:being )?disconnected)?|(?:is|has) (?:dis|re)?connected"
    r"|is sitting out|sits out|sits down|stands up|leaves the table|joins the table at seat #\d+"
    r"|was removed from the table[a-z ]*|will be allowed to play after the button"
    r"|is feeling [a-z]+|finished the tournament in \w+ place)"
)
LOOKS_LIKE_PLAY = re.compile(
    r" (?:antes|posts the ante|brings in|completes it|calls|bets|raises|collected|shows \[)"
    r"| (?:checks|folds)$|\bpot\b|^Uncalled bet|^\*\*\* |^Seat \d|^Dealt to"
)

_POT = r"(?P<pot>main pot|side pot(?:[- ]#?\d)?|pot)"
RETURNED = re.compile(rf"Uncalled bet (?:of |\()(?P<sum>{SUM})\)? returned to (?P<name>.+)")
_PAID = (
    re.compile(rf"(?P<name>.+?)(?P<verb> collected)? (?P<sum>{SUM}) from {_POT}"),
    re.compile(
        rf"(?P<name>.+?) (?P<verb>wins|ties for) (?:the )?(?:(?P<half>high|low) )?{_POT} "
        rf"\((?P<sum>{SUM})\)(?P<words>.*)"
    ),
)
NO_LOW = re.compile(r"No low hand qualified\.?")
CASHED_OUT = re.compile(
    rf"(?P<name>.+?) cashed out the hand for (?P<sum>{SUM})(?: \| Cash Out Fee {SUM})?"
)
TOTAL = re.compile(rf"Total pot (?P<total>{SUM})(?P<pots>[^|]*)\| Rake (?P<rake>{SUM})(?P<more>.*)")
JACKPOT = re.compile(rf" ?\| Jackpot(?: [Rr]ake)? ({SUM})")
NOTHING_TAKEN = re.compile(r"\| [A-Za-z ]+ [$€£¥₹]?0(?:\.00?)?(?![\d.,])")
ONE_POT = re.compile(rf"(?:Main|Side) pot(?:[- ]#?\d(?= {SUM}))? ({SUM})")
BOARD = re.compile(rf"Board:? {_CARDS}")
SUMMARY_SEAT = re.compile(r"Seat (\d{1,2}): (.*)")
WON = re.compile(rf"\(({SUM})\)")
SEEN = re.compile(r"\[([^\[\]]*)\]")
_STRAY_FIGURE = re.compile(r"\d(?!(?:nd|rd|th)\b)|[\[\]]")
_RANKS_OF_A_LOW = re.compile(r"(?<![\w$€£¥₹,.])[2-9TJQKA](?:,[2-9TJQKA]){1,4}(?!\w|[,.]\w)")

_A_HAND = re.compile(r"^[ \t]*(?:\*\*\* \w|Dealt to )|posts the ante| antes ", re.MULTILINE)
_WAGERS = r"(?:folds?|folded|checks?|calls?|raises?|bets?|antes?|posts)"
# What the histories of all rooms have in common. Each sign must be there twice.
_SIGNS = {
    name: re.compile(pattern, re.MULTILINE | re.IGNORECASE)
    for name, pattern in {
        "seats": r"^[ \t]{0,9}seat ?#?\d+(?::| +[^\s,;])|\bin seat \d+\)|<(?:player|seat)\b"
        r'|"seat\w{0,9}" ?:',
        "streets": r"^(?:\*\*|--)[*-]{0,9} ?\w[^*\n]{2,40}(?:\*\*|--)",
        "wagers": rf"[\w)] ?[:-]? {_WAGERS}(?: ?[(\[]?[^\w\s]?\d|[ .]{{0,3}}$)"
        r'|<(?:action|event)\b|"action\w{0,9}" ?:',
        "cards": r"\[ ?(?:10|[2-9TJQKA])[cdhs][\], ]",
    }.items()
}


def paid(text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(text) for pattern in _PAID)), None)


def has_a_figure(words: str) -> bool:
    """Whether there is a sum or a card in them. A low is named by its ranks, as in 8,6,4,3,A."""
    return bool(_STRAY_FIGURE.search(_RANKS_OF_A_LOW.sub("", words)))


def is_of_another_game(text: str) -> bool:
    return bool(_OTHER_GAMES_STREET.search(text)) and not _STUD_STREET.search(text)


def has_a_hand(text: str) -> bool:
    """Whether text that has no header is more than a title or a remark."""
    return bool(_A_HAND.search(text)) or is_some_rooms_history(text)


def is_some_rooms_history(text: str) -> bool:
    """Of any room, in any layout."""
    signs = {name for name, sign in _SIGNS.items() if len(sign.findall(text)) > 1}
    return len(signs) > 1 and bool(signs & {"seats", "streets"})
