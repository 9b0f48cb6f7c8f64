# language: es
# Generated from features/en/15-seven-card-showdown.feature and the catalogs. Do not edit.
Característica: The showdown in seven-card stud

  Antecedentes:
    Dado a game of seven-card stud at 4/8
    Y a table of 3, with 100 each
    Y seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥

  @id:whole-seven-card-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.best-hand
  Ejemplo: A whole hand of seven-card stud
    Cuando the antes are posted
    Y tercera calle is dealt
    Y seat 3 brings it in
    Y seat 1 completes to 4
    Y seat 2 calls
    Y seat 3 calls
    Y cuarta calle is dealt
    Y seat 2 checks
    Y seat 3 checks
    Y seat 1 bets 4
    Y seat 2 calls
    Y seat 3 folds
    Y quinta calle is dealt
    Y seat 2 bets 8
    Y seat 1 raises to 16
    Y seat 2 calls
    Y sexta calle is dealt
    Y seat 2 checks
    Y seat 1 checks
    Y séptima calle is dealt
    Y seat 2 checks
    Y seat 1 bets 8
    Y seat 2 calls
    Y seat 1 shows
    Y seat 2 shows
    Entonces seat 1 wins 71
    Y the stacks are now 138, 67 and 95

  @id:last-raiser-shows-first @showdown.first
  Ejemplo: The last to bet or raise shows first, and the rest go clockwise
    Cuando play is checked or called until séptima calle is dealt
    Y seat 2 bets 8
    Y seat 3 raises to 16
    Y seat 1 calls
    Y seat 2 calls
    Entonces the seats show in the order 3, 1 and 2

  @id:checked-seventh-street @showdown.checked-round
  Ejemplo: If the last round is checked, its opener shows first
    Cuando play is checked or called until sexta calle is dealt
    Y seat 2 checks
    Y seat 3 bets 8
    Y play is checked or called to the showdown
    Entonces the seats show in the order 2, 3 and 1

  @id:opener-folded-before-showdown @showdown.checked-round @showdown.order
  Ejemplo: If that opener has folded, the next player shows first
    Cuando play is checked or called until séptima calle is dealt
    Y seat 2 folds
    Y seat 3 checks
    Y seat 1 checks
    Entonces the seats show in the order 3 and 1

  @id:option-shows-first-earlier-bet @showdown.first
  Ejemplo: A house may have the last bettor of any street show first
    Dado the house option shows-first is last-bettor-any-street
    Cuando play is checked or called until sexta calle is dealt
    Y seat 2 checks
    Y seat 3 bets 8
    Y play is checked or called to the showdown
    Entonces the seats show in the order 3, 1 and 2

  @id:show-in-turn @showdown.order
  Ejemplo: Hands are shown in turn
    Cuando play is checked or called to the showdown
    Y seat 2 shows
    Y seat 1 shows
    Entonces that is refused under rule showdown.order
    Y it is seat 3's turn

  @id:option-show-out-of-turn @showdown.order
  Ejemplo: A house may let a player show ahead of their turn
    Dado the house option show-out-of-turn is true
    Cuando play is checked or called to the showdown
    Y seat 1 shows
    Entonces the seats show in the order 2 and 3

  @id:no-early-muck-unseen @showdown.checked-round @showdown.muck
  Ejemplo: A player mucks ahead of their turn only once a hand has been shown
    Dado the house option show-out-of-turn is true
    Y the house option muck is allowed
    Cuando play is checked or called to the showdown
    Y seat 3 mucks
    Entonces that is refused under rule showdown.checked-round
    Cuando seat 1 shows
    Y seat 3 mucks
    Entonces the seats show in the order 2

  @id:loser-must-show @showdown.muck
  Ejemplo: Even a beaten hand must be shown
    Cuando play is checked or called until séptima calle is dealt
    Y seat 2 checks
    Y seat 3 checks
    Y seat 1 bets 8
    Y seat 2 calls
    Y seat 3 folds
    Y seat 1 shows
    Y seat 2 mucks
    Entonces that is refused under rule showdown.muck
    Y seat 2 may only show

  @id:option-muck @showdown.checked-round
  Esquema del escenario: House rules on mucking, with nobody all-in
    Dado the house option muck is <setting>
    Cuando play is checked or called to the showdown
    Entonces seat 2 may only <choices>

    Ejemplos:
      | # | setting       | choices      |
      | 1 | never         | show         |
      | 2 | allowed       | show or muck |
      | 3 | unless-all-in | show or muck |

  @id:option-muck-all-in @all-in.table-stakes
  Esquema del escenario: House rules on mucking, with a player all-in
    Dado the house option muck is <setting>
    Y the stacks are 3, 100 and 100
    Cuando play is checked or called to the showdown
    Entonces seat 2 may only <choices>

    Ejemplos:
      | # | setting       | choices      |
      | 1 | allowed       | show or muck |
      | 2 | unless-all-in | show         |

  @id:show-the-cards-dealt @showdown.show-to-win
  Ejemplo: A player must show the cards that they were dealt
    Cuando play is checked or called to the showdown
    Y seat 2 turns over K♥ K♠ K♦ Q♣ 6♥ 3♦ 5♣
    Entonces that is refused under rule showdown.show-to-win

  @id:option-side-pot-shows-first @showdown.checked-round
  Esquema del escenario: House rules on the order of showing when there is a side pot
    Dado the house option side-pot-shows-first is <setting>
    Y the stacks are 100, 100 and 3
    Cuando play is checked or called until cuarta calle is dealt
    Y seat 2 bets 4
    Y play is checked or called to the showdown
    Entonces the seats show in the order <order>

    Ejemplos:
      | # | setting | order      |
      | 1 | false   | 2, 3 and 1 |
      | 2 | true    | 2, 1 and 3 |

  @id:all-in-caller-shows-last @showdown.side-pot-first
  Ejemplo: Where the side pot shows first, a short all-in caller waits for it
    Dado the house option side-pot-shows-first is true
    Y the stacks are 100, 100 and 6
    Cuando play is checked or called until séptima calle is dealt
    Y seat 2 bets 8
    Y seat 3 goes all-in for 3
    Y seat 1 calls
    Entonces the seats show in the order 2, 1 and 3

  @id:all-in-on-an-early-street @showdown.first @all-in.no-opponent
  Ejemplo: After an early all-in, the last bettor of that round shows first
    Dado the stacks are 5, 100 and 100
    Cuando tercera calle is dealt
    Y seat 3 brings it in
    Y seat 1 goes all-in for 4
    Y seat 2 calls
    Y seat 3 folds
    Y play is checked or called to the showdown
    Entonces the seats show in the order 1 and 2

  @id:no-betting-at-all @showdown.checked-round @all-in.no-opponent
  Ejemplo: If there was never any betting, the best board shows first
    Dado the stacks are 1, 1 and 100
    Cuando play is checked or called to the showdown
    Entonces the seats show in the order 2, 3 and 1
