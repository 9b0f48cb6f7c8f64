Feature: The showdown in five-card stud

  Background:
    Given a game of five-card stud at 10/20
    And a table of 3, with 100 each
    And seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    And seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    And seat 3 will be dealt 10♥ 3♣ 5♦ 10♠ 2♣

  @id:whole-five-card-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.best-hand
  Scenario: A whole hand of five-card stud
    When the antes are posted
    And second street is dealt
    And seat 3 brings it in
    And seat 1 calls
    And seat 2 completes to 10
    And seat 3 calls
    And seat 1 calls
    And third street is dealt
    And seat 2 bets 10
    And seat 3 calls
    And seat 1 calls
    And fourth street is dealt
    And seat 2 checks
    And seat 3 bets 20
    And seat 1 calls
    And seat 2 folds
    And fifth street is dealt
    And seat 1 bets 20
    And seat 3 calls
    And seat 1 shows
    And seat 3 shows
    Then seat 1 wins 143
    And the stacks are now 182, 79 and 39

  @id:five-card-bettor-shows-first @showdown.first
  Scenario: The last to bet or raise shows first
    When play is checked or called until fifth street is dealt
    And seat 2 checks
    And seat 3 bets 20
    And seat 1 calls
    And seat 2 calls
    Then the seats show in the order 3, 1 and 2

  @id:option-shows-first-last-to-act @showdown.first
  Scenario: A house may have the last caller show first
    Given the house option shows-first is last-to-act
    When play is checked or called until fifth street is dealt
    And seat 2 bets 20
    And seat 3 calls
    And seat 1 calls
    Then the seats show in the order 1, 2 and 3

  @id:checked-fifth-street @showdown.checked-round
  Scenario: If the last round is checked, the best board shows first
    When play is checked or called to the showdown
    Then the seats show in the order 2, 3 and 1

  @id:loser-may-muck @showdown.muck @pot.uncontested
  Scenario: A beaten hand may be mucked, and stays hidden
    When play is checked or called until fifth street is dealt
    And seat 2 checks
    And seat 3 checks
    And seat 1 bets 20
    And seat 2 folds
    And seat 3 calls
    And seat 1 shows
    And seat 3 mucks
    Then seat 1 wins 58
    And seat 1 sees seat 3's hand as ?? 3♣ 5♦ 10♠ 2♣

  @id:mucked-hand-cannot-win @showdown.muck @pot.best-hand
  Scenario: A mucked hand wins nothing, even if it was the best
    When play is checked or called to the showdown
    And seat 2 shows
    And seat 3 shows
    And seat 1 mucks
    Then the seats win 0, 0 and 18

  @id:last-claimant-must-show @pot.claimant @pot.side-pots
  Scenario: A side pot is never left without an owner
    Given the stacks are 100, 100 and 6
    When play is checked or called until fifth street is dealt
    And seat 2 bets 20
    And seat 1 calls
    And seat 2 mucks
    And seat 3 shows
    And seat 1 mucks
    Then that is refused under rule pot.claimant
    When seat 1 shows
    Then the seats win 58, 0 and 0

  @id:all-muck-to-the-last @showdown.muck @pot.uncontested
  Scenario: If the others muck, the last hand wins without being shown
    When play is checked or called to the showdown
    And seat 2 mucks
    And seat 3 mucks
    Then seat 1 wins 18

  @id:option-shows-first-nobody-bet @showdown.checked-round
  Scenario Outline: With no bet in the whole hand, the last round’s opener shows first
    Given the house option shows-first is <setting>
    When play is checked or called to the showdown
    Then the seats show in the order 2, 3 and 1

    Examples:
      | # | setting                |
      | 1 | last-bettor-any-street |
      | 2 | last-to-act            |

  @id:last-caller-and-no-call @showdown.checked-round
  Scenario: Where the last caller shows first, a bet that nobody called decides nothing
    Given the house option shows-first is last-to-act
    And the stacks are 100, 100 and 6
    When play is checked or called until fifth street is dealt
    And seat 2 checks
    And seat 1 bets 20
    And seat 2 folds
    Then the seats show in the order 3 and 1

  @id:last-caller-before-a-raise @showdown.first
  Scenario: The last caller shows first even if a later raise was not called
    Given the house option shows-first is last-to-act
    And the stacks are 100, 100 and 26
    When play is checked or called until fifth street is dealt
    And seat 2 bets 20
    And seat 3 calls
    And seat 1 raises to 40
    And seat 2 folds
    Then the seats show in the order 3 and 1
