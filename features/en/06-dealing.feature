Feature: Dealing the streets

  @id:seven-card-streets @deal.streets @deal.order @deal.burn @deal.down-cards
  Scenario Outline: Seven-card stud is dealt two down, four up and one down
    Given a game of seven-card stud at 4/8
    And a table of 2, with 100 each
    And seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    And seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    When play is checked or called until <street> is dealt
    Then seat 1 has <down> down and <up> up
    And the stub is down to <stub>

    Examples:
      | # | street         | down | up | stub |
      | 1 | fourth street  | 2    | 2  | 43   |
      | 2 | fifth street   | 2    | 3  | 40   |
      | 3 | sixth street   | 2    | 4  | 37   |
      | 4 | seventh street | 3    | 4  | 34   |

  @id:five-card-streets @deal.streets @deal.order @deal.burn @deal.down-cards
  Scenario Outline: Five-card stud is dealt one down and four up
    Given a game of five-card stud at 10/20
    And a table of 2, with 100 each
    And seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    And seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    When play is checked or called until <street> is dealt
    Then seat 2 has 1 down and <up> up
    And the stub is down to <stub>

    Examples:
      | # | street        | up | stub |
      | 1 | third street  | 2  | 45   |
      | 2 | fourth street | 3  | 42   |
      | 3 | fifth street  | 4  | 39   |

  @id:down-cards-are-private @deal.down-cards @deal.streets
  Scenario Outline: A player sees their own down cards and nobody else's
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 2, with 100 each
    And seat 1 will be dealt <first>
    And seat 2 will be dealt <second>
    When <first street> is dealt
    Then seat 1 sees seat 1's hand as <first>
    And seat 1 sees seat 2's hand as <seen>
    And the stub is down to <stub>

    Examples:
      | # | game            | first street  | first    | second   | seen     | stub |
      | 1 | seven-card stud | third street  | A♥ A♦ 9♣ | K♥ 8♠ K♦ | ?? ?? K♦ | 46   |
      | 2 | five-card stud  | second street | J♥ 9♣    | 8♠ K♦    | ?? K♦    | 48   |

  @id:deal-starts-at-seat-one @deal.order
  Scenario: The deal starts at the dealer's left
    Given a game of seven-card stud at 4/8
    And a table of 3, with 100 each
    When seat 2 is dealt K♥ 8♠ K♦
    Then that is refused under rule deal.order

  @id:first-street-card-count @deal.streets
  Scenario Outline: A player cannot start with the wrong number of cards
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 2, with 100 each
    When seat 1 is dealt <cards>
    Then that is refused under rule deal.streets

    Examples:
      | # | game            | cards    |
      | 1 | seven-card stud | A♥ 9♣    |
      | 2 | five-card stud  | A♥ A♦ 9♣ |

  @id:no-burn-before-the-deal @deal.burn
  Scenario: Nothing is burned before the opening deal
    Given a game of seven-card stud at 4/8
    And a table of 2, with 100 each
    When the dealer burns 5♥
    Then that is refused under rule deal.burn

  @id:burn-before-later-streets @deal.burn
  Scenario Outline: The dealer burns a card before the next street
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 2, with 100 each
    When <first street> comes K♦ 3♣
    And the round is checked or called to its end
    And with no burn, seat 1 is dealt Q♠
    Then that is refused under rule deal.burn

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:burned-card-stays-out @deal.burn @deck.one-deck
  Scenario: A burned card is not dealt
    Given a game of seven-card stud at 4/8
    And a table of 2, with 100 each
    When third street comes K♦ 3♣
    And the round is checked or called to its end
    And the dealer burns Q♠
    And seat 1 is dealt Q♠
    Then that is refused under rule deck.one-deck

  @id:folded-seat-gets-no-cards @deal.order @betting.fold
  Scenario Outline: A player who has folded gets no more cards
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 folds
    And seat 2 calls
    And seat 1 is dealt Q♠
    Then that is refused under rule deal.order

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |
