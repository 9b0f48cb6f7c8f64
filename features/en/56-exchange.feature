Feature: Exchanging cards before the decision

  Background:
    Given a live Caribbean Stud table
    And the house file has caribbean.exchange = { fees = [1, 2, 3, 2, 1], when = "before-deciding" }
    And spot 1 will be dealt Q♠ J♦ 8♦ 5♣ 2♠
    And spot 2 will be dealt J♣ 10♦ 7♥ 4♠ 2♦
    And the dealer will be dealt A♥ K♦ 9♣ 6♠ 3♥

  @id:exchange-fees @exchange.cards
  Scenario Outline: The fee depends on the number of cards, and is kept even when the hand wins
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges <discards> for <drawn>
    And the player plays spot 1
    Then the net result on spot 1 is <net>

    Examples:
      | # | discards    | drawn        | net |
      | 1 | 2♠          | Q♣           | +20 |
      | 2 | 5♣ 2♠       | Q♣ 4♣        | +10 |
      | 3 | 8♦ 5♣ 2♠    | Q♣ 4♣ 10♥    | 0   |
      | 4 | J♦ 8♦ 5♣ 2♠ | Q♣ 4♣ 10♥ 6♦ | +10 |

  @id:exchange-then-fold @exchange.before-deciding
  Scenario: A player may still fold after an exchange, and loses the ante and the fee
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And spot 1 exchanges J♦ 8♦ 5♣ 2♠ for 9♠ 4♣ 10♥ 6♦
    Then spot 1 is to decide
    When the player folds spot 1
    And the player folds spot 2
    Then the net result on spot 1 is -30

  @id:exchange-new-hand-pays @exchange.before-deciding @caribbean.pay-table
  Scenario: The BackBet is twice the ante alone, and is paid on the new hand
    Given spot 1 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And spot 1 exchanges K♣ for 8♥
    And the player plays spot 1
    Then the BackBet on spot 1 is 20
    When the player folds spot 2
    Then the net result on spot 1 is +140

  @id:exchange-fee-never-returned @exchange.cards
  Scenario Outline: The fee is kept on a push, on a loss, and when the dealer has no hand
    Given spot 1 will be dealt A♠ K♥ 9♦ 6♣ 2♠
    And the dealer will be dealt <dealer>
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges 2♠ for 3♠
    And the player plays spot 1
    Then the net result on spot 1 is <net>

    Examples:
      | # | dealer         | net |
      | 1 | A♥ K♦ 9♣ 6♠ 3♥ | -10 |
      | 2 | A♥ K♦ 9♣ 6♠ 4♥ | -40 |
      | 3 | A♥ Q♦ 9♣ 6♠ 3♥ | 0   |

  @id:exchange-all-five @exchange.all-five
  Scenario: A player who changes all five cards cannot fold
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And spot 1 exchanges Q♠ J♦ 8♦ 5♣ 2♠ for Q♣ 9♠ 4♣ 10♥ 6♦
    Then the BackBet on spot 1 is 20
    When the player folds spot 1
    Then that is refused
    When the player folds spot 2
    Then the net result on spot 1 is -40

  @id:exchange-only-once @exchange.cards
  Scenario: A player exchanges only once in a round
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges 2♠ for 4♣
    And spot 1 exchanges 4♣ for Q♣
    Then that is refused under rule exchange.cards

  @id:exchange-in-turn @live.decisions
  Scenario: A player exchanges only in their own turn, before deciding
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And spot 2 exchanges 2♦ for J♥
    Then that is refused under rule live.decisions
    When the player plays spot 1
    And spot 1 exchanges 2♠ for Q♣
    Then that is refused under rule live.decisions

  @id:exchange-own-cards @exchange.cards
  Scenario: A player gives up only cards that they hold, and gets as many back
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges 3♠ for Q♣
    Then that is refused under rule exchange.cards
    When spot 1 exchanges 2♠ for Q♣ Q♥
    Then that is refused under rule exchange.cards
    When spot 1 exchanges 5♣ 2♠ for Q♣
    Then that is refused under rule exchange.cards

  @id:exchange-discards-stay-out @exchange.stub
  Scenario: A discard is never dealt again, to the same player or to another
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And spot 1 exchanges 2♠ for 2♠
    Then that is refused
    When spot 1 exchanges 2♠ for 4♣
    And the player folds spot 1
    And spot 2 exchanges 4♠ for 2♠
    Then that is refused

  @id:exchange-one-deck @deck.one-deck
  Scenario Outline: A new card cannot be one that was dealt to another hand
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And spot 1 exchanges 2♠ for 4♣
    And the player folds spot 1
    And spot 2 exchanges 4♠ for <card>
    Then that is refused under rule deck.one-deck

    Examples:
      | # | card |
      | 1 | J♦   |
      | 2 | 4♣   |
      | 3 | K♦   |

  @id:exchange-stub-runs-out @exchange.stub
  Scenario: With seven players the stub has twelve cards, and no more can be changed
    Given spot 3 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    And spot 4 will be dealt A♠ K♥ 9♦ 6♣ 3♠
    And spot 5 will be dealt A♦ K♠ 9♥ 5♦ 2♣
    And spot 6 will be dealt 7♠ 7♦ 7♣ J♠ 3♦
    And spot 7 will be dealt Q♦ 10♠ 6♥ 5♠ 3♣
    And spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the player antes 10 on spot 4
    And the player antes 10 on spot 5
    And the player antes 10 on spot 6
    And the player antes 10 on spot 7
    And the dealer deals the round
    And spot 1 exchanges Q♠ Q♥ 8♦ 5♣ 2♠ for A♣ Q♣ J♥ J♦ 10♥
    And spot 2 exchanges J♣ 10♦ 7♥ 4♠ 2♦ for 10♣ 9♠ 6♦ 5♥ 2♥
    And spot 3 exchanges 4♥ 4♦ K♣ for 8♥ 4♣ 8♦
    Then that is refused under rule exchange.stub
    When spot 3 exchanges 4♦ K♣ for 8♥ 4♣
    And the player plays spot 3
    And spot 4 exchanges 3♠ for 2♠
    Then that is refused under rule exchange.stub
    When the player plays spot 4
    And the player plays spot 5
    And the player plays spot 6
    And the player folds spot 7
    Then the net result on spot 3 is +130

  @id:exchange-stays-private @exchange.cards @live.hidden-cards
  Scenario: Only the player who exchanged sees the new cards
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And spot 1 exchanges 2♠ for Q♣
    Then the player on spot 1 sees spot 1 as Q♠ J♦ 8♦ 5♣ Q♣
    And the player on spot 2 sees spot 1 as ?? ?? ?? ?? ??

  @id:exchange-void-and-dead @exchange.cards @irregular.void @irregular.dead-hand
  Scenario: A void hand gets its fee back, and a dead hand does not
    Given spot 3 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the dealer deals the round
    And spot 1 exchanges 2♠ for Q♣
    And the player plays spot 1
    And spot 2 exchanges 2♦ for J♥
    And the player plays spot 2
    And the hand on spot 1 is ruled void
    And the hand on spot 2 is ruled dead
    And the player folds spot 3
    Then the net result on spot 1 is 0
    And the net result on spot 2 is -40

  @id:exchange-no-jackpot @exchange.side-bets
  Scenario: A flush that is made by an exchange wins no jackpot prize
    Given spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And spot 1 exchanges 2♠ for 2♦
    And the player plays spot 1
    Then the jackpot pays 0 to spot 1
    And the net result on spot 1 is +99

  @id:exchange-keeps-side-bet @exchange.side-bets @side-bet.pays
  Scenario: A side bet that won on the cards as dealt is paid after they are given up
    Given the house file has caribbean.side-bets.five-plus-one = { name = "5+1", cards = "hand-and-upcard", least = 1, most = 25, pays = { three-of-a-kind = 7, straight = 10, flush = 15, full-house = 20, four-of-a-kind = 100, straight-flush = 200, royal-flush = 1000 } }
    And spot 1 will be dealt Q♥ J♥ 8♥ 5♥ Q♠
    When the player antes 10 on spot 1
    And the player stakes 5 on five-plus-one for spot 1
    And the dealer deals the round
    And spot 1 exchanges 5♥ for Q♣
    And the player plays spot 1
    Then the net result of five-plus-one for spot 1 is +75
    And the net result on spot 1 is +135

  @id:exchange-an-ante-a-card @exchange.cards
  Scenario: A house may charge an ante for each card
    Given the house file has caribbean.exchange = { fees = [1, 2, 3, 4, 5], when = "before-deciding" }
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges Q♠ J♦ 8♦ 5♣ 2♠ for Q♣ Q♥ 4♣ 10♥ 6♦
    Then the net result on spot 1 is -20

  @id:exchange-most-cards @exchange.cards
  Scenario: A player cannot change more cards than the house lists a fee for
    Given the house file has caribbean.exchange = { fees = [0, 1], when = "before-deciding" }
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges 8♦ 5♣ 2♠ for Q♣ 4♣ 10♥
    Then that is refused under rule exchange.cards
    When spot 1 exchanges 2♠ for Q♣
    And the player plays spot 1
    Then the net result on spot 1 is +30

  @id:exchange-from-the-balance @exchange.cards @caribbean.balance
  Scenario: In the online game the fee comes from the balance, and must be paid in full
    Given a Caribbean Stud table and a balance of 30
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges 8♦ 5♣ 2♠ for Q♣ 4♣ 10♥
    Then that is refused under rule caribbean.balance
    When spot 1 exchanges 5♣ 2♠ for Q♣ 4♣
    Then the balance is 0
    And the player can press only Fold

  @id:exchange-all-five-online @caribbean.balance
  Scenario: In the online game, changing all five needs a balance for the BackBet too
    Given a Caribbean Stud table and a balance of 39.99
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges Q♠ J♦ 8♦ 5♣ 2♠ for Q♣ Q♥ 4♣ 10♥ 6♦
    Then that is refused under rule caribbean.balance

  @id:exchange-all-five-exact @exchange.all-five
  Scenario: In the online game, the fee and the BackBet for all five may take the whole balance
    Given a Caribbean Stud table and a balance of 40
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges Q♠ J♦ 8♦ 5♣ 2♠ for Q♣ Q♥ 4♣ 10♥ 6♦
    Then the balance is 60
