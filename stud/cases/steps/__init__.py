"""Every step that a scenario may use."""

from stud.cases.steps import (
    caribbean,
    hands,
    irregular,
    poker_checks,
    poker_play,
    poker_setup,
    rules,
)

TEMPLATES = {
    id: template
    for module in (rules, hands, poker_setup, poker_play, poker_checks, caribbean, irregular)
    for id, template in module.steps.items()
}
