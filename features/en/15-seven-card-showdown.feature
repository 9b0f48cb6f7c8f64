Feature: The showdown in seven-card stud

  Background:
    Given a game of seven-card stud at 4/8
    And a table of 3, with 100 each
    And seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    And seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    And seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥

  @id:whole-seven-card-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.best-hand
  Scenario: A whole hand of seven-card stud
    When the antes are posted
    And third street is dealt
    And seat 3 brings it in
    And seat 1 completes to 4
    And seat 2 calls
    And seat 3 calls
    And fourth street is dealt
    And seat 2 checks
    And seat 3 checks
    And seat 1 bets 4
    And seat 2 calls
    And seat 3 folds
    And fifth street is dealt
    And seat 2 bets 8
    And seat 1 raises to 16
    And seat 2 calls
    And sixth street is dealt
    And seat 2 checks
    And seat 1 checks
    And seventh street is dealt
    And seat 2 checks
    And seat 1 bets 8
    And seat 2 calls
    And seat 1 shows
    And seat 2 shows
    Then seat 1 wins 71
    And the stacks are now 138, 67 and 95

  @id:last-raiser-shows-first @showdown.first
  Scenario: The last to bet or raise shows first, and the rest go clockwise
    When play is checked or called until seventh street is dealt
    And seat 2 bets 8
    And seat 3 raises to 16
    And seat 1 calls
    And seat 2 calls
    Then the seats show in the order 3, 1 and 2

  @id:checked-seventh-street @showdown.checked-round
  Scenario: If the last round is checked, its opener shows first
    When play is checked or called until sixth street is dealt
    And seat 2 checks
    And seat 3 bets 8
    And play is checked or called to the showdown
    Then the seats show in the order 2, 3 and 1

  @id:opener-folded-before-showdown @showdown.checked-round @showdown.order
  Scenario: If that opener has folded, the next player shows first
    When play is checked or called until seventh street is dealt
    And seat 2 folds
    And seat 3 checks
    And seat 1 checks
    Then the seats show in the order 3 and 1

  @id:option-shows-first-earlier-bet @showdown.first
  Scenario: A house may have the last bettor of any street show first
    Given the house option shows-first is last-bettor-any-street
    When play is checked or called until sixth street is dealt
    And seat 2 checks
    And seat 3 bets 8
    And play is checked or called to the showdown
    Then the seats show in the order 3, 1 and 2

  @id:show-in-turn @showdown.order
  Scenario: Hands are shown in turn
    When play is checked or called to the showdown
    And seat 2 shows
    And seat 1 shows
    Then that is refused under rule showdown.order
    And it is seat 3's turn

  @id:option-show-out-of-turn @showdown.order
  Scenario: A house may let a player show ahead of their turn
    Given the house option show-out-of-turn is true
    When play is checked or called to the showdown
    And seat 1 shows
    Then the seats show in the order 2 and 3

  @id:no-early-muck-unseen @showdown.checked-round @showdown.muck
  Scenario: A player mucks ahead of their turn only once a hand has been shown
    Given the house option show-out-of-turn is true
    And the house option muck is allowed
    When play is checked or called to the showdown
    And seat 3 mucks
    Then that is refused under rule showdown.checked-round
    When seat 1 shows
    And seat 3 mucks
    Then the seats show in the order 2

  @id:loser-must-show @showdown.muck
  Scenario: Even a beaten hand must be shown
    When play is checked or called until seventh street is dealt
    And seat 2 checks
    And seat 3 checks
    And seat 1 bets 8
    And seat 2 calls
    And seat 3 folds
    And seat 1 shows
    And seat 2 mucks
    Then that is refused under rule showdown.muck
    And seat 2 may only show

  @id:option-muck @showdown.checked-round
  Scenario Outline: House rules on mucking, with nobody all-in
    Given the house option muck is <setting>
    When play is checked or called to the showdown
    Then seat 2 may only <choices>

    Examples:
      | # | setting       | choices      |
      | 1 | never         | show         |
      | 2 | allowed       | show or muck |
      | 3 | unless-all-in | show or muck |

  @id:option-muck-all-in @all-in.table-stakes
  Scenario Outline: House rules on mucking, with a player all-in
    Given the house option muck is <setting>
    And the stacks are 3, 100 and 100
    When play is checked or called to the showdown
    Then seat 2 may only <choices>

    Examples:
      | # | setting       | choices      |
      | 1 | allowed       | show or muck |
      | 2 | unless-all-in | show         |

  @id:show-the-cards-dealt @showdown.show-to-win
  Scenario: A player must show the cards that they were dealt
    When play is checked or called to the showdown
    And seat 2 turns over K♥ K♠ K♦ Q♣ 6♥ 3♦ 5♣
    Then that is refused under rule showdown.show-to-win

  @id:option-side-pot-shows-first @showdown.checked-round
  Scenario Outline: House rules on the order of showing when there is a side pot
    Given the house option side-pot-shows-first is <setting>
    And the stacks are 100, 100 and 3
    When play is checked or called until fourth street is dealt
    And seat 2 bets 4
    And play is checked or called to the showdown
    Then the seats show in the order <order>

    Examples:
      | # | setting | order      |
      | 1 | false   | 2, 3 and 1 |
      | 2 | true    | 2, 1 and 3 |

  @id:all-in-caller-shows-last @showdown.side-pot-first
  Scenario: Where the side pot shows first, a short all-in caller waits for it
    Given the house option side-pot-shows-first is true
    And the stacks are 100, 100 and 6
    When play is checked or called until seventh street is dealt
    And seat 2 bets 8
    And seat 3 goes all-in for 3
    And seat 1 calls
    Then the seats show in the order 2, 1 and 3

  @id:all-in-on-an-early-street @showdown.first @all-in.no-opponent
  Scenario: After an early all-in, the last bettor of that round shows first
    Given the stacks are 5, 100 and 100
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 4
    And seat 2 calls
    And seat 3 folds
    And play is checked or called to the showdown
    Then the seats show in the order 1 and 2

  @id:no-betting-at-all @showdown.checked-round @all-in.no-opponent
  Scenario: If there was never any betting, the best board shows first
    Given the stacks are 1, 1 and 100
    When play is checked or called to the showdown
    Then the seats show in the order 2, 3 and 1
