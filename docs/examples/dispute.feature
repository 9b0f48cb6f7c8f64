Feature: A dispute at table 4

  Scenario: The first raise over the bring-in
    Given a game of seven-card stud at 4/8
    And a table of 3, with 100 each
    When third street comes Kd 9h 3c
    And seat 3 brings it in
    And seat 1 raises to 6
    Then that is refused under rule bring-in.completion
    And seat 1 may only fold, call 2 or complete to 4
