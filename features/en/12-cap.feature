Feature: The cap

  @id:cap-after-three-raises @betting.cap
  Scenario Outline: The bring-in does not count toward the cap
    Given a game of <game> at 4/8
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 4
    And seat 2 raises to 8
    And seat 3 raises to 12
    And seat 1 raises to 16
    Then seat 2 may only fold or call 16
    When seat 2 raises to 20
    Then that is refused under rule betting.cap

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:showdown-after-the-cap @betting.cap @betting.round-ends
  Scenario: After the cap on the last street, the others still call or fold
    Given a game of five-card stud at 10/20
    And a table of 3, with 200 each
    And seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    And seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    And seat 3 will be dealt 10♥ 3♣ 5♦ 10♠ 2♣
    When play is checked or called until fifth street is dealt
    And seat 2 bets 20
    And seat 3 raises to 40
    And seat 1 raises to 60
    And seat 2 raises to 80
    Then seat 3 may only fold or call 80
    When seat 3 calls
    And seat 1 calls
    Then the seats show in the order 2, 3 and 1

  @id:option-max-bets @betting.cap
  Scenario Outline: A house may allow more bets, or any number
    Given a game of seven-card stud at 4/8
    And the house option max-bets is <setting>
    And a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 4
    And seat 2 raises to 8
    And seat 3 raises to 12
    And seat 1 raises to 16
    And seat 2 raises to 20
    Then seat 3 may only <choices>

    Examples:
      | # | setting   | choices                      |
      | 1 | 5         | fold or call 20              |
      | 2 | 6         | fold, call 20 or raise to 24 |
      | 3 | unlimited | fold, call 20 or raise to 24 |

  @id:cap-by-book @betting.cap
  Scenario Outline: Rule books differ on the number of raises
    Given the rule book is <book>
    And a game of seven-card stud at 4/8
    And a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 4
    And seat 2 raises to 8
    And seat 3 raises to 12
    And seat 1 raises to 16
    Then seat 2 may only <choices>

    Examples:
      | # | book                 | choices                      |
      | 1 | roberts              | fold or call 16              |
      | 2 | online               | fold or call 16              |
      | 3 | wsop-live-2024       | fold, call 16 or raise to 20 |
      | 4 | wsop-tournament-2024 | fold, call 16 or raise to 20 |

  @id:option-capped-streets @betting.capped-streets
  Scenario: A house may keep the cap to the last street
    Given a game of five-card stud at 10/20
    And the house option capped-streets is last
    And a table of 3, with 200 each
    When second street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 raises to 20
    And seat 3 raises to 30
    And seat 1 raises to 40
    Then seat 2 may only fold, call 40 or raise to 50

  @id:last-street-still-capped @betting.cap
  Scenario: A cap that is kept to the last street does hold there
    Given a game of five-card stud at 10/20
    And the house option capped-streets is last
    And a table of 3, with 200 each
    And seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    And seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    And seat 3 will be dealt 10♥ 3♣ 5♦ 10♠ 2♣
    When play is checked or called until fifth street is dealt
    And seat 2 bets 20
    And seat 3 raises to 40
    And seat 1 raises to 60
    And seat 2 raises to 80
    Then seat 3 may only fold or call 80

  @id:heads-up-by-game @betting.heads-up
  Scenario Outline: A third player folds before the cap is reached
    Given a game of <game> at 4/8
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 4
    And seat 2 folds
    And seat 3 raises to 8
    And seat 1 raises to 12
    And seat 3 raises to 16
    Then seat 1 may only <choices>

    Examples:
      | # | game            | first street  | choices                      |
      | 1 | seven-card stud | third street  | fold or call 16              |
      | 2 | five-card stud  | second street | fold, call 16 or raise to 20 |

  @id:fold-does-not-lift-cap @betting.cap
  Scenario: A fold after the cap does not lift it
    Given a game of five-card stud at 10/20
    And a table of 3, with 200 each
    When second street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 raises to 20
    And seat 3 raises to 30
    And seat 1 raises to 40
    And seat 2 folds
    Then seat 3 may only fold or call 40

  @id:all-in-player-is-not-counted @betting.heads-up
  Scenario: A player who is all-in does not keep the cap in force
    Given a game of five-card stud at 10/20
    And the stacks are 200, 11 and 200
    When second street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 goes all-in for 10
    And seat 3 raises to 20
    And seat 1 raises to 30
    And seat 3 raises to 40
    Then seat 1 may only fold, call 40 or raise to 50

  @id:option-heads-up-mid-round @betting.heads-up
  Scenario Outline: House rules for a round that comes down to two players
    Given a game of seven-card stud at 4/8
    And the house option heads-up-cap is <setting>
    And a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 4
    And seat 2 folds
    And seat 3 raises to 8
    And seat 1 raises to 12
    And seat 3 raises to 16
    Then seat 1 may only <choices>

    Examples:
      | # | setting           | choices                      |
      | 1 | stays             | fold or call 16              |
      | 2 | lifted-before-cap | fold, call 16 or raise to 20 |
      | 3 | lifted-from-start | fold or call 16              |
      | 4 | lifted-in-final   | fold or call 16              |

  @id:option-heads-up-from-start @betting.heads-up
  Scenario Outline: House rules for a round that begins with two players
    Given a game of seven-card stud at 4/8
    And the house option heads-up-cap is <setting>
    And a table of 2, with 100 each
    When third street comes K♦ 3♣
    And seat 2 brings it in
    And seat 1 completes to 4
    And seat 2 raises to 8
    And seat 1 raises to 12
    And seat 2 raises to 16
    Then seat 1 may only <choices>

    Examples:
      | # | setting           | choices                      |
      | 1 | stays             | fold or call 16              |
      | 2 | lifted-before-cap | fold, call 16 or raise to 20 |
      | 3 | lifted-from-start | fold, call 16 or raise to 20 |
      | 4 | lifted-in-final   | fold or call 16              |

  @id:option-heads-up-in-final @betting.heads-up
  Scenario Outline: House rules for the last two players of a tournament
    Given a game of seven-card stud at 4/8
    And the house option heads-up-cap is <setting>
    And a table of 2, with 100 each
    And only two players are left in the tournament
    When third street comes K♦ 3♣
    And seat 2 brings it in
    And seat 1 completes to 4
    And seat 2 raises to 8
    And seat 1 raises to 12
    And seat 2 raises to 16
    Then seat 1 may only <choices>

    Examples:
      | # | setting         | choices                      |
      | 1 | stays           | fold or call 16              |
      | 2 | lifted-in-final | fold, call 16 or raise to 20 |

  @id:full-bring-in-counts @betting.cap
  Scenario: A bring-in as large as the small bet is the first bet, and counts toward the cap
    Given a game of seven-card stud at 4/8
    And the bring-in is 4
    And a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    Then seat 3 may only bring it in for 4 or bet 4
    When seat 3 brings it in
    And seat 1 raises to 8
    And seat 2 raises to 12
    And seat 3 raises to 16
    Then seat 1 may only fold or call 16
