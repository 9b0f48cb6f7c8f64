# language: es
# Generated from features/en/16-five-card-showdown.feature and the catalogs. Do not edit.
Característica: The showdown in five-card stud

  Antecedentes:
    Dado a game of five-card stud at 10/20
    Y a table of 3, with 100 each
    Y seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    Y seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    Y seat 3 will be dealt 10♥ 3♣ 5♦ 10♠ 2♣

  @id:whole-five-card-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.best-hand
  Ejemplo: A whole hand of five-card stud
    Cuando the antes are posted
    Y segunda calle is dealt
    Y seat 3 brings it in
    Y seat 1 calls
    Y seat 2 completes to 10
    Y seat 3 calls
    Y seat 1 calls
    Y tercera calle is dealt
    Y seat 2 bets 10
    Y seat 3 calls
    Y seat 1 calls
    Y cuarta calle is dealt
    Y seat 2 checks
    Y seat 3 bets 20
    Y seat 1 calls
    Y seat 2 folds
    Y quinta calle is dealt
    Y seat 1 bets 20
    Y seat 3 calls
    Y seat 1 shows
    Y seat 3 shows
    Entonces seat 1 wins 143
    Y the stacks are now 182, 79 and 39

  @id:five-card-bettor-shows-first @showdown.first
  Ejemplo: The last to bet or raise shows first
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 checks
    Y seat 3 bets 20
    Y seat 1 calls
    Y seat 2 calls
    Entonces the seats show in the order 3, 1 and 2

  @id:option-shows-first-last-to-act @showdown.first
  Ejemplo: A house may have the last caller show first
    Dado the house option shows-first is last-to-act
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 bets 20
    Y seat 3 calls
    Y seat 1 calls
    Entonces the seats show in the order 1, 2 and 3

  @id:checked-fifth-street @showdown.checked-round
  Ejemplo: If the last round is checked, the best board shows first
    Cuando play is checked or called to the showdown
    Entonces the seats show in the order 2, 3 and 1

  @id:loser-may-muck @showdown.muck @pot.uncontested
  Ejemplo: A beaten hand may be mucked, and stays hidden
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 checks
    Y seat 3 checks
    Y seat 1 bets 20
    Y seat 2 folds
    Y seat 3 calls
    Y seat 1 shows
    Y seat 3 mucks
    Entonces seat 1 wins 58
    Y seat 1 sees seat 3's hand as ?? 3♣ 5♦ 10♠ 2♣

  @id:mucked-hand-cannot-win @showdown.muck @pot.best-hand
  Ejemplo: A mucked hand wins nothing, even if it was the best
    Cuando play is checked or called to the showdown
    Y seat 2 shows
    Y seat 3 shows
    Y seat 1 mucks
    Entonces the seats win 0, 0 and 18

  @id:last-claimant-must-show @pot.claimant @pot.side-pots
  Ejemplo: A side pot is never left without an owner
    Dado the stacks are 100, 100 and 6
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 bets 20
    Y seat 1 calls
    Y seat 2 mucks
    Y seat 3 shows
    Y seat 1 mucks
    Entonces that is refused under rule pot.claimant
    Cuando seat 1 shows
    Entonces the seats win 58, 0 and 0

  @id:all-muck-to-the-last @showdown.muck @pot.uncontested
  Ejemplo: If the others muck, the last hand wins without being shown
    Cuando play is checked or called to the showdown
    Y seat 2 mucks
    Y seat 3 mucks
    Entonces seat 1 wins 18

  @id:option-shows-first-nobody-bet @showdown.checked-round
  Esquema del escenario: With no bet in the whole hand, the last round’s opener shows first
    Dado the house option shows-first is <setting>
    Cuando play is checked or called to the showdown
    Entonces the seats show in the order 2, 3 and 1

    Ejemplos:
      | # | setting                |
      | 1 | last-bettor-any-street |
      | 2 | last-to-act            |

  @id:last-caller-and-no-call @showdown.checked-round
  Ejemplo: Where the last caller shows first, a bet that nobody called decides nothing
    Dado the house option shows-first is last-to-act
    Y the stacks are 100, 100 and 6
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 checks
    Y seat 1 bets 20
    Y seat 2 folds
    Entonces the seats show in the order 3 and 1

  @id:last-caller-before-a-raise @showdown.first
  Ejemplo: The last caller shows first even if a later raise was not called
    Dado the house option shows-first is last-to-act
    Y the stacks are 100, 100 and 26
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 bets 20
    Y seat 3 calls
    Y seat 1 raises to 40
    Y seat 2 folds
    Entonces the seats show in the order 3 and 1
