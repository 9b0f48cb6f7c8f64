"""An analysis, or the advice on one hand, as `stud odds --json` prints it."""

from fractions import Fraction

from stud.common.money import CENT
from stud.engine.caribbean import Rules
from stud.hands.cards import RANK_LETTERS
from stud.odds.analysis import Advice, Analysis
from stud.odds.discards import Discard, best_discard
from stud.odds.returns import FOLD_VALUE, StrategyReturn, Total
from stud.odds.side_bets import SideBetReturn
from stud.odds.strategies import spell_ranks


def of_analysis(analysis: Analysis, meter: int | None) -> dict[str, object]:
    best, jackpot = analysis.best, analysis.jackpot
    return {
        **_totals(best),
        "element_of_risk": float(best.element_of_risk),
        "standard_deviation": best.standard_deviation,
        "favours_player": best.net > 0,
        "ante": _money(analysis.ante),
        **_outcomes(best),
        "strategies": {id: _totals(found) for id, found in analysis.simple.items()},
        "by_ante": {_money(ante): _totals(found) for ante, found in analysis.by_ante.items()},
        "tables": _tables(analysis),
        "exchange": _exchange(analysis),
        "side_bets": {
            id: _side_bet(found, analysis.rules, meter) for id, found in analysis.side_bets.items()
        },
        "jackpot": {
            "fixed_return": float(jackpot.fixed),
            "return": None if meter is None else float(jackpot.at(meter)),
            "break_even": _money(jackpot.break_even),
        },
        "chart": {
            spell_ranks(hand): dict(zip(RANK_LETTERS.values(), choices, strict=True))
            for hand, choices in analysis.chart.close_hands()
        },
    }


def of_one_hand(advice: Advice, discards: list[Discard]) -> dict[str, object]:
    change, standing = best_discard(advice, discards), "play" if advice.should_play else "fold"
    return {
        **_totals(advice.playing),
        "play": float(advice.play_value),
        "fold": float(FOLD_VALUE),
        "best": "exchange" if change else standing,
        "discard": repr(change.card) if change else None,
        "exchanges": [
            {"discard": repr(d.card), "value": float(d.value), "play_on": [*map(repr, d.play_on)]}
            for d in discards
        ],
        **_outcomes(advice.playing),
    }


def _exchange(analysis: Analysis) -> dict[str, object] | None:
    if not ((terms := analysis.rules.exchange) and analysis.exchange):
        return None
    return {
        "fee": terms.fees[0],
        "when": terms.when,
        "cards_allowed": len(terms.fees),
        "cards_counted": 1,
        "chance": float(analysis.exchange.chance_of_changing),
        "without": _totals(analysis.without_exchange),
    }


def _tables(analysis: Analysis) -> list[dict[str, object]]:
    return [
        {
            "name": table.name.nearest("en") if table.name else None,
            "max_payout": _money(table.rules.max_payout),
            "ante": _money(ante),
            **_totals(found),
        }
        for table, totals in zip(analysis.tables, analysis.by_table, strict=True)
        for ante, found in totals.items()
    ]


def _side_bet(found: SideBetReturn, rules: Rules, meter: int | None) -> dict[str, object]:
    at = (rules.meter_reset if meter is None else meter) if found.on_the_meter else None
    known, back = at is not None or not found.on_the_meter, found.at(at or 0)
    return {
        "house_edge": float(1 - back) if known else None,
        "return": float(back) if known else None,
        "deals": found.deals,
        "net": _number((back - 1) * found.deals) if known else None,
        "wins": found.wins,
        "meter": _money(at),
        "fixed_return": float(found.fixed),
        "break_even": _money(found.break_even) if found.on_the_meter else None,
        "envy_per_player": float(found.envy) if rules.live else 0.0,
    }


def _number(exact: Fraction) -> int | float:
    return exact.numerator if exact.denominator == 1 else float(exact)


def _money(cents: int | None) -> str | None:
    return None if cents is None else f"{(cents * CENT).normalize():f}"


def _totals(found: Total) -> dict[str, object]:
    return {"deals": found.deals, "net": _number(found.net), "house_edge": float(found.house_edge)}


def _outcomes(found: StrategyReturn) -> dict[str, object]:
    return {
        "outcomes": [
            {
                "outcome": o.outcome,
                "category": o.category,
                "deals": o.deals,
                "antes": _number(o.each),
                "exchanged": o.exchanged,
            }
            for o in found.lines
        ]
    }
