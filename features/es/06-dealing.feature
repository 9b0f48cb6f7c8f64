# language: es
# Generated from features/en/06-dealing.feature and the catalogs. Do not edit.
Característica: Dealing the streets

  @id:seven-card-streets @deal.streets @deal.order @deal.burn @deal.down-cards
  Esquema del escenario: Seven-card stud is dealt two down, four up and one down
    Dado a game of seven-card stud at 4/8
    Y a table of 2, with 100 each
    Y seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Cuando play is checked or called until <street> is dealt
    Entonces seat 1 has <down> down and <up> up
    Y the stub is down to <stub>

    Ejemplos:
      | # | street        | down | up | stub |
      | 1 | cuarta calle  | 2    | 2  | 43   |
      | 2 | quinta calle  | 2    | 3  | 40   |
      | 3 | sexta calle   | 2    | 4  | 37   |
      | 4 | séptima calle | 3    | 4  | 34   |

  @id:five-card-streets @deal.streets @deal.order @deal.burn @deal.down-cards
  Esquema del escenario: Five-card stud is dealt one down and four up
    Dado a game of five-card stud at 10/20
    Y a table of 2, with 100 each
    Y seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    Y seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    Cuando play is checked or called until <street> is dealt
    Entonces seat 2 has 1 down and <up> up
    Y the stub is down to <stub>

    Ejemplos:
      | # | street        | up | stub |
      | 1 | tercera calle | 2  | 45   |
      | 2 | cuarta calle  | 3  | 42   |
      | 3 | quinta calle  | 4  | 39   |

  @id:down-cards-are-private @deal.down-cards @deal.streets
  Esquema del escenario: A player sees their own down cards and nobody else's
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 2, with 100 each
    Y seat 1 will be dealt <first>
    Y seat 2 will be dealt <second>
    Cuando <first street> is dealt
    Entonces seat 1 sees seat 1's hand as <first>
    Y seat 1 sees seat 2's hand as <seen>
    Y the stub is down to <stub>

    Ejemplos:
      | # | game            | first street  | first    | second   | seen     | stub |
      | 1 | seven-card stud | tercera calle | A♥ A♦ 9♣ | K♥ 8♠ K♦ | ?? ?? K♦ | 46   |
      | 2 | five-card stud  | segunda calle | J♥ 9♣    | 8♠ K♦    | ?? K♦    | 48   |

  @id:deal-starts-at-seat-one @deal.order
  Ejemplo: The deal starts at the dealer's left
    Dado a game of seven-card stud at 4/8
    Y a table of 3, with 100 each
    Cuando seat 2 is dealt K♥ 8♠ K♦
    Entonces that is refused under rule deal.order

  @id:first-street-card-count @deal.streets
  Esquema del escenario: A player cannot start with the wrong number of cards
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 2, with 100 each
    Cuando seat 1 is dealt <cards>
    Entonces that is refused under rule deal.streets

    Ejemplos:
      | # | game            | cards    |
      | 1 | seven-card stud | A♥ 9♣    |
      | 2 | five-card stud  | A♥ A♦ 9♣ |

  @id:no-burn-before-the-deal @deal.burn
  Ejemplo: Nothing is burned before the opening deal
    Dado a game of seven-card stud at 4/8
    Y a table of 2, with 100 each
    Cuando the dealer burns 5♥
    Entonces that is refused under rule deal.burn

  @id:burn-before-later-streets @deal.burn
  Esquema del escenario: The dealer burns a card before the next street
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 2, with 100 each
    Cuando <first street> comes K♦ 3♣
    Y the round is checked or called to its end
    Y with no burn, seat 1 is dealt Q♠
    Entonces that is refused under rule deal.burn

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:burned-card-stays-out @deal.burn @deck.one-deck
  Ejemplo: A burned card is not dealt
    Dado a game of seven-card stud at 4/8
    Y a table of 2, with 100 each
    Cuando tercera calle comes K♦ 3♣
    Y the round is checked or called to its end
    Y the dealer burns Q♠
    Y seat 1 is dealt Q♠
    Entonces that is refused under rule deck.one-deck

  @id:folded-seat-gets-no-cards @deal.order @betting.fold
  Esquema del escenario: A player who has folded gets no more cards
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 folds
    Y seat 2 calls
    Y seat 1 is dealt Q♠
    Entonces that is refused under rule deal.order

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |
