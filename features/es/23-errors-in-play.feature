# language: es
# Generated from features/en/23-errors-in-play.feature and the catalogs. Do not edit.
Característica: Errors that change the play

  Antecedentes:
    Dado a game of seven-card stud at 10/20
    Y the ante is 1
    Y a table of 4, with 100 each

  @id:option-floor-rules-exposed-card @irregular.exposed-down-card
  Esquema del escenario: An exposed down card becomes the upcard, and turns out to be the low card
    Dado the house option floor-rules is <setting>
    Cuando the dealer exposes 2♣ in dealing 2♣ A♥ K♦ to seat 1
    Y seat 2 is dealt ?? ?? 9♥
    Y seat 3 is dealt ?? ?? 5♦
    Y seat 4 is dealt ?? ?? J♠
    Entonces seat 1 sees seat 1's hand as A♥ K♦ 2♣
    Y seat <seat> may only <choices>

    Ejemplos:
      | # | setting        | seat | choices                                   |
      | 1 | roberts        | 2    | fold, bring it in for 5 or complete to 10 |
      | 2 | tda            | 1    | bring it in for 5 or complete to 10       |
      | 3 | wsop-live-2024 | 1    | bring it in for 5 or complete to 10       |

  @id:exposed-card-is-not-low @irregular.exposed-down-card @bring-in.lowest-card
  Ejemplo: An exposed card that is not the lowest leaves the bring-in where it was
    Cuando the dealer exposes A♥ in dealing 2♣ A♥ 3♦ to seat 1
    Y seat 2 is dealt ?? ?? 9♥
    Y seat 3 is dealt ?? ?? 5♦
    Y seat 4 is dealt ?? ?? J♠
    Entonces seat 3 must bring it in

  @id:option-floor-rules-exposed-misdeal @irregular.exposed-down-card
  Ejemplo: One exposed down card is a misdeal
    Dado the house option floor-rules is wsop-tournament-2024
    Cuando the dealer exposes 2♣ in dealing 2♣ A♥ K♦ to seat 1
    Entonces the stacks are now 100, 100, 100 and 100

  @id:option-floor-rules-both-exposed @irregular.exposed-down-card
  Esquema del escenario: Both down cards are exposed
    Dado the house option floor-rules is <setting>
    Cuando the dealer exposes 2♣ A♥ in dealing 2♣ A♥ K♦ to seat 1
    Entonces the stacks are now <stacks>

    Ejemplos:
      | # | setting              | stacks                |
      | 1 | roberts              | 100, 99, 99 and 99    |
      | 2 | tda                  | 100, 100, 100 and 100 |
      | 3 | wsop-live-2024       | 100, 100, 100 and 100 |
      | 4 | wsop-tournament-2024 | 100, 100, 100 and 100 |

  @id:five-card-exposed-card @irregular.exposed-down-card
  Ejemplo: In five-card stud an exposed card plays face up, and the next is dealt face down
    Dado a game of five-card stud at 10/20
    Cuando the dealer exposes K♦ in dealing K♦ 2♣ to seat 1
    Y seat 2 is dealt ?? 9♥
    Y seat 3 is dealt ?? 5♦
    Y seat 4 is dealt ?? J♠
    Entonces seat 2 sees seat 1's hand as ?? K♦
    Y seat 3 must bring it in

  @id:wrong-bring-in-corrected @irregular.wrong-bring-in
  Esquema del escenario: A wrong bring-in is put right before the next player acts
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 3♦ 9♥ 3♣
    Y seat 2 brings it in by mistake
    Y the dealer corrects the bring-in
    Entonces seat 4 must bring it in
    Y the stacks are now 99, 99, 99 and 99

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:wrong-bring-in-stands @irregular.wrong-bring-in
  Esquema del escenario: A wrong bring-in stands once the next player has acted
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 3♦ 9♥ 3♣
    Y seat 2 brings it in by mistake
    Y seat 3 calls
    Y the dealer corrects the bring-in
    Entonces that is refused under rule irregular.wrong-bring-in
    Y seat 4 may only fold, call 5 or complete to 10
    Cuando seat 4 folds
    Y seat 1 calls
    Entonces the betting round is over
    Y the stacks are now 94, 94, 94 and 99

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:misdeal-in-time @irregular.misdeal
  Esquema del escenario: A misdeal gives back every ante and bet
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 completes to 10
    Y a misdeal is called
    Entonces the stacks are now 100, 100, 100 and 100

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:misdeal-too-late @irregular.misdeal
  Esquema del escenario: After a call and a fold it is too late for a misdeal
    Dado the house option floor-rules is <setting>
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 calls
    Y seat 2 folds
    Y a misdeal is called
    Entonces that is refused under rule irregular.misdeal

    Ejemplos:
      | # | setting              |
      | 1 | roberts              |
      | 2 | tda                  |
      | 3 | wsop-live-2024       |
      | 4 | wsop-tournament-2024 |

  @id:option-floor-rules-two-folds @irregular.misdeal
  Esquema del escenario: Two folds make it too late for a misdeal
    Dado the house option floor-rules is <setting>
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 folds
    Y seat 2 folds
    Y a misdeal is called
    Entonces that is refused under rule irregular.misdeal

    Ejemplos:
      | # | setting        |
      | 1 | roberts        |
      | 2 | wsop-live-2024 |

  @id:misdeal-after-two-folds @irregular.misdeal
  Esquema del escenario: A misdeal can still be called after two folds
    Dado the house option floor-rules is <setting>
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 folds
    Y seat 2 folds
    Y a misdeal is called
    Entonces the stacks are now 100, 100, 100 and 100

    Ejemplos:
      | # | setting              |
      | 1 | tda                  |
      | 2 | wsop-tournament-2024 |

  @id:misdeal-after-three-folds @irregular.misdeal
  Ejemplo: Three folds make it too late for a misdeal
    Dado the house option floor-rules is tda
    Y a table of 5, with 100 each
    Cuando tercera calle comes K♦ 9♥ 8♣ 7♠ 3♣
    Y seat 5 brings it in
    Y seat 1 folds
    Y seat 2 folds
    Y seat 3 folds
    Y a misdeal is called
    Entonces that is refused under rule irregular.misdeal

  @id:misdeal-after-the-first-round @irregular.misdeal
  Ejemplo: Once the next street has begun, it is too late for a misdeal
    Dado a table of 2, with 100 each
    Cuando tercera calle comes K♦ 3♣
    Y seat 2 brings it in
    Y seat 1 calls
    Y a misdeal is called
    Entonces that is refused under rule irregular.misdeal

  @id:fouled-deck-voids @irregular.fouled-deck
  Ejemplo: A fouled deck voids the hand, however far it has gone
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 calls
    Y seat 2 calls
    Y seat 3 folds
    Y cuarta calle comes Q♠ 7♦ 5♥
    Y seat 1 bets 10
    Y the deck is found to be fouled
    Entonces the stacks are now 100, 100, 100 and 100

  @id:absent-low-card @irregular.dead-hand @bring-in.forced
  Esquema del escenario: A low card who is away still pays the bring-in, and loses it
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 9♥ 8♣ 3♣
    Y seat 4's hand is ruled dead
    Entonces that is refused under rule bring-in.forced
    Cuando seat 4 brings it in
    Y seat 4's hand is ruled dead
    Y seat 1 folds
    Y seat 2 folds
    Entonces seat 3 wins 9
    Y the stacks are now 99, 99, 108 and 94

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:killed-raise-goes-back @irregular.dead-hand @pot.uncalled-bet
  Ejemplo: A hand is killed before its raise is called, and loses only the call
    Dado the house option floor-rules is tda
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 completes to 10
    Y seat 2 raises to 20
    Y seat 2's hand is ruled dead
    Entonces seat 2 takes back 10
    Y seat 3 may only fold, call 10 or raise to 20
    Cuando seat 3 calls
    Y seat 4 calls
    Entonces the betting round is over
    Y the pots are 44

  @id:killed-raise-partly-called @irregular.dead-hand @pot.uncalled-bet
  Ejemplo: A killed hand gets back the part of its raise that a short all-in did not call
    Dado the house option floor-rules is tda
    Y the stacks are 100, 100, 14 and 100
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 completes to 10
    Y seat 2 raises to 20
    Y seat 3 goes all-in for 13
    Y seat 2's hand is ruled dead
    Entonces seat 2 takes back 7
    Y seat 4 may only fold, call 13 or complete to 20

  @id:killed-raise-stays @irregular.dead-hand
  Ejemplo: A killed hand has no claim even to a raise that was not called
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 completes to 10
    Y seat 2 raises to 20
    Y seat 2's hand is ruled dead
    Entonces the stacks are now 89, 79, 99 and 94
    Y seat 3 may only fold, call 20 or raise to 30

  @id:killed-raise-was-called @irregular.dead-hand
  Ejemplo: A raise that has been called stays in the pot when its hand is killed
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 completes to 10
    Y seat 2 raises to 20
    Y seat 3 calls
    Y seat 2's hand is ruled dead
    Entonces the stacks are now 89, 79, 79 and 94
    Y seat 4 may only fold, call 20 or raise to 30

  @id:dead-at-the-showdown @irregular.dead-hand @pot.uncontested
  Ejemplo: The best hand is ruled dead at the showdown
    Dado a table of 2, with 100 each
    Y seat 1 will be dealt A♥ A♦ K♦ 9♣ 7♠ 4♥ 2♣
    Y seat 2 will be dealt Q♥ Q♦ 3♣ 8♦ 6♠ J♥ 5♣
    Cuando play is checked or called to the showdown
    Y seat 1 shows
    Y seat 1's hand is ruled dead
    Entonces seat 2 wins 12
