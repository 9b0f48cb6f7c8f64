Feature: Stakes, antes and seats

  @id:usual-forced-bets @table.structure @table.stakes @ante.usual-size @bring-in.amount
  Scenario Outline: The ante and the bring-in follow from the small bet
    Given a game of seven-card stud at <small>/<big>
    And the smallest chip is <chip>
    And a table of 3, with 500 each
    When the antes are posted
    Then the ante is <ante> and the bring-in is <bring-in>

    Examples:
      | # | small | big | chip | ante  | bring-in |
      | 1 | 4     | 8   | 1    | 1     | 2        |
      | 2 | 20    | 40  | 5    | 5     | 10       |
      | 3 | 1     | 2   | 0.25 | 0.25  | 0.50     |
      | 4 | 50    | 100 | 0.50 | 12.50 | 25       |
      | 5 | 4     | 10  | 1    | 1     | 2        |

  @id:posted-forced-bets @ante.everyone @bring-in.amount
  Scenario Outline: A table may post its own ante and bring-in
    Given a game of <game> at 15/30
    And the ante is 2
    And the bring-in is 5
    And a table of 3, with 100 each
    When the antes are posted
    Then the ante is 2 and the bring-in is 5
    And the pot is 6
    And the stacks are now 98, 98 and 98

    Examples:
      | # | game            |
      | 1 | seven-card stud |
      | 2 | five-card stud  |

  @id:five-card-antes @ante.by-stakes @bring-in.amount
  Scenario Outline: In five-card stud the ante goes with the stakes
    Given a game of five-card stud at <small>/<big>
    And the smallest chip is 0.25
    And a table of 4, with 50 each
    When the antes are posted
    Then the ante is <ante> and the bring-in is <bring-in>
    And the pot is <pot>

    Examples:
      | # | small | big | ante | bring-in | pot |
      | 1 | 0.50  | 1   | 0    | 0.25     | 0   |
      | 2 | 10    | 20  | 1    | 5        | 4   |

  @id:five-card-ante-not-guessed @ante.by-stakes
  Scenario: At other five-card stakes the table must post an ante
    Given a game of five-card stud at 4/8
    And a table of 3, with 100 each
    When the antes are posted
    Then that is refused under rule ante.by-stakes

  @id:ante-in-whole-chips @table.chip
  Scenario: An ante that the chips cannot make is refused
    Given a game of seven-card stud at 10/20
    And the smallest chip is 1
    And a table of 3, with 100 each
    When the antes are posted
    Then that is refused under rule table.chip

  @id:stakes-in-order @table.stakes
  Scenario: The big bet cannot be less than the small bet
    Given a game of seven-card stud at 8/4
    And a table of 3, with 100 each
    When the antes are posted
    Then that is refused under rule table.stakes

  @id:bring-in-within-small-bet @bring-in.amount
  Scenario: The bring-in cannot be more than the small bet
    Given a game of seven-card stud at 4/8
    And the bring-in is 5
    And a table of 3, with 100 each
    When the antes are posted
    Then that is refused under rule bring-in.amount

  @id:no-limit-forced-bets @table.structure @ante.no-limit @bring-in.no-limit
  Scenario Outline: In no limit the bring-in follows from the ante
    Given a no-limit game of seven-card stud
    And the ante is <ante>
    And a table of 3, with 100 each
    When the antes are posted
    Then the ante is <ante> and the bring-in is <bring-in>

    Examples:
      | # | ante | bring-in |
      | 1 | 1    | 2        |
      | 2 | 7    | 14       |

  @id:no-limit-needs-an-ante @ante.no-limit
  Scenario: A no-limit game must have an ante
    Given a no-limit game of seven-card stud
    And the ante is 0
    And a table of 3, with 100 each
    When the antes are posted
    Then that is refused under rule ante.no-limit

  @id:table-sizes @table.players @ante.everyone
  Scenario Outline: Everyone at the table antes, from two players up to a full table
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of <players>, with 100 each
    When the antes are posted
    Then the pot is <pot>

    Examples:
      | # | game            | players | pot |
      | 1 | seven-card stud | 2       | 2   |
      | 2 | seven-card stud | 8       | 8   |
      | 3 | five-card stud  | 2       | 2   |
      | 4 | five-card stud  | 9       | 9   |

  @id:wrong-table-sizes @table.players
  Scenario Outline: A hand is not dealt to too few players, or to too many
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of <players>, with 100 each
    When the antes are posted
    Then that is refused under rule table.players

    Examples:
      | # | game            | players |
      | 1 | seven-card stud | 1       |
      | 2 | seven-card stud | 9       |
      | 3 | five-card stud  | 1       |
      | 4 | five-card stud  | 10      |

  @id:option-max-players @table.players
  Scenario: A house may seat fewer players
    Given a game of five-card stud at 10/20
    And the house option max-players is 8
    And a table of 9, with 100 each
    When the antes are posted
    Then that is refused under rule table.players
