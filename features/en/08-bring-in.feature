Feature: The bring-in

  @id:lowest-upcard @bring-in.lowest-card
  Scenario Outline: The lowest upcard brings it in
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 4, with 100 each
    When <first street> comes <upcards>
    Then seat <seat> must bring it in

    Examples:
      | # | game            | first street  | upcards      | seat |
      | 1 | seven-card stud | third street  | K♦ 9♥ 3♣ J♠  | 3    |
      | 2 | seven-card stud | third street  | 2♠ 3♣ 4♣ 5♣  | 1    |
      | 3 | seven-card stud | third street  | A♣ K♦ Q♥ J♠  | 4    |
      | 4 | five-card stud  | second street | 10♦ 4♠ 8♣ Q♥ | 2    |
      | 5 | five-card stud  | second street | A♣ A♦ K♠ A♥  | 3    |

  @id:lowest-suit @bring-in.suit-order
  Scenario Outline: Between equal low cards, the lowest suit brings it in
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 4, with 100 each
    When <first street> comes <upcards>
    Then seat <seat> must bring it in

    Examples:
      | # | game            | first street  | upcards     | seat |
      | 1 | seven-card stud | third street  | 4♠ 4♥ K♦ 9♣ | 2    |
      | 2 | seven-card stud | third street  | 4♦ 4♥ K♦ 9♣ | 1    |
      | 3 | seven-card stud | third street  | 4♦ K♦ 4♣ 9♣ | 3    |
      | 4 | seven-card stud | third street  | 2♠ 2♥ 2♦ 2♣ | 4    |
      | 5 | five-card stud  | second street | 7♥ 7♠ Q♣ A♦ | 1    |
      | 6 | five-card stud  | second street | J♣ 5♥ 5♦ 5♠ | 3    |
      | 7 | five-card stud  | second street | 2♦ 2♣ 3♣ A♣ | 2    |

  @id:down-cards-do-not-bring-in @bring-in.lowest-card
  Scenario: A low card that is face down does not matter
    Given a game of seven-card stud at 4/8
    And a table of 2, with 100 each
    And seat 1 will be dealt 2♣ 2♦ K♥
    And seat 2 will be dealt A♠ A♥ 9♠
    When third street is dealt
    Then seat 2 must bring it in

  @id:only-the-low-card-opens @bring-in.lowest-card
  Scenario Outline: Nobody acts before the low card
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 1 brings it in
    Then that is refused under rule bring-in.lowest-card
    And seat 3 must bring it in

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:low-card-cannot-decline @bring-in.forced
  Scenario Outline: The low card can neither fold nor check
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 folds
    Then that is refused under rule bring-in.forced
    When seat 3 checks
    Then that is refused under rule bring-in.forced

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:seven-card-opens-full @bring-in.full-bet
  Scenario: The low card opens for a full bet
    Given a game of seven-card stud at 4/8
    And a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    Then seat 3 may only bring it in for 2 or complete to 4
    When seat 3 completes to 4
    Then seat 1 may only fold, call 4 or raise to 8

  @id:five-card-exact-bring-in @bring-in.full-bet
  Scenario: The low card may put in only the bring-in
    Given a game of five-card stud at 10/20
    And a table of 3, with 100 each
    When second street comes K♦ 9♥ 3♣
    And seat 3 completes to 10
    Then that is refused under rule bring-in.full-bet
    And seat 3 may only bring it in for 5

  @id:option-bring-in-may-open-full @bring-in.lowest-card
  Scenario Outline: A house decides whether the low card may open for a full bet
    Given a game of <game> at 10/20
    And the house option bring-in-may-open-full is <setting>
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    Then seat 3 may only <choices>

    Examples:
      | # | game            | first street  | setting | choices                             |
      | 1 | seven-card stud | third street  | false   | bring it in for 5                   |
      | 2 | five-card stud  | second street | true    | bring it in for 5 or complete to 10 |

  @id:completion-is-one-small-bet @bring-in.completion
  Scenario Outline: Completing makes one small bet, and is not added to the bring-in
    Given a game of <game> at 4/8
    And the ante is 1
    And the bring-in is 2
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    Then seat 1 may only fold, call 2 or complete to 4
    When seat 1 raises to 6
    Then that is refused under rule bring-in.completion
    When seat 1 completes to 4
    Then seat 2 may only fold, call 4 or raise to 8

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:bring-in-has-no-option @bring-in.no-option @betting.round-ends
  Scenario Outline: If everyone just calls, the bring-in does not act again
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 calls
    And seat 2 calls
    Then the betting round is over
    And the pot is 18

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:bring-in-answers-completion @bring-in.completion
  Scenario Outline: After a completion, those who paid the bring-in may raise
    Given a game of <game> at 4/8
    And the ante is 1
    And the bring-in is 3
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 calls
    And seat 2 completes to 4
    Then seat 3 may only fold, call 4 or raise to 8
    When seat 3 calls
    Then seat 1 may only fold, call 4 or raise to 8

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:bring-in-of-a-whole-bet @bring-in.forced @bring-in.amount
  Scenario: A bring-in as large as the small bet leaves nothing to complete
    Given a game of seven-card stud at 4/8
    And the bring-in is 4
    And a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    Then seat 1 may only fold, call 4 or raise to 8

  @id:short-bring-in @bring-in.short
  Scenario Outline: A short bring-in does not lower the price for the others
    Given a game of <game> at 10/20
    And the ante is 1
    And the bring-in is 5
    And the stacks are 100, 100 and 3
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 goes all-in for 2
    Then seat 1 may only fold, call 5 or complete to 10
    When seat 1 calls
    And seat 2 calls
    Then the pots are 9 and 6

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:low-card-all-in @bring-in.all-in
  Scenario Outline: A low card with no chips after the ante passes the opening to the left
    Given a game of <game> at 10/20
    And the ante is 1
    And the stacks are 100, 100, 1 and 100
    When <first street> comes 4♦ 9♥ 3♣ K♠
    Then seat 4 may only fold, bring it in for 5 or complete to 10
    When seat 4 folds
    Then seat 1 may only fold, bring it in for 5 or complete to 10
    When seat 1 checks
    Then that is refused under rule bring-in.all-in

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |
