Feature: The best five cards of seven

  @id:two-sets-of-trips @hand.best-five @hand.full-house
  Scenario: Two sets of three make a full house of the higher set
    Given hand 1 is 8♣ 8♦ 8♥ 4♠ 4♥ 4♦ K♣
    Then hand 1 ranks as full house
    And the cards that play in hand 1 are 8♣ 8♦ 8♥ 4♠ 4♥

  @id:straight-and-flush @hand.best-five @hand.flush
  Scenario: A straight and a flush together are not a straight flush
    Given hand 1 is 5♦ 6♣ 7♣ 8♣ 9♣ K♣ 2♥
    Then hand 1 ranks as flush
    And the cards that play in hand 1 are K♣ 9♣ 8♣ 7♣ 6♣

  @id:pick-best-five @hand.best-five
  Scenario Outline: Any five of the seven may play
    Given hand 1 is <cards>
    Then hand 1 ranks as <kind>
    And the cards that play in hand 1 are <best five>

    Examples:
      | #  | cards                 | kind           | best five       |
      | 1  | K♣ K♦ 9♥ 9♠ 4♣ 4♦ A♥  | two pair       | K♣ K♦ 9♥ 9♠ A♥  |
      | 2  | K♣ K♦ 9♥ 9♠ 7♣ 6♦ 2♥  | two pair       | K♣ K♦ 9♥ 9♠ 7♣  |
      | 3  | K♣ K♦ 9♥ 9♠ 7♠ 7♦ 2♥  | two pair       | K♣ K♦ 9♥ 9♠ 7♠  |
      | 4  | 5♣ 5♦ 5♥ 5♠ Q♣ 9♦ 9♥  | four of a kind | 5♣ 5♦ 5♥ 5♠ Q♣  |
      | 5  | 6♣ 6♦ 6♥ Q♠ Q♣ 3♦ 3♥  | full house     | 6♣ 6♦ 6♥ Q♠ Q♣  |
      | 6  | A♦ J♦ 9♦ 7♦ 4♦ 3♦ 2♦  | flush          | A♦ J♦ 9♦ 7♦ 4♦  |
      | 7  | 4♣ 5♦ 6♥ 7♠ 8♣ 9♦ 10♥ | straight       | 10♥ 9♦ 8♣ 7♠ 6♥ |
      | 8  | A♣ 2♦ 3♥ 4♠ 5♣ 6♦ K♥  | straight       | 6♦ 5♣ 4♠ 3♥ 2♦  |
      | 9  | A♣ 2♦ 3♥ 4♠ 5♣ K♦ K♥  | straight       | 5♣ 4♠ 3♥ 2♦ A♣  |
      | 10 | 5♥ 6♥ 7♥ 8♥ 9♥ 10♣ A♥ | straight flush | 9♥ 8♥ 7♥ 6♥ 5♥  |
      | 11 | J♣ J♦ A♥ 9♠ 7♣ 4♦ 2♥  | pair           | J♣ J♦ A♥ 9♠ 7♣  |

  @id:sixth-card-never-counts @hand.best-five @hand.suits-equal
  Scenario Outline: A sixth card never breaks a tie
    Given hand 1 is <first>
    And hand 2 is <second>
    Then the hands tie

    Examples:
      | # | first                | second               |
      | 1 | A♣ 2♦ 5♥ 6♠ 7♣ 8♦ 9♥ | 3♣ 2♥ 5♠ 6♣ 7♦ 8♥ 9♠ |
      | 2 | A♣ A♦ K♥ Q♠ 9♣ 8♦ 7♥ | A♥ A♠ K♦ Q♣ 9♦ 3♣ 2♥ |
      | 3 | J♣ J♦ 6♥ 6♠ A♣ K♦ Q♥ | J♥ J♠ 6♣ 6♦ A♦ 3♣ 2♥ |
