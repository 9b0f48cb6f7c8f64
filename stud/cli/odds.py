"""`stud odds`: counts the exact return of Caribbean Stud, or of one hand."""

from collections.abc import Iterable

from stud.cli.console import Console, ExitStatus
from stud.cli.progress import progress_bar
from stud.cli.usage import Option
from stud.cli.values import positive_number
from stud.common.money import CENT
from stud.engine.caribbean import Rules
from stud.errors import InputError, located
from stud.hands.cards import Card, parse_cards
from stud.hands.high import HAND_SIZE
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.odds import as_json, exchange_wording, report, wording
from stud.odds.analysis import Analysis, advise, analyse
from stud.odds.discards import weigh_discards
from stud.odds.exchange import STEPS
from stud.odds.wording import OddsSection
from stud.spec.books import RuleBook, load_rules
from stud.spec.games import CARIBBEAN

_NO_CARIBBEAN = Message("odds.no-game", "This house does not offer Caribbean Stud.")
_WRONG_CARDS = Message("odds.cards", "Give five cards with --hand, and one with --up.")


def run(
    console: Console,
    rules: str | None,
    ante: int | None,
    meter: int | None,
    hand: str | None,
    up: str | None,
) -> ExitStatus:
    book = load_rules(rules)
    if CARIBBEAN.id not in book.games:
        raise InputError(_NO_CARIBBEAN, book.source)
    if ante is not None:
        _require_allowed(ante, book)
    if hand is not None or up is not None:
        cards, (upcard,) = _cards(hand, "--hand", HAND_SIZE), _cards(up, "--up", 1)
        _one_hand(console, book.caribbean, cards, upcard, ante)
        return ExitStatus.ALL_WELL
    analysis, money = _analysis(book, ante), Narrator(CENT, book.currency)
    if console.json:
        console.emit(as_json.of_analysis(analysis, meter))
    else:
        _print(report.sections(analysis, money, meter), console)
    for warning in report.warnings(analysis, money, meter):
        console.complain(warning)
    return ExitStatus.ALL_WELL


def _analysis(book: RuleBook, ante: int | None) -> Analysis:
    if not book.caribbean.exchange:
        return analyse(book, ante)
    with progress_bar(STEPS) as show:
        return analyse(book, ante, show)


def _one_hand(
    console: Console, rules: Rules, cards: tuple[Card, ...], up: Card, ante: int | None
) -> None:
    with located("--up"):
        advice = advise(rules, cards, up, ante)
    discards = weigh_discards(rules, cards, up, ante)
    if console.json:
        console.emit(as_json.of_one_hand(advice, discards))
    elif discards:
        _print([exchange_wording.one_hand(rules, advice, discards)], console)
    else:
        _print([wording.one_hand(advice)], console)


def _require_allowed(ante: int, book: RuleBook) -> None:
    """Refuse an ante outside the house's limits, since its odds would mislead."""
    least, most = book.caribbean.min_ante, book.caribbean.max_ante
    money = Narrator(CENT, book.currency)
    if least and ante < least:
        too_small = Message("odds.ante-too-small", "The smallest ante at this house is {least}.")
        raise InputError(too_small.given(least=money.amount(least)), "--ante")
    if most and ante > most:
        too_large = Message("odds.ante-too-large", "The largest ante at this house is {most}.")
        raise InputError(too_large.given(most=money.amount(most)), "--ante")


def _cents(text: str) -> int:
    return int(positive_number(text, decimals=2) / CENT)


def _cards(text: str | None, option: str, wanted: int) -> tuple[Card, ...]:
    with located(option):
        if len(cards := parse_cards(text or "")) != wanted:
            raise InputError(_WRONG_CARDS)
    return cards


def _print(sections: Iterable[OddsSection], console: Console) -> None:
    for number, section in enumerate(sections):
        if number:
            console.say("")
        console.say(section.title)
        for sentence in section.sentences:
            console.say(f"  {console.line(sentence)}")
        if rows := [row for row in (section.heads, *section.rows) if row]:
            console.table(rows)


_ANTE_HELP = Message("help.odds.ante", "the ante, where there is a maximum payout")
_METER_HELP = Message("help.odds.meter", "give the jackpot bet’s return at this meter")
_HAND_HELP = Message(
    "help.odds.hand", "weigh playing, folding and any exchange for these five cards"
)
PARAMETERS = [
    Option("--ante AMOUNT", _ANTE_HELP, _cents),
    Option("--meter AMOUNT", _METER_HELP, _cents),
    Option("--hand CARDS", _HAND_HELP),
    Option("--up CARD", Message("help.odds.up", "the dealer’s upcard, with --hand")),
]
