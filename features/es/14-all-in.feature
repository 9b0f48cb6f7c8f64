# language: es
# Generado a partir de features/en/14-all-in.feature y de los catálogos. No lo edite.
Característica: All-in cortos en límite fijo

  @id:call-for-less @all-in.table-stakes
  Esquema del escenario: Un jugador que no alcanza a cubrir la apuesta puede igualar con lo que tiene
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 100, 8 y 100
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Entonces el jugador 2 solo puede retirarse o igualar 7
    Cuando el jugador 2 iguala
    Y el jugador 3 iguala
    Entonces los botes son de 24 y 6

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:half-a-bet-reopens @all-in.half-bet @all-in.reopening
  Esquema del escenario: Un all-in de media apuesta o más reabre las apuestas
    Dado que se juega <juego> con apuestas de 800/1.600
    Y que el ante es 150
    Y que el bring-in es 250
    Y que los stacks son 5.000, 1.495 y 5.000
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 800
    Y el jugador 2 va all-in por 1.345
    Y el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse, igualar 1.345 o subir a 2.145

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:under-half-is-completed @all-in.half-bet
  Esquema del escenario: Un all-in de menos de media apuesta se completa, no se sube
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el bring-in es 2
    Y que los stacks son 4, 100 y 100
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 3
    Entonces el jugador 2 solo puede retirarse, igualar 3 o completar a 10

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:half-bet-border @all-in.half-bet
  Esquema del escenario: Media apuesta exacta basta para contar como una apuesta
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son <stacks>
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 va all-in por <all-in>
    Entonces el jugador 3 solo puede <opciones>

    Ejemplos:
      | # | stacks        | all-in | opciones                               |
      | 1 | 100, 12 y 100 | 11     | retirarse, igualar 11 o completar a 20 |
      | 2 | 100, 15 y 100 | 14     | retirarse, igualar 14 o completar a 20 |
      | 3 | 100, 16 y 100 | 15     | retirarse, igualar 15 o subir a 25     |
      | 4 | 100, 20 y 100 | 19     | retirarse, igualar 19 o subir a 29     |

  @id:all-in-over-bring-in @all-in.half-bet @all-in.reopening
  Escenario: Cuando solo hay un bring-in, un all-in corto se mide desde cero
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que el ante es 1
    Y que el bring-in es 3
    Y que los stacks son 7, 100 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 6
    Entonces el jugador 2 solo puede retirarse, igualar 6 o subir a 16
    Cuando el jugador 2 iguala
    Entonces el jugador 3 solo puede retirarse, igualar 6 o subir a 16

  @id:under-half-does-not-reopen @all-in.half-bet @all-in.reopening
  Esquema del escenario: Menos de media apuesta no reabre las apuestas
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 100, 15 y 100
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 va all-in por 14
    Y el jugador 3 iguala
    Y el jugador 1 sube a 20
    Entonces eso se rechaza por la regla all-in.reopening
    Y el jugador 1 solo puede retirarse o igualar 14

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:checker-faces-small-all-in @all-in.half-bet
  Escenario: Quien pasó solo puede subir sobre un all-in pequeño una vez que este se ha completado
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 100, 10 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 pasa
    Y el jugador 2 va all-in por 4
    Y el jugador 3 completa a 10
    Entonces el jugador 1 solo puede retirarse, igualar 10 o subir a 20

  @id:limit-all-ins-add-up @all-in.half-bet @all-in.reopening
  Escenario: Dos all-in pequeños pueden sumar media apuesta
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 100, 14, 100 y 17
    Cuando la tercera calle trae K♦ 9♥ 8♣ 3♣
    Y el jugador 4 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 va all-in por 13
    Y el jugador 3 iguala
    Y el jugador 4 va all-in por 16
    Entonces el jugador 1 solo puede retirarse, igualar 16 o subir a 26
    Cuando el jugador 1 iguala
    Entonces el jugador 3 solo puede retirarse o igualar 16

  @id:full-all-in-is-a-plain-bet @betting.fixed-limit
  Escenario: Un all-in de una apuesta entera se sube como cualquier otra apuesta
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 11, 100 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 10
    Y el jugador 2 sube a 25
    Entonces eso se rechaza por la regla betting.fixed-limit
    Y el jugador 2 solo puede retirarse, igualar 10 o subir a 20

  @id:half-bet-counts-toward-cap @all-in.half-bet @betting.cap
  Escenario: Un all-in de media apuesta cuenta para el tope
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 36, 100 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 sube a 20
    Y el jugador 3 sube a 30
    Y el jugador 1 va all-in por 35
    Entonces el jugador 2 solo puede retirarse o igualar 35

  @id:option-reopening @all-in.half-bet
  Esquema del escenario: La casa puede exigir una subida entera para reabrir las apuestas
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que la opción de la casa reopening es <valor>
    Y que el ante es 1
    Y que los stacks son 100, 18 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 va all-in por 17
    Y el jugador 3 iguala
    Entonces el jugador 1 solo puede <opciones>

    Ejemplos:
      | # | valor      | opciones                           |
      | 1 | half-bet   | retirarse, igualar 17 o subir a 27 |
      | 2 | full-raise | retirarse o igualar 17             |

  @id:nobody-to-raise @all-in.no-opponent
  Esquema del escenario: Con todos los rivales all-in, no hay subida ni más apuestas
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 11 y 100
    Cuando la <calle inicial> trae K♦ 3♣
    Y el jugador 2 pone el bring-in
    Y el jugador 1 va all-in por 10
    Y el jugador 2 sube a 20
    Entonces eso se rechaza por la regla all-in.no-opponent
    Cuando el jugador 2 iguala
    Y la <calle siguiente> trae Q♠ 5♥
    Entonces la ronda de apuestas ha terminado
    Y el bote es de 22

    Ejemplos:
      | # | juego                | calle inicial | calle siguiente |
      | 1 | stud de siete cartas | tercera calle | cuarta calle    |
      | 2 | stud de cinco cartas | segunda calle | tercera calle   |

  @id:just-enough-to-call @all-in.table-stakes
  Escenario: Un jugador que tiene lo justo para igualar no puede subir
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 100, 11 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Entonces el jugador 2 solo puede retirarse o igualar 10
    Cuando el jugador 2 iguala
    Entonces el jugador 3 solo puede retirarse, igualar 10 o subir a 20
    Y los stacks quedan en 89, 0 y 94

  @id:exactly-half-reopens @all-in.reopening
  Escenario: Media apuesta exacta basta para reabrir las apuestas
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 100, 16 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 va all-in por 15
    Y el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse, igualar 15 o subir a 25

  @id:all-ins-make-a-full-raise @all-in.half-bet
  Escenario: Donde hace falta una subida entera para reabrir, dos all-in cortos pueden sumarla
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que la opción de la casa reopening es full-raise
    Y que el ante es 1
    Y que los stacks son 100, 16, 21 y 100
    Cuando la tercera calle trae K♦ 9♥ 8♣ 3♣
    Y el jugador 4 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 va all-in por 15
    Y el jugador 3 va all-in por 20
    Y el jugador 4 iguala
    Entonces el jugador 1 solo puede retirarse, igualar 20 o subir a 30

  @id:completion-always-reopens @all-in.half-bet
  Escenario: Completar un all-in pequeño reabre las apuestas, aunque añada menos de una apuesta entera
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que la opción de la casa reopening es full-raise
    Y que el ante es 1
    Y que los stacks son 10, 100 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 va all-in por 4
    Y el jugador 2 iguala
    Y el jugador 3 completa a 10
    Entonces el jugador 2 solo puede retirarse, igualar 10 o subir a 20
