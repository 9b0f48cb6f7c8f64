"""The sections and warnings of the report, for the terminal and the site alike."""

from collections.abc import Iterator

from stud.engine.caribbean import JACKPOT
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.odds import exchange_wording, side_bet_wording, wording
from stud.odds.analysis import Analysis
from stud.odds.wording import OddsSection

FAVOURS_PLAYER = Message("odds.favours-player", "Warning: this pay table favours the player.")


def sections(
    analysis: Analysis, money: Narrator, meter: int | None = None
) -> Iterator[OddsSection]:
    yield wording.edge(analysis, money)
    yield wording.outcomes(Message("odds.outcomes", "Where the money goes"), [], analysis.best)
    if analysis.exchange:
        yield exchange_wording.exchange(analysis, analysis.exchange)
    yield wording.best_play(analysis)
    yield wording.simple_strategies(analysis)
    if analysis.uncut_ante is not None:
        yield wording.maximum_payout(analysis, money)
    if analysis.tables:
        yield wording.tables(analysis, money)
    for id, found in analysis.side_bets.items():
        section = side_bet_wording.jackpot if id == JACKPOT else side_bet_wording.side_bet
        yield section(found, analysis.rules, money, meter)


def warnings(analysis: Analysis, money: Narrator, meter: int | None = None) -> Iterator[Message]:
    if analysis.best.net > 0:
        yield FAVOURS_PLAYER
    elif antes := [ante for ante, found in analysis.by_ante.items() if found.net > 0]:
        yield Message(
            "odds.smaller-antes-favour-player",
            "Warning: this pay table favours the player at smaller antes, such as {amount}.",
            amount=money.amount(max(antes)),
        )
    elif any(found.net > 0 for table in analysis.by_table for found in table.values()):
        yield Message(
            "odds.a-table-favours-player",
            "Warning: this pay table favours the player at some of the house’s tables.",
        )
    if meter and not any(terms.progressive for terms in analysis.rules.side_bets.values()):
        yield Message("odds.no-jackpot", "This house has no jackpot, so the meter plays no part.")
    for found in analysis.side_bets.values():
        yield from side_bet_wording.warnings(found, analysis.rules, meter)
