# language: es
# Generated from features/en/05-stakes.feature and the catalogs. Do not edit.
Característica: Stakes, antes and seats

  @id:usual-forced-bets @table.structure @table.stakes @ante.usual-size @bring-in.amount
  Esquema del escenario: The ante and the bring-in follow from the small bet
    Dado a game of seven-card stud at <small>/<big>
    Y the smallest chip is <chip>
    Y a table of 3, with 500 each
    Cuando the antes are posted
    Entonces the ante is <ante> and the bring-in is <bring-in>

    Ejemplos:
      | # | small | big | chip | ante  | bring-in |
      | 1 | 4     | 8   | 1    | 1     | 2        |
      | 2 | 20    | 40  | 5    | 5     | 10       |
      | 3 | 1     | 2   | 0,25 | 0,25  | 0,50     |
      | 4 | 50    | 100 | 0,50 | 12,50 | 25       |
      | 5 | 4     | 10  | 1    | 1     | 2        |

  @id:posted-forced-bets @ante.everyone @bring-in.amount
  Esquema del escenario: A table may post its own ante and bring-in
    Dado a game of <game> at 15/30
    Y the ante is 2
    Y the bring-in is 5
    Y a table of 3, with 100 each
    Cuando the antes are posted
    Entonces the ante is 2 and the bring-in is 5
    Y the pot is 6
    Y the stacks are now 98, 98 and 98

    Ejemplos:
      | # | game            |
      | 1 | seven-card stud |
      | 2 | five-card stud  |

  @id:five-card-antes @ante.by-stakes @bring-in.amount
  Esquema del escenario: In five-card stud the ante goes with the stakes
    Dado a game of five-card stud at <small>/<big>
    Y the smallest chip is 0,25
    Y a table of 4, with 50 each
    Cuando the antes are posted
    Entonces the ante is <ante> and the bring-in is <bring-in>
    Y the pot is <pot>

    Ejemplos:
      | # | small | big | ante | bring-in | pot |
      | 1 | 0,50  | 1   | 0    | 0,25     | 0   |
      | 2 | 10    | 20  | 1    | 5        | 4   |

  @id:five-card-ante-not-guessed @ante.by-stakes
  Ejemplo: At other five-card stakes the table must post an ante
    Dado a game of five-card stud at 4/8
    Y a table of 3, with 100 each
    Cuando the antes are posted
    Entonces that is refused under rule ante.by-stakes

  @id:ante-in-whole-chips @table.chip
  Ejemplo: An ante that the chips cannot make is refused
    Dado a game of seven-card stud at 10/20
    Y the smallest chip is 1
    Y a table of 3, with 100 each
    Cuando the antes are posted
    Entonces that is refused under rule table.chip

  @id:stakes-in-order @table.stakes
  Ejemplo: The big bet cannot be less than the small bet
    Dado a game of seven-card stud at 8/4
    Y a table of 3, with 100 each
    Cuando the antes are posted
    Entonces that is refused under rule table.stakes

  @id:bring-in-within-small-bet @bring-in.amount
  Ejemplo: The bring-in cannot be more than the small bet
    Dado a game of seven-card stud at 4/8
    Y the bring-in is 5
    Y a table of 3, with 100 each
    Cuando the antes are posted
    Entonces that is refused under rule bring-in.amount

  @id:no-limit-forced-bets @table.structure @ante.no-limit @bring-in.no-limit
  Esquema del escenario: In no limit the bring-in follows from the ante
    Dado a no-limit game of seven-card stud
    Y the ante is <ante>
    Y a table of 3, with 100 each
    Cuando the antes are posted
    Entonces the ante is <ante> and the bring-in is <bring-in>

    Ejemplos:
      | # | ante | bring-in |
      | 1 | 1    | 2        |
      | 2 | 7    | 14       |

  @id:no-limit-needs-an-ante @ante.no-limit
  Ejemplo: A no-limit game must have an ante
    Dado a no-limit game of seven-card stud
    Y the ante is 0
    Y a table of 3, with 100 each
    Cuando the antes are posted
    Entonces that is refused under rule ante.no-limit

  @id:table-sizes @table.players @ante.everyone
  Esquema del escenario: Everyone at the table antes, from two players up to a full table
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of <players>, with 100 each
    Cuando the antes are posted
    Entonces the pot is <pot>

    Ejemplos:
      | # | game            | players | pot |
      | 1 | seven-card stud | 2       | 2   |
      | 2 | seven-card stud | 8       | 8   |
      | 3 | five-card stud  | 2       | 2   |
      | 4 | five-card stud  | 9       | 9   |

  @id:wrong-table-sizes @table.players
  Esquema del escenario: A hand is not dealt to too few players, or to too many
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of <players>, with 100 each
    Cuando the antes are posted
    Entonces that is refused under rule table.players

    Ejemplos:
      | # | game            | players |
      | 1 | seven-card stud | 1       |
      | 2 | seven-card stud | 9       |
      | 3 | five-card stud  | 1       |
      | 4 | five-card stud  | 10      |

  @id:option-max-players @table.players
  Ejemplo: A house may seat fewer players
    Dado a game of five-card stud at 10/20
    Y the house option max-players is 8
    Y a table of 9, with 100 each
    Cuando the antes are posted
    Entonces that is refused under rule table.players
