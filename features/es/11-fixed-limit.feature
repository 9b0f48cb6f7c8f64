# language: es
# Generado a partir de features/en/11-fixed-limit.feature y de los catálogos. No lo edite.
Característica: Tamaño de las apuestas en límite fijo

  @id:seven-card-bet-sizes @betting.fixed-limit
  Esquema del escenario: El stud de siete cartas cambia a la apuesta grande en la quinta calle
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y que el jugador 2 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Cuando todos pasan o igualan hasta que se reparte la <calle>
    Entonces el jugador 1 solo puede <opciones>
    Cuando el jugador 1 apuesta <apuesta>
    Entonces el jugador 2 solo puede <respuestas>

    Ejemplos:
      | # | calle         | opciones                     | apuesta | respuestas                        |
      | 1 | cuarta calle  | retirarse, pasar o apostar 4 | 4       | retirarse, igualar 4 o subir a 8  |
      | 2 | quinta calle  | retirarse, pasar o apostar 8 | 8       | retirarse, igualar 8 o subir a 16 |
      | 3 | sexta calle   | retirarse, pasar o apostar 8 | 8       | retirarse, igualar 8 o subir a 16 |
      | 4 | séptima calle | retirarse, pasar o apostar 8 | 8       | retirarse, igualar 8 o subir a 16 |

  @id:five-card-bet-sizes @betting.fixed-limit
  Esquema del escenario: El stud de cinco cartas cambia a la apuesta grande en la cuarta calle
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir 8♠ K♦ Q♣ 6♥ 3♦
    Y que el jugador 2 va a recibir J♥ 9♣ 7♦ 4♠ J♣
    Cuando todos pasan o igualan hasta que se reparte la <calle>
    Entonces el jugador 1 solo puede <opciones>
    Cuando el jugador 1 apuesta <apuesta>
    Entonces el jugador 2 solo puede <respuestas>

    Ejemplos:
      | # | calle         | opciones                      | apuesta | respuestas                         |
      | 1 | tercera calle | retirarse, pasar o apostar 10 | 10      | retirarse, igualar 10 o subir a 20 |
      | 2 | cuarta calle  | retirarse, pasar o apostar 20 | 20      | retirarse, igualar 20 o subir a 40 |
      | 3 | quinta calle  | retirarse, pasar o apostar 20 | 20      | retirarse, igualar 20 o subir a 40 |

  @id:wrong-bet-size @betting.fixed-limit
  Esquema del escenario: Se rechaza una apuesta de cualquier otro tamaño
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir K♥ 8♠ K♦ Q♣ 6♥
    Y que el jugador 2 va a recibir A♥ A♦ 9♣ 7♦ 4♠
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 1 apuesta <apuesta>
    Entonces eso se rechaza por la regla betting.fixed-limit

    Ejemplos:
      | # | apuesta |
      | 1 | 4       |
      | 2 | 7       |
      | 3 | 9       |
      | 4 | 16      |

  @id:open-pair-changes-nothing @betting.open-pair
  Esquema del escenario: Una pareja a la vista no permite la apuesta grande
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la <calle siguiente> trae K♠ 7♦ 5♥
    Y el jugador 1 apuesta 20
    Entonces eso se rechaza por la regla betting.open-pair
    Y el jugador 1 solo puede retirarse, pasar o apostar 10

    Ejemplos:
      | # | juego                | calle inicial | calle siguiente |
      | 1 | stud de siete cartas | tercera calle | cuarta calle    |
      | 2 | stud de cinco cartas | segunda calle | tercera calle   |

  @id:open-pair-by-book @betting.open-pair
  Esquema del escenario: Los reglamentos difieren sobre la pareja a la vista
    Dado que el reglamento es <reglamento>
    Y que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la <calle siguiente> trae K♠ 7♦ 5♥
    Entonces el jugador 1 solo puede <opciones>

    Ejemplos:
      | # | reglamento           | juego                | calle inicial | calle siguiente | opciones                                  |
      | 1 | roberts              | stud de siete cartas | tercera calle | cuarta calle    | retirarse, pasar, apostar 10 o apostar 20 |
      | 2 | roberts              | stud de cinco cartas | segunda calle | tercera calle   | retirarse, pasar, apostar 10 o apostar 20 |
      | 3 | wsop-live-2024       | stud de siete cartas | tercera calle | cuarta calle    | retirarse, pasar, apostar 10 o apostar 20 |
      | 4 | wsop-tournament-2024 | stud de siete cartas | tercera calle | cuarta calle    | retirarse, pasar o apostar 10             |
      | 5 | online               | stud de siete cartas | tercera calle | cuarta calle    | retirarse, pasar, apostar 10 o apostar 20 |
      | 6 | online               | stud de cinco cartas | segunda calle | tercera calle   | retirarse, pasar o apostar 10             |

  @id:open-pair-raises @betting.open-pair
  Escenario: Con pareja a la vista, una subida grande pone fin a la elección de tamaño
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que la opción de la casa open-pair-big-bet es true
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae K♠ 7♦ 5♥
    Y el jugador 1 apuesta 10
    Entonces el jugador 2 solo puede retirarse, igualar 10, subir a 20 o subir a 30
    Cuando el jugador 2 sube a 30
    Entonces el jugador 3 solo puede retirarse, igualar 30 o subir a 50

  @id:open-pair-is-for-everyone @betting.open-pair
  Escenario: Si la pareja a la vista pasa, los demás tienen la misma elección
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que la opción de la casa open-pair-big-bet es true
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae K♠ 7♦ 5♥
    Y el jugador 1 pasa
    Entonces el jugador 2 solo puede retirarse, pasar, apostar 10 o apostar 20

  @id:hidden-pair-is-not-open @betting.open-pair
  Escenario: Una pareja formada con una carta tapada no es una pareja a la vista
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que la opción de la casa open-pair-big-bet es true
    Y que el ante es 1
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir K♥ 8♠ K♦ Q♣
    Y que el jugador 2 va a recibir A♥ A♦ 9♣ 7♦
    Cuando todos pasan o igualan hasta que se reparte la cuarta calle
    Y el jugador 1 apuesta 20
    Entonces eso se rechaza por la regla betting.open-pair

  @id:all-in-between-the-bets @betting.open-pair
  Escenario: Con pareja a la vista, la subida sobre un all-in mayor que la apuesta pequeña añade la apuesta grande
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que la opción de la casa open-pair-big-bet es true
    Y que el ante es 1
    Y que los stacks son 21, 100 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae K♠ 7♦ 5♥
    Y el jugador 1 va all-in por 15
    Entonces el jugador 2 solo puede retirarse, igualar 15 o subir a 35
