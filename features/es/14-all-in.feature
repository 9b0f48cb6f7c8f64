# language: es
# Generated from features/en/14-all-in.feature and the catalogs. Do not edit.
Característica: Short all-ins in fixed limit

  @id:call-for-less @all-in.table-stakes
  Esquema del escenario: A player who cannot match the bet may call for what they have
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y the stacks are 100, 8 and 100
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Entonces seat 2 may only fold or call 7
    Cuando seat 2 calls
    Y seat 3 calls
    Entonces the pots are 24 and 6

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:half-a-bet-reopens @all-in.half-bet @all-in.reopening
  Esquema del escenario: An all-in of half a bet or more reopens the betting
    Dado a game of <game> at 800/1.600
    Y the ante is 150
    Y the bring-in is 250
    Y the stacks are 5.000, 1.495 and 5.000
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 800
    Y seat 2 goes all-in for 1.345
    Y seat 3 calls
    Entonces seat 1 may only fold, call 1.345 or raise to 2.145

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:under-half-is-completed @all-in.half-bet
  Esquema del escenario: An all-in of under half a bet is completed, not raised
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y the bring-in is 2
    Y the stacks are 4, 100 and 100
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 goes all-in for 3
    Entonces seat 2 may only fold, call 3 or complete to 10

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:half-bet-border @all-in.half-bet
  Esquema del escenario: Exactly half a bet is enough to count as one
    Dado a game of seven-card stud at 10/20
    Y the ante is 1
    Y the stacks are <stacks>
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 goes all-in for <all-in>
    Entonces seat 3 may only <choices>

    Ejemplos:
      | # | stacks          | all-in | choices                         |
      | 1 | 100, 12 and 100 | 11     | fold, call 11 or complete to 20 |
      | 2 | 100, 15 and 100 | 14     | fold, call 14 or complete to 20 |
      | 3 | 100, 16 and 100 | 15     | fold, call 15 or raise to 25    |
      | 4 | 100, 20 and 100 | 19     | fold, call 19 or raise to 29    |

  @id:all-in-over-bring-in @all-in.half-bet @all-in.reopening
  Ejemplo: Over a bare bring-in, a short all-in is measured from zero
    Dado a game of seven-card stud at 10/20
    Y the ante is 1
    Y the bring-in is 3
    Y the stacks are 7, 100 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 goes all-in for 6
    Entonces seat 2 may only fold, call 6 or raise to 16
    Cuando seat 2 calls
    Entonces seat 3 may only fold, call 6 or raise to 16

  @id:under-half-does-not-reopen @all-in.half-bet @all-in.reopening
  Esquema del escenario: Under half a bet does not reopen the betting
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y the stacks are 100, 15 and 100
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 goes all-in for 14
    Y seat 3 calls
    Y seat 1 raises to 20
    Entonces that is refused under rule all-in.reopening
    Y seat 1 may only fold or call 14

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:checker-faces-small-all-in @all-in.half-bet
  Ejemplo: A player who checked may raise a small all-in only once it is completed
    Dado a game of seven-card stud at 10/20
    Y the ante is 1
    Y the stacks are 100, 10 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes Q♠ 7♦ 5♥
    Y seat 1 checks
    Y seat 2 goes all-in for 4
    Y seat 3 completes to 10
    Entonces seat 1 may only fold, call 10 or raise to 20

  @id:limit-all-ins-add-up @all-in.half-bet @all-in.reopening
  Ejemplo: Two small all-ins can add up to half a bet
    Dado a game of seven-card stud at 10/20
    Y the ante is 1
    Y the stacks are 100, 14, 100 and 17
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 completes to 10
    Y seat 2 goes all-in for 13
    Y seat 3 calls
    Y seat 4 goes all-in for 16
    Entonces seat 1 may only fold, call 16 or raise to 26
    Cuando seat 1 calls
    Entonces seat 3 may only fold or call 16

  @id:full-all-in-is-a-plain-bet @betting.fixed-limit
  Ejemplo: An all-in for a full bet is raised like any other bet
    Dado a game of seven-card stud at 10/20
    Y the ante is 1
    Y the stacks are 11, 100 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 goes all-in for 10
    Y seat 2 raises to 25
    Entonces that is refused under rule betting.fixed-limit
    Y seat 2 may only fold, call 10 or raise to 20

  @id:half-bet-counts-toward-cap @all-in.half-bet @betting.cap
  Ejemplo: An all-in of half a bet counts toward the cap
    Dado a game of seven-card stud at 10/20
    Y the ante is 1
    Y the stacks are 36, 100 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 raises to 20
    Y seat 3 raises to 30
    Y seat 1 goes all-in for 35
    Entonces seat 2 may only fold or call 35

  @id:option-reopening @all-in.half-bet
  Esquema del escenario: A house may ask for a full raise to reopen the betting
    Dado a game of seven-card stud at 10/20
    Y the house option reopening is <setting>
    Y the ante is 1
    Y the stacks are 100, 18 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 goes all-in for 17
    Y seat 3 calls
    Entonces seat 1 may only <choices>

    Ejemplos:
      | # | setting    | choices                      |
      | 1 | half-bet   | fold, call 17 or raise to 27 |
      | 2 | full-raise | fold or call 17              |

  @id:nobody-to-raise @all-in.no-opponent
  Esquema del escenario: With every opponent all-in, there is no raise and no more betting
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y the stacks are 11 and 100
    Cuando <first street> comes K♦ 3♣
    Y seat 2 brings it in
    Y seat 1 goes all-in for 10
    Y seat 2 raises to 20
    Entonces that is refused under rule all-in.no-opponent
    Cuando seat 2 calls
    Y <next street> comes Q♠ 5♥
    Entonces the betting round is over
    Y the pot is 22

    Ejemplos:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | tercera calle | cuarta calle  |
      | 2 | five-card stud  | segunda calle | tercera calle |

  @id:just-enough-to-call @all-in.table-stakes
  Ejemplo: A player with just enough to call cannot raise
    Dado a game of seven-card stud at 10/20
    Y the ante is 1
    Y the stacks are 100, 11 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Entonces seat 2 may only fold or call 10
    Cuando seat 2 calls
    Entonces seat 3 may only fold, call 10 or raise to 20
    Y the stacks are now 89, 0 and 94

  @id:exactly-half-reopens @all-in.reopening
  Ejemplo: Exactly half a bet is enough to reopen the betting
    Dado a game of seven-card stud at 10/20
    Y the ante is 1
    Y the stacks are 100, 16 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 goes all-in for 15
    Y seat 3 calls
    Entonces seat 1 may only fold, call 15 or raise to 25

  @id:all-ins-make-a-full-raise @all-in.half-bet
  Ejemplo: Where it takes a full raise to reopen, two short all-ins can add up to one
    Dado a game of seven-card stud at 10/20
    Y the house option reopening is full-raise
    Y the ante is 1
    Y the stacks are 100, 16, 21 and 100
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y seat 4 brings it in
    Y seat 1 completes to 10
    Y seat 2 goes all-in for 15
    Y seat 3 goes all-in for 20
    Y seat 4 calls
    Entonces seat 1 may only fold, call 20 or raise to 30

  @id:completion-always-reopens @all-in.half-bet
  Ejemplo: Completing a small all-in reopens the betting, though it adds less than a full bet
    Dado a game of seven-card stud at 10/20
    Y the house option reopening is full-raise
    Y the ante is 1
    Y the stacks are 10, 100 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes Q♠ 7♦ 5♥
    Y seat 1 goes all-in for 4
    Y seat 2 calls
    Y seat 3 completes to 10
    Entonces seat 2 may only fold, call 10 or raise to 20
