# language: es
# Generated from features/en/12-cap.feature and the catalogs. Do not edit.
Característica: The cap

  @id:cap-after-three-raises @betting.cap
  Esquema del escenario: The bring-in does not count toward the cap
    Dado a game of <game> at 4/8
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 4
    Y seat 2 raises to 8
    Y seat 3 raises to 12
    Y seat 1 raises to 16
    Entonces seat 2 may only fold or call 16
    Cuando seat 2 raises to 20
    Entonces that is refused under rule betting.cap

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:showdown-after-the-cap @betting.cap @betting.round-ends
  Ejemplo: After the cap on the last street, the others still call or fold
    Dado a game of five-card stud at 10/20
    Y a table of 3, with 200 each
    Y seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    Y seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    Y seat 3 will be dealt 10♥ 3♣ 5♦ 10♠ 2♣
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 bets 20
    Y seat 3 raises to 40
    Y seat 1 raises to 60
    Y seat 2 raises to 80
    Entonces seat 3 may only fold or call 80
    Cuando seat 3 calls
    Y seat 1 calls
    Entonces the seats show in the order 2, 3 and 1

  @id:option-max-bets @betting.cap
  Esquema del escenario: A house may allow more bets, or any number
    Dado a game of seven-card stud at 4/8
    Y the house option max-bets is <setting>
    Y a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 4
    Y seat 2 raises to 8
    Y seat 3 raises to 12
    Y seat 1 raises to 16
    Y seat 2 raises to 20
    Entonces seat 3 may only <choices>

    Ejemplos:
      | # | setting   | choices                      |
      | 1 | 5         | fold or call 20              |
      | 2 | 6         | fold, call 20 or raise to 24 |
      | 3 | unlimited | fold, call 20 or raise to 24 |

  @id:cap-by-book @betting.cap
  Esquema del escenario: Rule books differ on the number of raises
    Dado the rule book is <book>
    Y a game of seven-card stud at 4/8
    Y a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 4
    Y seat 2 raises to 8
    Y seat 3 raises to 12
    Y seat 1 raises to 16
    Entonces seat 2 may only <choices>

    Ejemplos:
      | # | book                 | choices                      |
      | 1 | roberts              | fold or call 16              |
      | 2 | online               | fold or call 16              |
      | 3 | wsop-live-2024       | fold, call 16 or raise to 20 |
      | 4 | wsop-tournament-2024 | fold, call 16 or raise to 20 |

  @id:option-capped-streets @betting.capped-streets
  Ejemplo: A house may keep the cap to the last street
    Dado a game of five-card stud at 10/20
    Y the house option capped-streets is last
    Y a table of 3, with 200 each
    Cuando segunda calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 raises to 20
    Y seat 3 raises to 30
    Y seat 1 raises to 40
    Entonces seat 2 may only fold, call 40 or raise to 50

  @id:last-street-still-capped @betting.cap
  Ejemplo: A cap that is kept to the last street does hold there
    Dado a game of five-card stud at 10/20
    Y the house option capped-streets is last
    Y a table of 3, with 200 each
    Y seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    Y seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    Y seat 3 will be dealt 10♥ 3♣ 5♦ 10♠ 2♣
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 bets 20
    Y seat 3 raises to 40
    Y seat 1 raises to 60
    Y seat 2 raises to 80
    Entonces seat 3 may only fold or call 80

  @id:heads-up-by-game @betting.heads-up
  Esquema del escenario: A third player folds before the cap is reached
    Dado a game of <game> at 4/8
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 4
    Y seat 2 folds
    Y seat 3 raises to 8
    Y seat 1 raises to 12
    Y seat 3 raises to 16
    Entonces seat 1 may only <choices>

    Ejemplos:
      | # | game            | first street  | choices                      |
      | 1 | seven-card stud | tercera calle | fold or call 16              |
      | 2 | five-card stud  | segunda calle | fold, call 16 or raise to 20 |

  @id:fold-does-not-lift-cap @betting.cap
  Ejemplo: A fold after the cap does not lift it
    Dado a game of five-card stud at 10/20
    Y a table of 3, with 200 each
    Cuando segunda calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 raises to 20
    Y seat 3 raises to 30
    Y seat 1 raises to 40
    Y seat 2 folds
    Entonces seat 3 may only fold or call 40

  @id:all-in-player-is-not-counted @betting.heads-up
  Ejemplo: A player who is all-in does not keep the cap in force
    Dado a game of five-card stud at 10/20
    Y the stacks are 200, 11 and 200
    Cuando segunda calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 goes all-in for 10
    Y seat 3 raises to 20
    Y seat 1 raises to 30
    Y seat 3 raises to 40
    Entonces seat 1 may only fold, call 40 or raise to 50

  @id:option-heads-up-mid-round @betting.heads-up
  Esquema del escenario: House rules for a round that comes down to two players
    Dado a game of seven-card stud at 4/8
    Y the house option heads-up-cap is <setting>
    Y a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 4
    Y seat 2 folds
    Y seat 3 raises to 8
    Y seat 1 raises to 12
    Y seat 3 raises to 16
    Entonces seat 1 may only <choices>

    Ejemplos:
      | # | setting           | choices                      |
      | 1 | stays             | fold or call 16              |
      | 2 | lifted-before-cap | fold, call 16 or raise to 20 |
      | 3 | lifted-from-start | fold or call 16              |
      | 4 | lifted-in-final   | fold or call 16              |

  @id:option-heads-up-from-start @betting.heads-up
  Esquema del escenario: House rules for a round that begins with two players
    Dado a game of seven-card stud at 4/8
    Y the house option heads-up-cap is <setting>
    Y a table of 2, with 100 each
    Cuando tercera calle comes K♦ 3♣
    Y seat 2 brings it in
    Y seat 1 completes to 4
    Y seat 2 raises to 8
    Y seat 1 raises to 12
    Y seat 2 raises to 16
    Entonces seat 1 may only <choices>

    Ejemplos:
      | # | setting           | choices                      |
      | 1 | stays             | fold or call 16              |
      | 2 | lifted-before-cap | fold, call 16 or raise to 20 |
      | 3 | lifted-from-start | fold, call 16 or raise to 20 |
      | 4 | lifted-in-final   | fold or call 16              |

  @id:option-heads-up-in-final @betting.heads-up
  Esquema del escenario: House rules for the last two players of a tournament
    Dado a game of seven-card stud at 4/8
    Y the house option heads-up-cap is <setting>
    Y a table of 2, with 100 each
    Y only two players are left in the tournament
    Cuando tercera calle comes K♦ 3♣
    Y seat 2 brings it in
    Y seat 1 completes to 4
    Y seat 2 raises to 8
    Y seat 1 raises to 12
    Y seat 2 raises to 16
    Entonces seat 1 may only <choices>

    Ejemplos:
      | # | setting         | choices                      |
      | 1 | stays           | fold or call 16              |
      | 2 | lifted-in-final | fold, call 16 or raise to 20 |

  @id:full-bring-in-counts @betting.cap
  Ejemplo: A bring-in as large as the small bet is the first bet, and counts toward the cap
    Dado a game of seven-card stud at 4/8
    Y the bring-in is 4
    Y a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Entonces seat 3 may only bring it in for 4 or bet 4
    Cuando seat 3 brings it in
    Y seat 1 raises to 8
    Y seat 2 raises to 12
    Y seat 3 raises to 16
    Entonces seat 1 may only fold or call 16
