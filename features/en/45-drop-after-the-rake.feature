Feature: A drop that the main pot cannot pay

  @id:drop-takes-what-the-rake-leaves @pot.jackpot-drop @pot.rake @pot.side-pots
  Scenario: The main pot pays its rake first, and only what is left goes to the drop
    Given a game of seven-card stud at 20/40
    And the rake is 10%, up to 5
    And the jackpot drop is 12, from a pot of 20 or more
    And the stacks are 4, 200 and 200
    And seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    And seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    And seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    When play is checked or called to the showdown
    Then the pots are 12 and 22
    When every hand is shown
    Then the house takes 3
    And the house drops 12 for the jackpot
    And the seats win 0, 19 and 0
