Feature: Short all-ins in fixed limit

  @id:call-for-less @all-in.table-stakes
  Scenario Outline: A player who cannot match the bet may call for what they have
    Given a game of <game> at 10/20
    And the ante is 1
    And the stacks are 100, 8 and 100
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    Then seat 2 may only fold or call 7
    When seat 2 calls
    And seat 3 calls
    Then the pots are 24 and 6

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:half-a-bet-reopens @all-in.half-bet @all-in.reopening
  Scenario Outline: An all-in of half a bet or more reopens the betting
    Given a game of <game> at 800/1,600
    And the ante is 150
    And the bring-in is 250
    And the stacks are 5,000, 1,495 and 5,000
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 800
    And seat 2 goes all-in for 1,345
    And seat 3 calls
    Then seat 1 may only fold, call 1,345 or raise to 2,145

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:under-half-is-completed @all-in.half-bet
  Scenario Outline: An all-in of under half a bet is completed, not raised
    Given a game of <game> at 10/20
    And the ante is 1
    And the bring-in is 2
    And the stacks are 4, 100 and 100
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 goes all-in for 3
    Then seat 2 may only fold, call 3 or complete to 10

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:half-bet-border @all-in.half-bet
  Scenario Outline: Exactly half a bet is enough to count as one
    Given a game of seven-card stud at 10/20
    And the ante is 1
    And the stacks are <stacks>
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 goes all-in for <all-in>
    Then seat 3 may only <choices>

    Examples:
      | # | stacks          | all-in | choices                         |
      | 1 | 100, 12 and 100 | 11     | fold, call 11 or complete to 20 |
      | 2 | 100, 15 and 100 | 14     | fold, call 14 or complete to 20 |
      | 3 | 100, 16 and 100 | 15     | fold, call 15 or raise to 25    |
      | 4 | 100, 20 and 100 | 19     | fold, call 19 or raise to 29    |

  @id:all-in-over-bring-in @all-in.half-bet @all-in.reopening
  Scenario: Over a bare bring-in, a short all-in is measured from zero
    Given a game of seven-card stud at 10/20
    And the ante is 1
    And the bring-in is 3
    And the stacks are 7, 100 and 100
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 goes all-in for 6
    Then seat 2 may only fold, call 6 or raise to 16
    When seat 2 calls
    Then seat 3 may only fold, call 6 or raise to 16

  @id:under-half-does-not-reopen @all-in.half-bet @all-in.reopening
  Scenario Outline: Under half a bet does not reopen the betting
    Given a game of <game> at 10/20
    And the ante is 1
    And the stacks are 100, 15 and 100
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 goes all-in for 14
    And seat 3 calls
    And seat 1 raises to 20
    Then that is refused under rule all-in.reopening
    And seat 1 may only fold or call 14

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:checker-faces-small-all-in @all-in.half-bet
  Scenario: A player who checked may raise a small all-in only once it is completed
    Given a game of seven-card stud at 10/20
    And the ante is 1
    And the stacks are 100, 10 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 checks
    And seat 2 goes all-in for 4
    And seat 3 completes to 10
    Then seat 1 may only fold, call 10 or raise to 20

  @id:limit-all-ins-add-up @all-in.half-bet @all-in.reopening
  Scenario: Two small all-ins can add up to half a bet
    Given a game of seven-card stud at 10/20
    And the ante is 1
    And the stacks are 100, 14, 100 and 17
    When third street comes K♦ 9♥ 8♣ 3♣
    And seat 4 brings it in
    And seat 1 completes to 10
    And seat 2 goes all-in for 13
    And seat 3 calls
    And seat 4 goes all-in for 16
    Then seat 1 may only fold, call 16 or raise to 26
    When seat 1 calls
    Then seat 3 may only fold or call 16

  @id:full-all-in-is-a-plain-bet @betting.fixed-limit
  Scenario: An all-in for a full bet is raised like any other bet
    Given a game of seven-card stud at 10/20
    And the ante is 1
    And the stacks are 11, 100 and 100
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 goes all-in for 10
    And seat 2 raises to 25
    Then that is refused under rule betting.fixed-limit
    And seat 2 may only fold, call 10 or raise to 20

  @id:half-bet-counts-toward-cap @all-in.half-bet @betting.cap
  Scenario: An all-in of half a bet counts toward the cap
    Given a game of seven-card stud at 10/20
    And the ante is 1
    And the stacks are 36, 100 and 100
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 raises to 20
    And seat 3 raises to 30
    And seat 1 goes all-in for 35
    Then seat 2 may only fold or call 35

  @id:option-reopening @all-in.half-bet
  Scenario Outline: A house may ask for a full raise to reopen the betting
    Given a game of seven-card stud at 10/20
    And the house option reopening is <setting>
    And the ante is 1
    And the stacks are 100, 18 and 100
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 goes all-in for 17
    And seat 3 calls
    Then seat 1 may only <choices>

    Examples:
      | # | setting    | choices                      |
      | 1 | half-bet   | fold, call 17 or raise to 27 |
      | 2 | full-raise | fold or call 17              |

  @id:nobody-to-raise @all-in.no-opponent
  Scenario Outline: With every opponent all-in, there is no raise and no more betting
    Given a game of <game> at 10/20
    And the ante is 1
    And the stacks are 11 and 100
    When <first street> comes K♦ 3♣
    And seat 2 brings it in
    And seat 1 goes all-in for 10
    And seat 2 raises to 20
    Then that is refused under rule all-in.no-opponent
    When seat 2 calls
    And <next street> comes Q♠ 5♥
    Then the betting round is over
    And the pot is 22

    Examples:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | third street  | fourth street |
      | 2 | five-card stud  | second street | third street  |

  @id:just-enough-to-call @all-in.table-stakes
  Scenario: A player with just enough to call cannot raise
    Given a game of seven-card stud at 10/20
    And the ante is 1
    And the stacks are 100, 11 and 100
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    Then seat 2 may only fold or call 10
    When seat 2 calls
    Then seat 3 may only fold, call 10 or raise to 20
    And the stacks are now 89, 0 and 94

  @id:exactly-half-reopens @all-in.reopening
  Scenario: Exactly half a bet is enough to reopen the betting
    Given a game of seven-card stud at 10/20
    And the ante is 1
    And the stacks are 100, 16 and 100
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 goes all-in for 15
    And seat 3 calls
    Then seat 1 may only fold, call 15 or raise to 25

  @id:all-ins-make-a-full-raise @all-in.half-bet
  Scenario: Where it takes a full raise to reopen, two short all-ins can add up to one
    Given a game of seven-card stud at 10/20
    And the house option reopening is full-raise
    And the ante is 1
    And the stacks are 100, 16, 21 and 100
    When third street comes K♦ 9♥ 8♣ 3♣
    And seat 4 brings it in
    And seat 1 completes to 10
    And seat 2 goes all-in for 15
    And seat 3 goes all-in for 20
    And seat 4 calls
    Then seat 1 may only fold, call 20 or raise to 30

  @id:completion-always-reopens @all-in.half-bet
  Scenario: Completing a small all-in reopens the betting, though it adds less than a full bet
    Given a game of seven-card stud at 10/20
    And the house option reopening is full-raise
    And the ante is 1
    And the stacks are 10, 100 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 goes all-in for 4
    And seat 2 calls
    And seat 3 completes to 10
    Then seat 2 may only fold, call 10 or raise to 20
