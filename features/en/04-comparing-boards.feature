Feature: Comparing boards

  @id:boards-with-sets @hand.exposed @hand.order
  Scenario Outline: Among upcards, pairs and better rank in their usual order
    Given hand 1 is <higher>
    And hand 2 is <lower>
    Then hand 1 wins

    Examples:
      | # | higher      | lower       |
      | 1 | 2♣ 2♦       | A♠ K♠       |
      | 2 | 3♣ 3♦ 3♥    | A♠ A♥ K♦    |
      | 3 | 3♣ 3♦ 2♥ 2♠ | A♠ A♥ K♦ Q♣ |
      | 4 | 2♣ 2♦ 2♥ 3♠ | A♠ A♥ K♦ K♣ |
      | 5 | 2♣ 2♦ 2♥ 2♠ | A♠ A♥ A♦ K♣ |

  @id:draws-count-for-nothing @hand.exposed
  Scenario Outline: Part of a straight or of a flush counts for nothing
    Given hand 1 is <draw>
    And hand 2 is <higher>
    Then hand 1 ranks as high card
    And hand 2 wins

    Examples:
      | # | draw         | higher      |
      | 1 | K♥ Q♥ J♥ 10♥ | A♣ 7♦ 4♠ 2♣ |
      | 2 | 9♠ 8♠ 7♠     | 10♣ 4♦ 2♥   |
      | 3 | A♠ K♠ Q♠ J♠  | 2♣ 2♦ 4♥ 3♣ |

  @id:board-kickers @hand.exposed @hand.kickers
  Scenario Outline: Boards are compared down to their last card
    Given hand 1 is <higher>
    And hand 2 is <lower>
    Then hand 1 wins

    Examples:
      | # | higher       | lower        |
      | 1 | A♣           | K♠           |
      | 2 | A♣ 3♦        | A♠ 2♥        |
      | 3 | 9♣ 9♦ Q♥     | 9♥ 9♠ J♦     |
      | 4 | K♣ 10♦ 7♥ 4♠ | K♠ 10♥ 7♦ 3♣ |
