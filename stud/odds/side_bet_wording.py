"""A side bet's return, as sentences and a table."""

from collections.abc import Iterator
from fractions import Fraction

from stud.common.money import Percent
from stud.engine.caribbean import JACKPOT, MeterShare, Odds, Rules
from stud.engine.option_values import LostIf, SideBetCards
from stud.hands.high import Category
from stud.i18n.explain import Narrator
from stud.messages import Capitalized, Message
from stud.odds.side_bets import SideBetReturn
from stud.odds.wording import CHANCE, HAND, RETURN, OddsSection, percent

_READS: dict[SideBetCards, Message] = {
    "hand": Message("odds.reads-hand", "It reads the player’s five cards as they are dealt."),
    "hand-and-upcard": Message(
        "odds.reads-upcard",
        "It reads the player’s five cards as they are dealt, and the dealer’s upcard.",
    ),
}
_LOST_IF: dict[LostIf, Message] = {
    "folded": Message("odds.lost-if-folded", "It is lost if the player folds."),
    "beaten": Message("odds.lost-if-beaten", "It is lost if the dealer’s hand wins."),
    "exchanged": Message("odds.lost-if-exchanged", "It is lost if the player changes a card."),
}


def jackpot(found: SideBetReturn, rules: Rules, money: Narrator, meter: int | None) -> OddsSection:
    said = [*_by_the_meter(found, rules, money, meter), *_envy(found, rules)]
    return OddsSection("jackpot", Message("table.side-bet", "Jackpot bet"), said)


def side_bet(found: SideBetReturn, rules: Rules, money: Narrator, meter: int | None) -> OddsSection:
    terms = found.terms
    wins = Message("odds.side-bet-wins", "The bet wins on {percent} of all deals.")
    said = [
        *(_by_the_meter(found, rules, money, meter) if found.on_the_meter else _edge(found, money)),
        wins.given(percent=percent(found.chance_of_winning)),
        _READS[terms.cards],
        *_conditions(found, rules),
        *_envy(found, rules),
    ]
    at = rules.meter_reset if meter is None else meter
    if found.on_the_meter and at is not None:
        below = Message("odds.rows-at-meter", "The returns below are for a meter of {amount}.")
        said.append(below.given(amount=money.amount(at)))
    rows = [_row(found, hand, money, at) for hand in found.wins]
    heads = HAND, Message("odds.pays", "Pays"), CHANCE, RETURN
    title = Message("odds.side-bet", "Side bet: {name}", name=terms.name)
    return OddsSection(f"side-bet-{terms.id}", title, said, heads, rows)


def warnings(found: SideBetReturn, rules: Rules, meter: int | None) -> Iterator[Message]:
    terms, back = found.terms, found.at(meter or rules.meter_reset or 0)
    if back > 1 and terms.id == JACKPOT:
        yield Message("odds.jackpot-favours-player", "Warning: the jackpot bet favours the player.")
    elif back > 1:
        yield Message(
            "odds.side-bet-favours-player",
            "Warning: the side bet “{name}” favours the player.",
            name=terms.name,
        )
    elif back + _envy_at_a_full_table(found, rules) > 1:
        yield Message(
            "odds.envy-favours-player",
            "Warning: with its envy bonus, the side bet “{name}” favours the player at a full "
            "table.",
            name=terms.name,
        )


def _edge(found: SideBetReturn, money: Narrator) -> Iterator[Message]:
    yield Message(
        "odds.side-bet-edge",
        "The house edge is {percent} of the stake.",
        percent=percent(1 - found.fixed),
    )
    if not all(isinstance(prize, Odds) for prize in found.terms.prizes.values()):
        stake = Message("odds.at-stake", "That is for a stake of {amount}.")
        yield stake.given(amount=money.amount(found.terms.least))


def _by_the_meter(
    found: SideBetReturn, rules: Rules, money: Narrator, meter: int | None
) -> Iterator[Message]:
    fixed = Message("odds.fixed-prizes", "The fixed prizes return {percent} of the {amount} bet.")
    yield fixed.given(percent=percent(found.fixed, 2), amount=money.amount(found.terms.least))
    if found.on_the_meter and (reset := rules.meter_reset):
        anew = Message(
            "odds.at-reset", "When the meter starts again at {amount}, the bet returns {percent}."
        )
        yield anew.given(amount=money.amount(reset), percent=percent(found.at(reset), 2))
    if even := found.break_even:
        breaks_even = Message("odds.break-even", "The bet breaks even at a meter of {amount}.")
        yield breaks_even.given(amount=money.amount(even))
    if meter is not None:
        at = Message("odds.at-meter", "At a meter of {amount}, it returns {percent}.")
        yield at.given(amount=money.amount(meter), percent=percent(found.at(meter), 2))


def _conditions(found: SideBetReturn, rules: Rules) -> Iterator[Message]:
    possible = found.terms.lost_if if rules.exchange else found.terms.lost_if - {"exchanged"}
    yield from (said for condition, said in _LOST_IF.items() if condition in possible)
    if possible:
        yield Message(
            "odds.for-the-ante",
            "Each hand is taken to be played as is best for the ante alone. A player who also "
            "plays for this bet may get more from it.",
        )


def _envy(found: SideBetReturn, rules: Rules) -> Iterator[Message]:
    if in_all := _envy_at_a_full_table(found, rules):
        yield Message(
            "odds.envy",
            "At a live table, the envy bonus adds {percent} of the stake to the return for each "
            "other player who makes this bet. The other figures leave it out.",
            percent=percent(found.envy),
        )
        yield Message(
            "odds.envy-full-table",
            "With the bet made at every seat, it adds {percent}.",
            percent=percent(in_all),
        )


def _envy_at_a_full_table(found: SideBetReturn, rules: Rules) -> Fraction:
    return found.envy * (rules.max_hands - 1) if rules.live else Fraction()


def _row(
    found: SideBetReturn, hand: Category, money: Narrator, meter: int | None
) -> tuple[object, ...]:
    back: object = percent(found.from_row(hand, meter or 0))
    match found.terms.prizes[hand]:
        case Odds(to_one):
            pays: object = Message("cell.odds", "{odds} to 1", odds=to_one)
        case MeterShare(share):
            pays = Message("page.share", "{percent} of the meter", percent=Percent(share))
            back = "–" if meter is None else back
        case amount:
            pays = money.amount(amount)
    return Capitalized(hand), pays, percent(found.chance(hand), 4), back
