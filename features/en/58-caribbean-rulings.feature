Feature: Whose rulings apply at a Caribbean Stud table

  Background:
    Given a live Caribbean Stud table

  @id:rulings-dealer-card-in-the-deal @irregular.dealer-card-exposed @irregular.table-rulings
  Scenario Outline: The books differ on a dealer’s card that is exposed in the deal
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.dealer-card-exposed
    When the fact in-the-deal is true
    Then the ruling is <ruling>

    Examples:
      | # | rulings     | ruling       |
      | 1 | france-2007 | deal-on      |
      | 2 | practice    | void         |
      | 3 | undecided   | books-differ |

  @id:rulings-dealer-card-later @irregular.dealer-card-exposed @irregular.table-rulings
  Scenario Outline: A dealer’s card that is exposed after the deal voids the round
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.dealer-card-exposed
    When the fact in-the-deal is false
    Then the ruling is void

    Examples:
      | # | rulings     |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-player-miscount @irregular.player-miscount @irregular.table-rulings
  Scenario Outline: The books differ on whether a player’s miscount voids the hand or the round
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.player-miscount
    Then the ruling is <ruling>

    Examples:
      | # | rulings     | ruling       |
      | 1 | france-2007 | round-void   |
      | 2 | practice    | hand-void    |
      | 3 | undecided   | books-differ |

  @id:rulings-dealer-four-cards @irregular.dealer-miscount @irregular.table-rulings
  Scenario Outline: The books differ on whether a dealer with four cards takes a fifth
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.dealer-miscount
    When the fact four is true
    Then the ruling is <ruling>

    Examples:
      | # | rulings     | ruling         |
      | 1 | france-2007 | void-with-four |
      | 2 | practice    | fifth-card     |
      | 3 | undecided   | books-differ   |

  @id:rulings-dealer-miscount @irregular.dealer-miscount @irregular.table-rulings
  Scenario Outline: Any other wrong number of dealer’s cards voids the round in every book
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.dealer-miscount
    When the fact four is false
    Then the ruling is void

    Examples:
      | # | rulings     |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-sharing-information @irregular.sharing-information @irregular.table-rulings
  Scenario Outline: The books differ on players who tell each other their cards
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.sharing-information
    Then the ruling is <ruling>

    Examples:
      | # | rulings     | ruling       |
      | 1 | france-2007 | round-void   |
      | 2 | practice    | dead-hand    |
      | 3 | undecided   | books-differ |

  @id:rulings-late-bet @irregular.late-bet @irregular.table-rulings
  Scenario Outline: Only France lets a bonus be bet during the deal
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.late-bet
    Then the ruling is <ruling>

    Examples:
      | # | rulings     | ruling         |
      | 1 | france-2007 | only-the-bonus |
      | 2 | practice    | no-action      |
      | 3 | undecided   | no-action      |

  @id:rulings-player-card-exposed @irregular.player-card-exposed @irregular.table-rulings
  Scenario Outline: A player’s exposed card is no misdeal
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.player-card-exposed
    Then the ruling is deal-on

    Examples:
      | # | rulings     |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-early-look @irregular.early-look @irregular.table-rulings
  Scenario Outline: A look before the deal is over voids the hand in France, and elsewhere goes to the floor
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.early-look
    Then the ruling is <ruling>

    Examples:
      | # | rulings     | ruling        |
      | 1 | france-2007 | hand-void     |
      | 2 | practice    | floor-decides |
      | 3 | undecided   | floor-decides |

  @id:france-rulings @irregular.wrong-backbet @irregular.shuffler-fault @irregular.player-miscount @irregular.table-rulings
  Scenario: France’s book gives its own rulings, and common practice where it is silent
    Given the rule book is france-2007
    And the floor guide is open at irregular.player-miscount
    Then the ruling is round-void
    Given the floor guide is open at irregular.shuffler-fault
    Then the ruling is void
    Given the floor guide is open at irregular.wrong-backbet
    When the fact revealed is false
    Then the ruling is corrected

  @id:rulings-on-the-deck @irregular.face-up-card @irregular.card-drawn-in-error @irregular.shuffler-fault
  Scenario Outline: One face-up card, a card drawn by mistake and a jam are ruled alike, whichever book is chosen
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.face-up-card
    When the fact several is false
    Then the ruling is discarded
    Given the floor guide is open at irregular.card-drawn-in-error
    When the fact face-seen is false
    Then the ruling is next-card
    When the fact face-seen is true
    Then the ruling is discarded
    Given the floor guide is open at irregular.shuffler-fault
    Then the ruling is void

    Examples:
      | # | rulings     |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-on-the-bets @irregular.wrong-backbet @irregular.jackpot-hand
  Scenario Outline: A wrong BackBet and a jackpot hand are ruled alike, whichever book is chosen
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.wrong-backbet
    When the fact revealed is false
    Then the ruling is corrected
    When the fact revealed is true
    Then the ruling is supervisor
    Given the floor guide is open at irregular.jackpot-hand
    Then the ruling is verify

    Examples:
      | # | rulings     |
      | 1 | france-2007 |
      | 2 | practice    |
      | 3 | undecided   |

  @id:rulings-face-up-cards @irregular.face-up-card @irregular.table-rulings
  Scenario Outline: Several face-up cards in the deck void the round, except in France
    Given the house option rulings is <rulings>
    And the floor guide is open at irregular.face-up-card
    When the fact several is true
    Then the ruling is <ruling>

    Examples:
      | # | rulings     | ruling         |
      | 1 | france-2007 | each-discarded |
      | 2 | practice    | void           |
      | 3 | undecided   | books-differ   |
