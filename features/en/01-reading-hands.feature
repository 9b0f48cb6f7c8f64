Feature: Reading a hand

  @id:name-royal-flush @hand.royal-flush
  Scenario Outline: A royal flush
    Given hand 1 is <cards>
    Then hand 1 ranks as royal flush

    Examples:
      | # | cards                 |
      | 1 | A♥ K♥ Q♥ J♥ 10♥       |
      | 2 | Q♦ 10♦ A♦ J♦ K♦       |
      | 3 | 9♣ 10♣ J♣ Q♣ K♣ A♣ 2♦ |

  @id:ten-as-two-digits @hand.royal-flush
  Scenario: A ten may be written with two digits
    Given hand 1 is 10s Js Qs Ks As
    Then hand 1 ranks as royal flush

  @id:name-straight-flush @hand.straight-flush
  Scenario Outline: A straight flush
    Given hand 1 is <cards>
    Then hand 1 ranks as straight flush

    Examples:
      | # | cards                 |
      | 1 | 9♥ 8♥ 7♥ 6♥ 5♥        |
      | 2 | K♣ Q♣ J♣ 10♣ 9♣       |
      | 3 | 5♠ 4♠ 3♠ 2♠ A♠        |
      | 4 | K♦ Q♦ J♦ 10♦ 9♦ A♠ 2♣ |

  @id:name-four-of-a-kind @hand.four-of-a-kind
  Scenario Outline: Four of a kind
    Given hand 1 is <cards>
    Then hand 1 ranks as four of a kind

    Examples:
      | # | cards                |
      | 1 | 7♣ 7♦ 7♥ 7♠ K♦       |
      | 2 | 2♣ 2♦ 2♥ 2♠ A♣ A♦ A♥ |

  @id:name-full-house @hand.full-house
  Scenario Outline: A full house
    Given hand 1 is <cards>
    Then hand 1 ranks as full house

    Examples:
      | # | cards                |
      | 1 | J♣ J♦ J♠ 6♥ 6♣       |
      | 2 | 3♣ 3♦ 3♥ A♠ A♦ K♣ K♦ |

  @id:name-flush @hand.flush
  Scenario Outline: A flush
    Given hand 1 is <cards>
    Then hand 1 ranks as flush

    Examples:
      | # | cards                |
      | 1 | K♦ 10♦ 8♦ 4♦ 2♦      |
      | 2 | Q♠ K♠ A♠ 2♠ 3♠       |
      | 3 | 9♥ 9♣ 9♦ A♥ J♥ 4♥ 2♥ |

  @id:name-straight @hand.straight
  Scenario Outline: A straight
    Given hand 1 is <cards>
    Then hand 1 ranks as straight

    Examples:
      | # | cards                |
      | 1 | 9♣ 8♦ 7♥ 6♠ 5♣       |
      | 2 | 10♥ 9♥ 8♥ 7♥ 6♣      |
      | 3 | 8♣ 8♦ 8♥ 7♠ 6♣ 5♦ 4♥ |

  @id:name-three-of-a-kind @hand.three-of-a-kind
  Scenario Outline: Three of a kind
    Given hand 1 is <cards>
    Then hand 1 ranks as three of a kind

    Examples:
      | # | cards                |
      | 1 | Q♣ Q♦ Q♥ 8♠ 3♣       |
      | 2 | 4♣ 4♦ 4♠ A♥ K♦ 9♣ 7♥ |

  @id:name-two-pair @hand.two-pair
  Scenario Outline: Two pair
    Given hand 1 is <cards>
    Then hand 1 ranks as two pair

    Examples:
      | # | cards                |
      | 1 | 10♣ 10♦ 5♥ 5♠ K♣     |
      | 2 | A♣ A♦ 9♥ 9♠ 4♣ 4♦ 2♥ |

  @id:name-pair @hand.pair
  Scenario Outline: A pair
    Given hand 1 is <cards>
    Then hand 1 ranks as pair

    Examples:
      | # | cards                |
      | 1 | 6♣ 6♦ A♥ J♠ 3♣       |
      | 2 | K♥ K♣ Q♥ 9♥ 4♥ 3♠ 2♦ |

  @id:name-high-card @hand.high-card
  Scenario Outline: A hand with nothing but its high card
    Given hand 1 is <cards>
    Then hand 1 ranks as high card

    Examples:
      | # | cards                |
      | 1 | A♣ Q♦ 9♥ 5♠ 3♣       |
      | 2 | 7♣ 5♦ 4♥ 3♠ 2♣       |
      | 3 | A♥ K♥ Q♥ J♥ 9♣ 8♦ 2♠ |

  @id:ace-at-either-end @hand.ace-high-or-low
  Scenario Outline: The ace can end a straight at the top or at the bottom
    Given hand 1 is <cards>
    Then hand 1 ranks as straight

    Examples:
      | # | cards           |
      | 1 | A♣ K♦ Q♥ J♠ 10♣ |
      | 2 | A♥ 2♦ 3♣ 4♠ 5♥  |

  @id:no-wrap-around @hand.high-card
  Scenario Outline: A straight does not turn the corner
    Given hand 1 is <cards>
    Then hand 1 ranks as high card

    Examples:
      | # | cards          |
      | 1 | Q♣ K♦ A♥ 2♠ 3♣ |
      | 2 | K♣ A♦ 2♥ 3♠ 4♣ |
      | 3 | J♣ Q♦ K♥ A♠ 2♣ |

  @id:duplicate-card @deck.one-deck
  Scenario: A hand cannot hold the same card twice
    Given hand 1 is A♠ A♠ K♦ Q♣ 2♥
    Then that is refused under rule deck.one-deck

  @id:duplicate-across-hands @deck.one-deck
  Scenario: Two hands cannot hold the same card
    Given hand 1 is A♠ K♠ 9♦ 7♣ 2♥
    And hand 2 is A♠ Q♦ J♦ 5♣ 3♥
    Then that is refused under rule deck.one-deck
