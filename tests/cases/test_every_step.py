"""Every step of a scenario counts, or is reported at its line, which `!` marks here."""

import pytest

GAME = "Given a game of seven-card stud at 4/8"
STUD = f"{GAME}; And a table of 3, with 100 each"
THIRD = "When third street comes Kd 9h 3c"
DEALT = f"{THIRD}; Then seat 3 must bring it in"
CARIBBEAN = "Given a Caribbean Stud table and a balance of 100"
HANDS = "And spot 1 will be dealt As Ad 2c 3c 7h; And the dealer will be dealt Qs Jd 4c 5d 9h"
ROUND = "When the player antes 10 on spot 1; And the player presses Deal; Then spot 1 is to decide"
GUIDE = "Given the floor guide is open at irregular.card-off-the-table"
UNDERBET = "Given the floor guide is open at irregular.underbet"
PAIR = "Given hand 1 is As Ad; Then hand 1 ranks as pair"
SEATS = "And a table of 3, with 100 each"
SPREAD = f"Given a spread-limit game of seven-card stud, 2 to 10; {SEATS}"
POT_LIMIT = f"Given a pot-limit game of seven-card stud; And the ante is 5; {SEATS}"
FOLDED = f"{THIRD}; And seat 3 brings it in; And seat 1 folds; And seat 2 folds"
FOR_LOW = "Given the hands are read for low"
FOR_EIGHT = "Given the hands are read for a low of eight or better"
EIGHT, NINE = "And hand 1 is 8c 6d 4h 3s 2c", "And hand 2 is 9c 6h 4d 3c 2d"
NO_LOWS = f"{FOR_EIGHT}; And hand 1 is 9s 6d 4h 3s 2c; {NINE}"
RAKE, SHORT_CAP = "And the rake is 10%, up to 5", "And at a table of 3 or fewer, the most rake is"
DROP = "And the jackpot drop is 1, from a pot of 3 or more"
UNITS = "And the pot is counted in units of 25"

LIVE = "Given a live Caribbean Stud table"
EXCHANGE = "the house file has caribbean.exchange = { fees = [1] }"
BETS = "When the player antes 10 on spot 1; And the player makes the jackpot bet on spot 1"
LIVE_DEAL = f"{HANDS}; {BETS}; And the dealer deals the round"
LIVE_ROUND = f"{LIVE_DEAL}; Then spot 1 is to decide"
SETTLED = f"{LIVE}; {LIVE_DEAL}; And the player plays spot 1"
FOLLOWS = "the dealer follows, in this order,"


@pytest.fixture
def check(run, write):
    """Returns the outcome, and the place of the marked line."""

    def check(text):
        if not text.startswith("Background"):
            text = f"Scenario: One; {text}"
        lines = ["Feature: F", *text.split("; ")]
        path = write("f.feature", "\n".join(line.lstrip("!") for line in lines))
        marked = [number for number, line in enumerate(lines, 1) if line.startswith("!")]
        return run("check", path), [f"{path}:{number}: " for number in marked]

    return check


CROWDED = f"{GAME}; And a table of 12, with 100 each"
REFUSED = "refused under rule table.players"
OTHER_GAME, UNUSED, SKIPPED = "another game", "no later step", "would be skipped"
ONLINE = "only for the online game"
WRONG = [
    (f"{CROWDED}; !Then the pot is 999; And that is refused", REFUSED),
    (f"{CROWDED}; !Then the pot is 9; And that is refused under rule table.players", REFUSED),
    (f"{CROWDED}; !When seat 1 folds; Then that is refused", REFUSED),
    (f"{STUD}; {THIRD}; !And seat 1 folds; Then the pot is 9; And that is refused", "refused"),
    (f"{STUD}; !And seat 1 will be dealt As Ks 2c; {DEALT}", "line 6 deals A♠ K♠ K♦"),
    (f"{STUD}; !And seat 4 will be dealt As Ks 2c; {DEALT}", "no place 4"),
    (f"{STUD}; !And seat 1 will be dealt As Ks Kd 9h; {DEALT}", "gives that card elsewhere"),
    (f"{STUD}; !And seat 1 will be dealt As Ks Kd As; {DEALT}", "plans A♠ twice"),
    (f"{STUD}; !And seat 1 will be dealt As Ks Kd 2s 3s 4s 5s 6s; {DEALT}", "more cards than 7"),
    (f"{STUD}; {THIRD}; !Given seat 1 will be dealt As Ks; Then the pot is 3", "deals"),
    (
        f"{STUD}; !And seat 1 will be dealt As Ks 2c; When seat 1 is dealt As 2c Ks; "
        "Then seat 1 has 2 down and 1 up",
        "line 6 deals",
    ),
    (f"{STUD}; !And seat 1 will be dealt As; And seat 1 will be dealt Ks; {DEALT}", "line 6 repl"),
    (f"{CARIBBEAN}; {HANDS}; !And spot 2 will be dealt Ks Kd 2d 3d 7d; {ROUND}", "never dealt"),
    (f"{CARIBBEAN}; {HANDS}; !And spot 9 will be dealt Ks Kd 2d 3d 7d; {ROUND}", "no place 9"),
    (f"{CARIBBEAN}; {HANDS}; !And the ante is 5; {ROUND}", OTHER_GAME),
    (f"{CARIBBEAN}; {HANDS.replace('And spot', '!And seat')}; {ROUND}", OTHER_GAME),
    (f"{STUD}; !And the jackpot meter shows 5; {DEALT}", OTHER_GAME),
    (f"{STUD}; !And the house option five-card.max-bets is 2; {DEALT}", OTHER_GAME),
    (f"!{CARIBBEAN}; {GUIDE}; When the fact dealt-off is false; Then the ruling is plays", "game"),
    (f"!Given the house option extends is roberts; {STUD}; {DEALT}", UNUSED),
    (f"{STUD}; !And the ante is 1; And the ante is 2; {DEALT}", "line 6 replaces"),
    (f"!Given the rule book is online; And the rule book is roberts; {STUD}; {DEALT}", "replaces"),
    (f"{STUD}; !And only two players are left in the tournament; {DEALT}", "more than two"),
    (f"!Given the ante is 5; {PAIR}", UNUSED),
    (f"!Given hand 2 is Ks Kd; {PAIR}", UNUSED),
    (f"{PAIR}; !Given the floor guide is open at irregular.joker", UNUSED),
    (
        f"{GUIDE}; When the fact dealt-off is false; Then the ruling is plays; "
        "!When the fact dealt-off is true",
        UNUSED,
    ),
    (f"{STUD}; !When the round is checked or called to its end; {DEALT}", "nothing to do"),
    (f"{STUD}; {DEALT}; !When the antes are posted", "nothing to do"),
    (f"{STUD}; {THIRD}; !Then seat 9 sees seat 1's hand as ?? ?? Kd", "no place 9"),
    (f"!Gvien the house option max-bets = 1; {STUD}; {DEALT}", SKIPPED),
    (f"!Givn there are three players; {STUD}; {DEALT}", SKIPPED),
    (f"!Giventhe ante is 3; {STUD}; {DEALT}", SKIPPED),
    (f"!1. Given the ante is 3; {STUD}; {DEALT}", SKIPPED),
    (f"{CARIBBEAN}; {HANDS}; !And spot 2 will be dealt As; Then the balance is 100", "elsewhere"),
    (f"!Givn the ante iz 3; {STUD}; {DEALT}", SKIPPED),
    (f"!the house option max-bets = 1; {STUD}; {DEALT}", SKIPPED),
    (f"Background:; {STUD}; !And the jackpot meter shows 5; Scenario: A; {DEALT}", OTHER_GAME),
    (f"Background:; {STUD}; !And seat 1 will be dealt As Ks 2c; Scenario: A; {DEALT}", "deals"),
    (f"Background:; {STUD}; Scenario: A; {DEALT}; Rule: R; !Background:; {GAME}", "No scenario"),
    (
        f"{STUD}; {THIRD}; And seat 3 brings it in; And seat 1 raises to 4; "
        "!Then the last wager was a raise",
        "the rules give a completion",
    ),
    (f"{LIVE}; {LIVE_DEAL}; !And the player presses Play; Then the dealer qualifies", ONLINE),
    (f"{LIVE}; {LIVE_ROUND}; !And the balance is 0", ONLINE),
    (f"{LIVE}; {LIVE_ROUND}; !And the player can press only Play and Fold", ONLINE),
    (f"!{LIVE}; {CARIBBEAN}; {HANDS}; {ROUND}", "line 4 replaces"),
    (f"{LIVE}; !And spot 8 will be dealt Ks Kd 2d 3d 7d; {LIVE_ROUND}", "no place 8"),
    (f"{LIVE}; {BETS}; !And the dealer deals the round; Then spot 1 is to decide", "first say"),
    (f"{STUD}; !When the dealer deals the round; Then the pot is 3", "needs a Caribbean"),
    (f"{STUD}; !And {EXCHANGE}; {DEALT}", OTHER_GAME),
    (f"{LIVE}; !And the house file has seven-card.max-bets = 3; {LIVE_ROUND}", OTHER_GAME),
    (f"{LIVE}; !And the house file has stud.max-bets = 3; {LIVE_ROUND}", UNUSED),
    (f"!Given {EXCHANGE}; {PAIR}", UNUSED),
    (f"{LIVE}; !And the house file has name = 'Aurora'; {LIVE_ROUND}", UNUSED),
    (f"{LIVE}; !And the house file has # nothing; {LIVE_ROUND}", UNUSED),
    (f"{LIVE}; !And the house file has caribbean.exchange = [; {LIVE_ROUND}", "not valid TOML"),
    (f"{LIVE}; !And the house file has caribbean.exchang = 1; {LIVE_ROUND}", "Unknown key"),
    (f"{LIVE}; !And {EXCHANGE}; And {EXCHANGE}; {LIVE_ROUND}", "line 5 replaces"),
    (f"{LIVE}; !And {EXCHANGE}; And the house option exchange is none; {LIVE_ROUND}", "line 5"),
    (f"{LIVE}; {LIVE_ROUND}; !Given {EXCHANGE}", "before play begins"),
    (
        f"{LIVE}; And the house option meter-reset is 0; !And the meter restarts at 5; "
        f"{LIVE_ROUND}",
        "sets “meter-reset”",
    ),
    (
        f"{LIVE}; And the house option meter-contribution is 70%; "
        f"!And the meter gains 10% of each jackpot bet; {LIVE_ROUND}",
        "sets “meter-contribution”",
    ),
    (f"{LIVE}; {LIVE_ROUND}; !When spot 1 exchanges 7h for 8h", "refused under rule"),
    (f"{LIVE}; And {EXCHANGE}; {LIVE_ROUND}; !When spot 1 exchanges 7h for ??", "must be known"),
    (f"{LIVE}; {LIVE_ROUND}; !And the net result of jackpot for spot 1 is -1", "not so"),
    (f"{SETTLED}; !Then the net result of bonus for spot 1 is 0", "not so"),
    (f"{SETTLED}; !Then the net result of jackpot for spot 8 is 0", "no place 8"),
    (f"{SETTLED}; !Then the player on spot 8 sees spot 1 as As Ad 2c 3c 7h", "no place 8"),
    (f"{LIVE}; {LIVE_ROUND}; !And the spots are settled in the order 1", "the rules give none"),
    (f"{SETTLED}; !Then {FOLLOWS} live.announce and live.turn", "give live.turn and live.announce"),
    (f"{SETTLED}; !Then {FOLLOWS} live.deal and live.turn", "the rules give live.turn."),
    (f"{FOR_LOW}; {EIGHT}; !Then hand 1 ranks as high card", "give eight low"),
    (f"{FOR_LOW}; {EIGHT}; !Then hand 1 ranks as seven low", "give eight low"),
    (f"{FOR_LOW}; {EIGHT}; {NINE}; !Then hand 2 ranks as no low", "give nine low"),
    (f"{FOR_EIGHT}; {EIGHT}; {NINE}; !Then hand 2 ranks as nine low", "give no low"),
    (f"{FOR_EIGHT}; {EIGHT}; {NINE}; !Then no hand qualifies", "fails"),
    (f"{FOR_LOW}; {EIGHT}; {NINE}; !Then hand 2 wins", "fails"),
    ("Given hand 1 is 8c 6d 4h 3s 2c; !Then hand 1 ranks as eight low", "give high card"),
    (f"Given hand 1 is 9s 6d 4h 3s 2c; {NINE}; !Then no hand qualifies", "fails"),
    (f"{NO_LOWS}; !Then the hands tie", "fails"),
    (f"{NO_LOWS}; !Then hand 1 wins", "fails"),
    (f"{FOR_EIGHT}; {NINE}; !Then the cards that play in hand 2 are 9c 6h 4d 3c 2d", "fails"),
    (f"!{FOR_LOW}; {STUD}; {DEALT}", UNUSED),
    (f"!{FOR_LOW}; {FOR_EIGHT}; {EIGHT}; Then hand 1 ranks as eight low", "replaces"),
    (f"Given hand 1 is As Ad; !{FOR_LOW}; Then hand 1 ranks as pair", "must come before"),
    (f"{PAIR}; !{FOR_LOW}", "must come before"),
    (f"!{SPREAD}; {GAME}; {DEALT}", "replaces"),
    (f"!{GAME}; {POT_LIMIT}; {DEALT}", "replaces"),
    (f"!Given a pot-limit game of razz; {PAIR}", UNUSED),
    (f"!Given a spread-limit game of razz, 1 to 5; {PAIR}", UNUSED),
    (f"{SPREAD}; !And the house option razz.max-bets is 2; {DEALT}", OTHER_GAME),
    (f"{STUD}; {UNITS}; !{DEALT}", "Only a pot-limit table"),
    (f"{SPREAD}; {UNITS}; !{DEALT}", "Only a pot-limit table"),
    (f"{POT_LIMIT}; !{UNITS}; And the pot is counted in units of 5; {DEALT}", "replaces"),
    (f"{STUD}; !{SHORT_CAP} 2; {DEALT}", UNUSED),
    (f"{STUD}; {RAKE}; !{SHORT_CAP} 2; {SHORT_CAP} 1; {DEALT}", "replaces"),
    (f"{STUD}; !{DROP}; {DROP}; {DEALT}", "replaces"),
    (f"{CARIBBEAN}; {HANDS}; !{DROP}; {ROUND}", OTHER_GAME),
    (f"{STUD}; {DROP}; {FOLDED}; !Then the house drops 0 for the jackpot", "give 1"),
    (f"{STUD}; {DROP}; {FOLDED}; !Then the house takes 1", "give 0"),
    (f"{STUD}; {THIRD}; !Then the house drops 0 for the jackpot", "fails"),
    (
        f"{SPREAD}; And the bring-in is 1; {THIRD}; And seat 3 brings it in; "
        "!Then seat 1 may only fold, call 1 or raise to anything from 2 to 10",
        "complete to anything from 2 to 10",
    ),
]


@pytest.mark.parametrize(("text", "complaint"), WRONG, ids=range(len(WRONG)))
def test_a_wrong_scenario_is_reported_at_its_line(check, text, complaint):
    outcome, (place,) = check(text)
    said = (outcome.err or outcome.out).splitlines()[0]
    assert outcome.status != 0
    assert said.startswith(place)
    assert complaint in said


RIGHT = [
    f"{CROWDED}; When the antes are posted; Then that is refused",
    f"{CROWDED}; {THIRD}; Then that is refused under rule table.players",
    f"{STUD}; And seat 1 will be dealt As Ks Kd 2s 3s 4s 5s; {DEALT}",
    f"{STUD}; And seat 1 will be dealt 9h Ks; {THIRD}; Then that is refused",
    f"{STUD}; And seat 1 will be dealt As Ks 2c; When seat 1 is dealt Ks As 2c; "
    "Then seat 1 has 2 down and 1 up",
    f"Background:; {STUD}; And seat 4 will be dealt 2s 3s 4s; Scenario: A; {DEALT}; "
    f"Scenario: B; Given a table of 4, with 9 each; {THIRD} 4s; Then seat 3 must bring it in",
    f"Background:; {GAME}; And seat 8 will be dealt 2s 3s 4s; And the ante is 3; Scenario: A; "
    f"Given a table of 3, with 100 each; And the ante is 1; {DEALT}",
    f"Background:; {CARIBBEAN}; {HANDS}; And spot 2 will be dealt Ks Kd 2d 3d 7d; "
    f"Scenario: A; {ROUND}",
    f"{GAME}; And a table of <count>, with 100 each; And the ante is 1; "
    "And seat 3 will be dealt As; Then the pot is <count>; Examples:; | count |; | 2 |; | 3 |",
    f"{STUD}; And the house file has stud.max-bets = 3; {DEALT}",
    f"{LIVE}; And the house file has 'caribbean' . seats = 5; {LIVE_ROUND}",
    f"{LIVE}; And the house option meter-reset is 5; And the meter restarts at 5; {LIVE_ROUND}",
    f"Background:; {LIVE}; And the meter restarts at 5; Scenario: A; "
    f"Given the house option meter-reset is 9; {LIVE_ROUND}",
    "The low card must bring it in; They argued about seat 3 at table 12; Even so, the pot is "
    f"right; Dan checks the hand on Monday; {STUD}; {DEALT}",
    f"{NO_LOWS}; Then no hand qualifies",
    f"{SPREAD}; {THIRD}; And seat 3 brings it in; And seat 1 raises to 4; "
    "Then the last wager was a raise",
    "Given a spread-limit game of seven-card stud, 2 to 10; And the stacks are 3, 100 and 100; "
    f"{THIRD}; And seat 3 brings it in; And seat 1 goes all-in for 3; "
    "Then the last wager was a short all-in",
    f"{STUD}; {RAKE}; {SHORT_CAP} 2; And at a table of 2 or fewer, the most rake is 1; {DEALT}",
    f"Background:; {SPREAD}; Scenario: A; {DEALT}; Scenario: B; {GAME}; {DEALT}; "
    "And seat 3 may only bring it in for 2 or complete to 4",
    f"Background:; {POT_LIMIT}; Scenario: A; {DEALT}; Scenario: B; "
    f"Given a no-limit game of seven-card stud; {DEALT}; "
    "And seat 3 may only bring it in for 10 or bet anything from 10 to 95",
]


@pytest.mark.parametrize("text", RIGHT, ids=range(len(RIGHT)))
def test_a_right_scenario_passes(check, text):
    outcome, _ = check(text)
    assert (outcome.status, outcome.err) == (0, ""), outcome.out


def test_a_fact_is_named_with_either_mark(check):
    def outcome_with(name):
        outcome, _ = check(f"{UNDERBET}; When the fact {name} is true; Then the ruling is other")
        return outcome.status, outcome.out, outcome.err

    assert outcome_with("street_over") == outcome_with("street-over") != outcome_with("streetover")
