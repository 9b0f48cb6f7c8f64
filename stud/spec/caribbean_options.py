"""Caribbean Stud's options in a rule book or a house file, and the engine's rules from them."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictBool

from stud.common.money import CENT, Percent, to_chips
from stud.engine import caribbean, option_values
from stud.errors import BAD_VALUE, MISSING_KEY, InputError
from stud.hands.cards import parse_cards
from stud.hands.high import HAND_SIZE, Category, rank_hand
from stud.messages import Message
from stud.spec.games import CARIBBEAN
from stud.spec.option_kinds import (
    Limit,
    Odds,
    Prize,
    ShareOrNone,
    Sum,
    SumFromZeroOrNone,
    SumOrShare,
    whole,
)
from stud.spec.own_words import Words
from stud.spec.schema import Model, less_those_taken_away

MOST_SIDE_BETS = 12
JACKPOT_NAME = Message("side-bet.jackpot", "Jackpot")


class SideBetEntry(Model):
    name: Words | None = None
    cards: option_values.SideBetCards = "hand"
    stake: SumOrShare | None = None  # a share is of the smallest ante
    least: Sum | None = None
    most: Sum | None = None
    lost_if: tuple[option_values.LostIf, ...] = ()
    pays: dict[Category, Odds] = Field(default_factory=dict)
    prizes: dict[Category, Prize] = Field(default_factory=dict)
    envy: dict[Category, Limit] = Field(default_factory=dict)


class ExchangeEntry(Model):
    fees: tuple[Annotated[int, whole(0, 100)], ...]
    when: option_values.ExchangeTime = "before-deciding"


class CaribbeanOptions(Model):
    venue: option_values.Venue
    seats: Annotated[int, whole(1, 7)]
    face_down_if_no_hand: StrictBool
    max_hands: Annotated[int, whole(1, 3)]
    min_ante: Limit
    max_ante: Limit
    max_payout: Limit
    exchange: Annotated[ExchangeEntry | None, BeforeValidator(lambda v: None if v == "none" else v)]
    rulings: option_values.TableRulings
    side_bet: Sum
    folded_hand_collects: StrictBool
    meter_reset: SumFromZeroOrNone
    meter_contribution: ShareOrNone
    pays: dict[Category, Odds]
    jackpot: dict[Category, Prize]
    envy: dict[Category, Limit] = Field(default_factory=dict)
    side_bets: Annotated[dict[str, SideBetEntry], BeforeValidator(less_those_taken_away)] = Field(
        default_factory=dict
    )


def rules_of(options: CaribbeanOptions, live: bool, names: Mapping[str, object]) -> caribbean.Rules:
    """The engine's rules for the live table or the online game. `names` has each side bet's."""
    stake, exchange = to_chips(options.side_bet, CENT), options.exchange
    share = options.meter_contribution
    return caribbean.Rules(
        backbet_multiple=CARIBBEAN.backbet_multiple,
        lowest_qualifier=rank_hand(parse_cards(CARIBBEAN.lowest_qualifier)),
        live=live,
        face_down_if_no_hand=live and options.face_down_if_no_hand,
        max_hands=options.seats if live else options.max_hands,
        min_ante=_cents(options.min_ante),
        max_ante=_cents(options.max_ante),
        max_payout=_cents(options.max_payout),
        pays=options.pays,
        jackpot_bet=caribbean.SideBetTerms(
            name=JACKPOT_NAME,
            least=stake,
            most=stake,
            prizes=_prizes(options.jackpot),
            lost_if=frozenset() if options.folded_hand_collects else frozenset(["folded"]),
            envy=_sums(options.envy),
        ),
        other_side_bets=tuple(
            _terms(id, names[id], entry, options) for id, entry in options.side_bets.items()
        ),
        exchange=caribbean.ExchangeTerms(exchange.fees, exchange.when) if exchange else None,
        meter_reset=_cents(options.meter_reset),
        meter_contribution=share.percent if isinstance(share, Percent) else None,
    )


def _terms(
    id: str, name: object, entry: SideBetEntry, options: CaribbeanOptions
) -> caribbean.SideBetTerms:
    stake = entry.stake
    if isinstance(stake, Percent):
        # Without a smallest ante the stake cannot be worked out, so none is held against a player.
        least_ante = _cents(options.min_ante)
        fixed = least_ante and max(int(least_ante * stake.percent // 100), 1)
    else:
        fixed = _cents(stake)
    odds = {hand: caribbean.Odds(to_one) for hand, to_one in entry.pays.items()}
    return caribbean.SideBetTerms(
        id=id,
        name=name,
        cards=entry.cards,
        least=fixed or _cents(entry.least) or 1,
        most=fixed or _cents(entry.most),
        prizes={**odds, **_prizes(entry.prizes)},
        lost_if=frozenset(entry.lost_if),
        envy=_sums(entry.envy),
    )


def _prizes(listed: Mapping[Category, object]) -> dict[Category, int | caribbean.MeterShare]:
    return {
        hand: caribbean.MeterShare(p.percent) if isinstance(p, Percent) else to_chips(p, CENT)
        for hand, p in listed.items()
        if isinstance(p, Percent | Decimal)
    }


def _sums(listed: Mapping[Category, object]) -> dict[Category, int]:
    return {hand: to_chips(v, CENT) for hand, v in listed.items() if isinstance(v, Decimal)}


def _cents(value: Decimal | Literal["none"] | None) -> int | None:
    return to_chips(value, CENT) if isinstance(value, Decimal) else None


def check_together(options: CaribbeanOptions) -> None:
    """Refuse options that are each possible, but make no sense together."""
    if options.exchange and not 1 <= len(options.exchange.fees) <= HAND_SIZE:
        problem = Message(
            "option.fees", "Give one to five fees, in antes: for one card, for two, and so on."
        )
        raise _bad("exchange.fees", problem)
    if len(options.side_bets) > MOST_SIDE_BETS:
        problem = Message("option.many-side-bets", "A table may have at most {most} side bets.")
        raise _bad("side-bets", problem.given(most=MOST_SIDE_BETS))
    if _prizes(options.jackpot):
        _check_envy(options.envy, _prizes(options.jackpot), "envy")
    for id, entry in options.side_bets.items():
        _check_side_bet(id, entry, f"side-bets.{id}", options)


def _check_side_bet(id: str, entry: SideBetEntry, key: str, options: CaribbeanOptions) -> None:
    if id == caribbean.JACKPOT or not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", id):
        problem = Message(
            "option.side-bet-id",
            "A side bet’s id has only Latin letters, digits and hyphens, and is not “jackpot”.",
        )
        raise _bad(key, problem)
    if entry.stake and (entry.least or entry.most):
        problem = Message("option.one-stake", "Give either “stake”, or “least” and “most”.")
        raise _bad(f"{key}.stake", problem)
    if not (entry.stake or entry.least):
        raise InputError(
            MISSING_KEY.given(key=f"caribbean.{key}.{'least' if entry.most else 'stake'}")
        )
    if entry.least and entry.most and entry.least > entry.most:
        raise _bad(f"{key}.least", Message("option.least-above-most", "It is above “most”."))
    terms = _terms(id, id, entry, options)
    if not terms.prizes:
        raise InputError(MISSING_KEY.given(key=f"caribbean.{key}.pays"))
    for hand in entry.pays.keys() & _prizes(entry.prizes).keys():
        raise _bad(f"{key}.prizes.{hand}", Message("option.paid-twice", "It is under “pays” too."))
    if (_prizes(entry.prizes) or terms.envy) and not terms.fixed_stake:
        problem = Message(
            "option.needs-fixed-stake",
            "A bet that pays sums, a share of the meter or an envy bonus needs a fixed stake.",
        )
        raise _bad(key, problem)
    _check_envy(entry.envy, terms.prizes, f"{key}.envy")


def _check_envy(
    envy: Mapping[Category, object], prizes: Mapping[Category, object], key: str
) -> None:
    for hand in _sums(envy):
        if hand not in prizes:
            problem = Message("option.envy-without-prize", "This hand wins nothing on the bet.")
            raise _bad(f"{key}.{hand}", problem)


def _bad(key: str, problem: Message) -> InputError:
    return InputError(BAD_VALUE.given(key=f"caribbean.{key}", problem=problem))
