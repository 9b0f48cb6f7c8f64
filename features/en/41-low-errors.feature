Feature: Errors in a game with lows

  Background:
    Given a game of razz at 4/8
    And a table of 4, with 100 each

  @id:razz-exposed-high-card @irregular.exposed-down-card
  Scenario Outline: An exposed down card becomes the upcard, and turns out to be the high card
    Given the house option floor-rules is <setting>
    When the dealer exposes K♦ in dealing K♦ A♥ 2♣ to seat 1
    And seat 2 is dealt ?? ?? 9♥
    And seat 3 is dealt ?? ?? 5♦
    And seat 4 is dealt ?? ?? J♠
    Then seat <seat> may only <choices>

    Examples:
      | # | setting        | seat | choices                                  |
      | 1 | roberts        | 2    | fold, bring it in for 2 or complete to 4 |
      | 2 | tda            | 1    | bring it in for 2 or complete to 4       |
      | 3 | wsop-live-2024 | 1    | bring it in for 2 or complete to 4       |

  @id:razz-exposed-ace @irregular.exposed-down-card @bring-in.highest-card
  Scenario: An exposed ace becomes the upcard, and the king that goes face down brings nothing in
    When the dealer exposes A♥ in dealing 2♣ A♥ K♦ to seat 1
    And seat 2 is dealt ?? ?? 9♥
    And seat 3 is dealt ?? ?? 5♦
    And seat 4 is dealt ?? ?? J♠
    Then seat 2 sees seat 1's hand as ?? ?? A♥
    And seat 4 must bring it in

  @id:razz-exposed-in-a-tournament @irregular.exposed-down-card
  Scenario: In a razz tournament, one exposed down card is a misdeal
    Given the rule book is wsop-tournament-2024
    When the dealer exposes K♦ in dealing K♦ A♥ 2♣ to seat 1
    Then the stacks are now 100, 100, 100 and 100

  @id:razz-all-three-down @irregular.no-upcard @bring-in.highest-card
  Scenario: Three cards are dealt face down, and the one that the floor turns up is the high card
    When seat 1 is dealt K♦ A♥ 2♣ face down, and the floor picks K♦
    And seat 2 is dealt ?? ?? 9♥
    And seat 3 is dealt ?? ?? 5♦
    And seat 4 is dealt ?? ?? J♠
    Then seat 1 must bring it in

  @id:razz-wrong-bring-in-corrected @irregular.wrong-bring-in
  Scenario Outline: The wrong card brings it in at razz, and is put right before the next player acts
    When third street comes <upcards>
    And seat 2 brings it in by mistake
    And the dealer corrects the bring-in
    Then seat 4 must bring it in
    And the stacks are now 99, 99, 99 and 99

    Examples:
      | # | upcards     |
      | 1 | 9♦ 2♣ 7♥ Q♠ |
      | 2 | 9♦ A♠ 7♥ Q♠ |
      | 3 | 9♦ Q♣ 7♥ Q♠ |

  @id:razz-wrong-bring-in-stands @irregular.wrong-bring-in
  Scenario: Once the next player has acted, the high card owes no bring-in
    When third street comes 9♦ 2♣ 7♥ Q♠
    And seat 2 brings it in by mistake
    And seat 3 calls
    And the dealer corrects the bring-in
    Then that is refused under rule irregular.wrong-bring-in
    And seat 4 may only fold, call 2 or complete to 4

  @id:stud-8-ace-brings-in-by-mistake @irregular.wrong-bring-in
  Scenario: In eight-or-better an ace is taken for the low card, and the dealer puts it right
    Given a game of stud eight-or-better at 4/8
    When third street comes 9♦ A♣ 7♥ 3♠
    And seat 2 brings it in by mistake
    And the dealer corrects the bring-in
    Then seat 4 must bring it in

  @id:stud-8-dead-low @irregular.dead-hand @pot.no-low
  Scenario: A dead hand has no low
    Given a game of stud eight-or-better at 4/8
    And a table of 3, with 100 each
    And seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 3 will be dealt 2♦ 3♥ 5♣ 6♦ 9♠ Q♥ 10♣
    When play is checked or called to the showdown
    And seat 2's hand is ruled dead
    And every hand is shown
    Then the seats win 9, 0 and 0
