"""Small right records, and a way to audit a changed one without starting the command."""
# ruff: noqa: E501

from pathlib import Path

from stud import load_rules
from stud.audit.judge import Auditor
from stud.audit.runner import Job
from stud.audit.splitting import stud_hands

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
PHH, STARS, LOG = ((EXAMPLES / n).read_text() for n in ("hand.phh", "room.txt", "caribbean.csv"))
# The pot is 3 antes, the bring-in of 1, and 2 + 2 + 4 + 4 + 4 from each of two players: 34.50.
TILT = """\
Full Tilt Poker Game #77: Table Elm - $2/$4 Ante $0.50 - Limit Stud Hi - 21:00:00 ET - 2026/03/01
Seat 1: wren ($50)
Seat 2: lark ($45.50)
Seat 4: rook ($30)
Seat 6: swift ($20), is sitting out
wren antes $0.50
lark antes $0.50
rook antes $0.50
*** 3RD STREET *** (Total Pot: $1.50, 3 Players)
Dealt to wren [Qs Qd] [8c]
Dealt to lark [Jh]
Dealt to rook [3d]
rook is low with [3d]
rook brings in for $1
wren completes it to $2
lark has 15 seconds left to act
lark calls $2
rook folds
*** 4TH STREET ***
Dealt to wren [Qs Qd 8c] [4h]
Dealt to lark [Jh] [6s]
lark checks
wren bets $2
lark calls $2
*** 5TH STREET ***
Dealt to wren [Qs Qd 8c 4h] [Tc]
Dealt to lark [Jh 6s] [2d]
lark checks
wren bets $4
lark calls $4
*** 6TH STREET ***
Dealt to wren [Qs Qd 8c 4h Tc] [2s]
Dealt to lark [Jh 6s 2d] [9h]
lark checks
wren bets $4
lark calls $4
*** 7TH STREET ***
Dealt to wren [Qs Qd 8c 4h Tc 2s] [7h]
lark checks
wren bets $4
lark calls $4
*** SHOW DOWN ***
wren shows [Qs Qd 8c 4h Tc 2s 7h] a pair of Queens
lark mucks
wren wins the pot ($33) with a pair of Queens
*** SUMMARY ***
Total pot $34.50 | Rake $1.50
Seat 1: wren showed [Qs Qd 8c 4h Tc 2s 7h] and won ($33) with a pair of Queens
Seat 2: lark mucked [Jc 5s Jh 6s 2d 9h Kd] - a pair of Jacks
Seat 4: rook folded on 3rd St.
Seat 6: swift is sitting out
"""
# The main pot is 4 antes, the bring-in, and 2 + 2 from each of three: 14.25, and 13.25 once raked.
# wren has the best high hand, and ties with rook for low. The side pot of 16 has only wren's low.
HIGH_LOW = """\
Full Tilt Poker Game #78: Table Elm - $2/$4 Ante $0.25 - Limit Stud H/L - 21:05:00 ET - 2026/03/01
Seat 1: wren ($50)
Seat 2: lark ($45.50)
Seat 4: rook ($4.25)
Seat 6: swift ($20)
wren antes $0.25
lark antes $0.25
rook antes $0.25
swift antes $0.25
*** 3RD STREET *** (Total Pot: $1, 4 Players)
Dealt to wren [Ah 2h] [4h]
Dealt to lark [Ks]
Dealt to rook [5c]
Dealt to swift [2c]
swift is low with [2c]
swift brings in for $1.25
wren completes it to $2
lark calls $2
rook calls $2
swift folds
*** 4TH STREET ***
Dealt to wren [Ah 2h 4h] [5h]
Dealt to lark [Ks] [9d]
Dealt to rook [5c] [7d]
lark bets $2
rook calls $2, and is all in
wren calls $2
*** 5TH STREET ***
Dealt to wren [Ah 2h 4h 5h] [7c]
Dealt to lark [Ks 9d] [Qc]
Dealt to rook [5c 7d] [Jd]
lark bets $4
wren calls $4
*** 6TH STREET ***
Dealt to wren [Ah 2h 4h 5h 7c] [Th]
Dealt to lark [Ks 9d Qc] [3d]
Dealt to rook [5c 7d Jd] [Ts]
lark checks
wren checks
*** 7TH STREET ***
Dealt to wren [Ah 2h 4h 5h 7c Th] [Js]
lark checks
wren bets $4
lark calls $4
*** SHOW DOWN ***
wren shows [Ah 2h 4h 5h 7c Th Js] a flush, Ace high, for high and 7,5,4,2,A, for low
lark shows [Kd Kc Ks 9d Qc 3d 8s] three of a kind, Kings, for high
wren wins the high side pot ($8) with a flush, Ace high
wren wins the low side pot ($8) with 7,5,4,2,A
rook shows [Ac 2d 5c 7d Jd Ts 4s] Ace Jack high, for high and 7,5,4,2,A, for low
wren wins the high main pot ($6.63) with a flush, Ace high
wren ties for the low main pot ($3.31) with 7,5,4,2,A
rook ties for the low main pot ($3.31) with 7,5,4,2,A
*** SUMMARY ***
Total pot $30.25 Main pot $14.25. Side pot $16. | Rake $1
Seat 1: wren showed [Ah 2h 4h 5h 7c Th Js] and won ($25.94) with HI: a flush, Ace high; LO: 7,5,4,2,A
Seat 2: lark showed [Kd Kc Ks 9d Qc 3d 8s] and lost with HI: three of a kind, Kings
Seat 4: rook showed [Ac 2d 5c 7d Jd Ts 4s] and won ($3.31) with LO: 7,5,4,2,A
Seat 6: swift folded on 3rd St.
"""
# The king brings it in, and the open pair acts last. 8-6-5-4-3 beats 8-7-3-2-A for 3 + 2 + 56.
RAZZ = """\
variant = "FR"
antes = [1, 1, 1]
bring_in = 2
small_bet = 4
big_bet = 8
starting_stacks = [100, 100, 100]
actions = [
  "d dh p1 Ah2d7c", "d dh p2 3s4s5s", "d dh p3 ????Kc", "p3 pb", "p1 cbr 4", "p2 cc", "p3 f",
  "d dh p1 8d", "d dh p2 5d", "p1 cc", "p2 cc",
  "d dh p1 3c", "d dh p2 6s", "p1 cbr 8", "p2 cc",
  "d dh p1 Qc", "d dh p2 8s", "p1 cbr 8", "p2 cc",
  "d dh p1 Jh", "d dh p2 Kd", "p1 cc", "p2 cbr 8", "p1 cc",
  "p2 sm 3s4s5s5d6s8sKd", "p1 sm Ah2d7c8d3cQcJh",
]
finishing_stacks = [71, 132, 97]
"""
UNCLAIMED = Job(Auditor(load_rules()), book_claimed=False)


def changed(text, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def audited(text, job=UNCLAIMED, name="f"):
    """The findings on a file of PHH or of a room, or None if it is taken for neither."""
    pieces = stud_hands(name, text, text.splitlines(keepends=True), len(text))
    return pieces and job(list(pieces))


def verdicts(text):
    return [finding.verdict for finding in audited(text)]


def left_open(finding):
    return " ".join(map(str, finding.unchecked))
