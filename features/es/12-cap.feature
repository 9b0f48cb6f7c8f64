# language: es
# Generado a partir de features/en/12-cap.feature y de los catálogos. No lo edite.
Característica: El tope

  @id:cap-after-three-raises @betting.cap
  Esquema del escenario: El bring-in no cuenta para el tope
    Dado que se juega <juego> con apuestas de 4/8
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 4
    Y el jugador 2 sube a 8
    Y el jugador 3 sube a 12
    Y el jugador 1 sube a 16
    Entonces el jugador 2 solo puede retirarse o igualar 16
    Cuando el jugador 2 sube a 20
    Entonces eso se rechaza por la regla betting.cap

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:showdown-after-the-cap @betting.cap @betting.round-ends
  Escenario: Alcanzado el tope en la última calle, los demás aún igualan o se retiran
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el número de jugadores es 3, con 200 cada uno
    Y que el jugador 1 va a recibir J♥ 9♣ 7♦ 4♠ J♣
    Y que el jugador 2 va a recibir 8♠ K♦ Q♣ 6♥ 3♦
    Y que el jugador 3 va a recibir 10♥ 3♣ 5♦ 10♠ 2♣
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 apuesta 20
    Y el jugador 3 sube a 40
    Y el jugador 1 sube a 60
    Y el jugador 2 sube a 80
    Entonces el jugador 3 solo puede retirarse o igualar 80
    Cuando el jugador 3 iguala
    Y el jugador 1 iguala
    Entonces los jugadores muestran en el orden 2, 3 y 1

  @id:option-max-bets @betting.cap
  Esquema del escenario: La casa puede permitir más apuestas, o un número ilimitado
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que la opción de la casa max-bets es <valor>
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 4
    Y el jugador 2 sube a 8
    Y el jugador 3 sube a 12
    Y el jugador 1 sube a 16
    Y el jugador 2 sube a 20
    Entonces el jugador 3 solo puede <opciones>

    Ejemplos:
      | # | valor     | opciones                           |
      | 1 | 5         | retirarse o igualar 20             |
      | 2 | 6         | retirarse, igualar 20 o subir a 24 |
      | 3 | unlimited | retirarse, igualar 20 o subir a 24 |

  @id:cap-by-book @betting.cap
  Esquema del escenario: Los reglamentos difieren en el número de subidas
    Dado que el reglamento es <reglamento>
    Y que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 4
    Y el jugador 2 sube a 8
    Y el jugador 3 sube a 12
    Y el jugador 1 sube a 16
    Entonces el jugador 2 solo puede <opciones>

    Ejemplos:
      | # | reglamento           | opciones                           |
      | 1 | roberts              | retirarse o igualar 16             |
      | 2 | online               | retirarse o igualar 16             |
      | 3 | wsop-live-2024       | retirarse, igualar 16 o subir a 20 |
      | 4 | wsop-tournament-2024 | retirarse, igualar 16 o subir a 20 |

  @id:option-capped-streets @betting.capped-streets
  Escenario: La casa puede aplicar el tope solo en la última calle
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que la opción de la casa capped-streets es last
    Y que el número de jugadores es 3, con 200 cada uno
    Cuando la segunda calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 sube a 20
    Y el jugador 3 sube a 30
    Y el jugador 1 sube a 40
    Entonces el jugador 2 solo puede retirarse, igualar 40 o subir a 50

  @id:last-street-still-capped @betting.cap
  Escenario: Un tope que se aplica solo en la última calle sí rige en ella
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que la opción de la casa capped-streets es last
    Y que el número de jugadores es 3, con 200 cada uno
    Y que el jugador 1 va a recibir J♥ 9♣ 7♦ 4♠ J♣
    Y que el jugador 2 va a recibir 8♠ K♦ Q♣ 6♥ 3♦
    Y que el jugador 3 va a recibir 10♥ 3♣ 5♦ 10♠ 2♣
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 apuesta 20
    Y el jugador 3 sube a 40
    Y el jugador 1 sube a 60
    Y el jugador 2 sube a 80
    Entonces el jugador 3 solo puede retirarse o igualar 80

  @id:heads-up-by-game @betting.heads-up
  Esquema del escenario: Un tercer jugador se retira antes de que se llegue al tope
    Dado que se juega <juego> con apuestas de 4/8
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 4
    Y el jugador 2 se retira
    Y el jugador 3 sube a 8
    Y el jugador 1 sube a 12
    Y el jugador 3 sube a 16
    Entonces el jugador 1 solo puede <opciones>

    Ejemplos:
      | # | juego                | calle inicial | opciones                           |
      | 1 | stud de siete cartas | tercera calle | retirarse o igualar 16             |
      | 2 | stud de cinco cartas | segunda calle | retirarse, igualar 16 o subir a 20 |

  @id:fold-does-not-lift-cap @betting.cap
  Escenario: Que alguien se retire después del tope no lo levanta
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el número de jugadores es 3, con 200 cada uno
    Cuando la segunda calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 sube a 20
    Y el jugador 3 sube a 30
    Y el jugador 1 sube a 40
    Y el jugador 2 se retira
    Entonces el jugador 3 solo puede retirarse o igualar 40

  @id:all-in-player-is-not-counted @betting.heads-up
  Escenario: Un jugador que está all-in no mantiene el tope en vigor
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que los stacks son 200, 11 y 200
    Cuando la segunda calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 va all-in por 10
    Y el jugador 3 sube a 20
    Y el jugador 1 sube a 30
    Y el jugador 3 sube a 40
    Entonces el jugador 1 solo puede retirarse, igualar 40 o subir a 50

  @id:option-heads-up-mid-round @betting.heads-up
  Esquema del escenario: Reglas de la casa para una ronda que se queda en dos jugadores
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que la opción de la casa heads-up-cap es <valor>
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 4
    Y el jugador 2 se retira
    Y el jugador 3 sube a 8
    Y el jugador 1 sube a 12
    Y el jugador 3 sube a 16
    Entonces el jugador 1 solo puede <opciones>

    Ejemplos:
      | # | valor             | opciones                           |
      | 1 | stays             | retirarse o igualar 16             |
      | 2 | lifted-before-cap | retirarse, igualar 16 o subir a 20 |
      | 3 | lifted-from-start | retirarse o igualar 16             |
      | 4 | lifted-in-final   | retirarse o igualar 16             |

  @id:option-heads-up-from-start @betting.heads-up
  Esquema del escenario: Reglas de la casa para una ronda que empieza con dos jugadores
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que la opción de la casa heads-up-cap es <valor>
    Y que el número de jugadores es 2, con 100 cada uno
    Cuando la tercera calle trae K♦ 3♣
    Y el jugador 2 pone el bring-in
    Y el jugador 1 completa a 4
    Y el jugador 2 sube a 8
    Y el jugador 1 sube a 12
    Y el jugador 2 sube a 16
    Entonces el jugador 1 solo puede <opciones>

    Ejemplos:
      | # | valor             | opciones                           |
      | 1 | stays             | retirarse o igualar 16             |
      | 2 | lifted-before-cap | retirarse, igualar 16 o subir a 20 |
      | 3 | lifted-from-start | retirarse, igualar 16 o subir a 20 |
      | 4 | lifted-in-final   | retirarse o igualar 16             |

  @id:option-heads-up-in-final @betting.heads-up
  Esquema del escenario: Reglas de la casa para los dos últimos jugadores de un torneo
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que la opción de la casa heads-up-cap es <valor>
    Y que el número de jugadores es 2, con 100 cada uno
    Y que solo quedan dos jugadores en el torneo
    Cuando la tercera calle trae K♦ 3♣
    Y el jugador 2 pone el bring-in
    Y el jugador 1 completa a 4
    Y el jugador 2 sube a 8
    Y el jugador 1 sube a 12
    Y el jugador 2 sube a 16
    Entonces el jugador 1 solo puede <opciones>

    Ejemplos:
      | # | valor           | opciones                           |
      | 1 | stays           | retirarse o igualar 16             |
      | 2 | lifted-in-final | retirarse, igualar 16 o subir a 20 |

  @id:full-bring-in-counts @betting.cap
  Escenario: Un bring-in igual a la apuesta pequeña es la primera apuesta, y cuenta para el tope
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el bring-in es 4
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Entonces el jugador 3 solo puede poner el bring-in de 4 o apostar 4
    Cuando el jugador 3 pone el bring-in
    Y el jugador 1 sube a 8
    Y el jugador 2 sube a 12
    Y el jugador 3 sube a 16
    Entonces el jugador 1 solo puede retirarse o igualar 16
