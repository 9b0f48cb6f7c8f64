# language: es
# Generado a partir de features/en/06-dealing.feature y de los catálogos. No lo edite.
Característica: Reparto de las calles

  @id:seven-card-streets @deal.streets @deal.order @deal.burn @deal.down-cards
  Esquema del escenario: En el stud de siete cartas se reparten dos boca abajo, cuatro boca arriba y una boca abajo
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y que el jugador 2 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Cuando todos pasan o igualan hasta que se reparte la <calle>
    Entonces el jugador 1 tiene <tapadas> boca abajo y <descubiertas> boca arriba
    Y el número de cartas que quedan en el mazo es <mazo>

    Ejemplos:
      | # | calle         | tapadas | descubiertas | mazo |
      | 1 | cuarta calle  | 2       | 2            | 43   |
      | 2 | quinta calle  | 2       | 3            | 40   |
      | 3 | sexta calle   | 2       | 4            | 37   |
      | 4 | séptima calle | 3       | 4            | 34   |

  @id:five-card-streets @deal.streets @deal.order @deal.burn @deal.down-cards
  Esquema del escenario: En el stud de cinco cartas se reparten una boca abajo y cuatro boca arriba
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir J♥ 9♣ 7♦ 4♠ J♣
    Y que el jugador 2 va a recibir 8♠ K♦ Q♣ 6♥ 3♦
    Cuando todos pasan o igualan hasta que se reparte la <calle>
    Entonces el jugador 2 tiene 1 boca abajo y <descubiertas> boca arriba
    Y el número de cartas que quedan en el mazo es <mazo>

    Ejemplos:
      | # | calle         | descubiertas | mazo |
      | 1 | tercera calle | 2            | 45   |
      | 2 | cuarta calle  | 3            | 42   |
      | 3 | quinta calle  | 4            | 39   |

  @id:down-cards-are-private @deal.down-cards @deal.streets
  Esquema del escenario: Un jugador ve sus propias cartas tapadas y las de nadie más
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir <primera>
    Y que el jugador 2 va a recibir <segunda>
    Cuando se reparte la <calle inicial>
    Entonces el jugador 1 ve la mano del jugador 1 como <primera>
    Y el jugador 1 ve la mano del jugador 2 como <vista>
    Y el número de cartas que quedan en el mazo es <mazo>

    Ejemplos:
      | # | juego                | calle inicial | primera  | segunda  | vista    | mazo |
      | 1 | stud de siete cartas | tercera calle | A♥ A♦ 9♣ | K♥ 8♠ K♦ | ?? ?? K♦ | 46   |
      | 2 | stud de cinco cartas | segunda calle | J♥ 9♣    | 8♠ K♦    | ?? K♦    | 48   |

  @id:deal-starts-at-seat-one @deal.order
  Escenario: El reparto empieza por la izquierda del crupier
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando el jugador 2 recibe K♥ 8♠ K♦
    Entonces eso se rechaza por la regla deal.order

  @id:first-street-card-count @deal.streets
  Esquema del escenario: Un jugador no puede empezar con un número incorrecto de cartas
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 2, con 100 cada uno
    Cuando el jugador 1 recibe <cartas>
    Entonces eso se rechaza por la regla deal.streets

    Ejemplos:
      | # | juego                | cartas   |
      | 1 | stud de siete cartas | A♥ 9♣    |
      | 2 | stud de cinco cartas | A♥ A♦ 9♣ |

  @id:no-burn-before-the-deal @deal.burn
  Escenario: No se quema ninguna carta antes del reparto inicial
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 2, con 100 cada uno
    Cuando el crupier quema 5♥
    Entonces eso se rechaza por la regla deal.burn

  @id:burn-before-later-streets @deal.burn
  Esquema del escenario: El crupier quema una carta antes de la siguiente calle
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 2, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y sin que se queme carta, el jugador 1 recibe Q♠
    Entonces eso se rechaza por la regla deal.burn

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:burned-card-stays-out @deal.burn @deck.one-deck
  Escenario: Una carta quemada no se reparte
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 2, con 100 cada uno
    Cuando la tercera calle trae K♦ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y el crupier quema Q♠
    Y el jugador 1 recibe Q♠
    Entonces eso se rechaza por la regla deck.one-deck

  @id:folded-seat-gets-no-cards @deal.order @betting.fold
  Esquema del escenario: Un jugador que se ha retirado no recibe más cartas
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 se retira
    Y el jugador 2 iguala
    Y el jugador 1 recibe Q♠
    Entonces eso se rechaza por la regla deal.order

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |
