Feature: Playing or folding

  Background:
    Given a Caribbean Stud table and a balance of 100
    And spot 1 will be dealt K♥ K♦ 9♣ 7♠ 2♥
    And spot 2 will be dealt Q♣ J♦ 8♥ 6♠ 4♣
    And spot 3 will be dealt 5♣ 5♦ 10♥ 10♠ 3♦
    And the dealer will be dealt A♠ K♠ 9♦ 6♥ 3♣

  @id:whole-caribbean-round @caribbean.hands @caribbean.deal @caribbean.play @caribbean.fold @caribbean.win
  Scenario: A whole round with three hands
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 5 on spot 3
    And the player presses Deal
    And the player plays spot 1
    And the player folds spot 2
    And the player plays spot 3
    Then the net result on spot 1 is +30
    And the net result on spot 2 is -10
    And the net result on spot 3 is +25
    And the balance is 145

  @id:one-dealer-card-up @caribbean.deal @caribbean.decision
  Scenario: The player decides having seen one of the dealer's cards
    When the player antes 10 on spot 1
    And the player presses Deal
    Then the player sees the dealer's hand as A♠ ?? ?? ?? ??
    And the player can press only Play and Fold

  @id:backbet-is-two-antes @caribbean.play
  Scenario Outline: The BackBet is twice the ante, and comes from the balance
    When the player antes <ante> on spot 1
    And the player antes 1 on spot 2
    And the player presses Deal
    And the player presses Play
    Then the BackBet on spot 1 is <BackBet>
    And the balance is <balance>

    Examples:
      | # | ante | BackBet | balance |
      | 1 | 10   | 20      | 69      |
      | 2 | 2.50 | 5       | 91.50   |
      | 3 | 33   | 66      | 0       |

  @id:no-short-backbet @caribbean.balance
  Scenario: A player who cannot pay the BackBet can only fold
    When the player antes 34 on spot 1
    And the player presses Deal
    And the player presses Play
    Then that is refused under rule caribbean.balance
    And the player can press only Fold

  @id:fold-loses-the-ante @caribbean.fold @caribbean.reveal
  Scenario: A fold loses the ante, and the dealer still shows
    When the player antes 10 on spot 1
    And the player presses Deal
    And the player presses Fold
    Then the net result on spot 1 is -10
    And the balance is 90
    And the player sees the dealer's hand as A♠ K♠ 9♦ 6♥ 3♣

  @id:right-to-left @caribbean.decision-order
  Scenario: The hands decide from right to left
    When the player antes 5 on spot 3
    And the player antes 5 on spot 1
    And the player presses Deal
    And the player plays spot 3
    Then that is refused under rule caribbean.decision-order
    And spot 1 is to decide
    When the player plays spot 1
    Then spot 3 is to decide
    And the player sees the dealer's hand as A♠ ?? ?? ?? ??

  @id:no-decision-before-deal @caribbean.decision
  Scenario: There is no decision before the deal
    When the player antes 10 on spot 1
    And the player presses Play
    Then that is refused under rule caribbean.decision

  @id:hands-meet-only-the-dealer @caribbean.reveal @caribbean.win @caribbean.loss
  Scenario: Each hand is settled against the dealer alone
    When the player antes 5 on spot 1
    And the player antes 5 on spot 2
    And the player antes 5 on spot 3
    And the player presses Deal
    And the player plays spot 1
    And the player plays spot 2
    And the player plays spot 3
    Then the net result on spot 1 is +15
    And the net result on spot 2 is -15
    And the net result on spot 3 is +25

  @id:one-deck-for-all-hands @deck.one-deck
  Scenario: All the hands come from one deck
    Given spot 2 will be dealt A♠ J♦ 8♥ 6♠ 4♣
    When the player antes 5 on spot 2
    And the player presses Deal
    Then that is refused under rule deck.one-deck

  @id:five-cards-each @caribbean.deal
  Scenario: Every hand has exactly five cards
    Given spot 1 will be dealt K♥ K♦ 9♣ 7♠
    When the player antes 5 on spot 1
    And the player presses Deal
    Then that is refused under rule caribbean.deal

  @id:fold-makes-no-backbet @caribbean.fold
  Scenario: A hand that folds makes no BackBet
    When the player antes 10 on spot 1
    And the player presses Deal
    And the player presses Fold
    Then the BackBet on spot 1 is 0
    And the net result on spot 1 is -10
