# language: es
# Generado a partir de features/en/42-spread-limit.feature y de los catálogos. No lo edite.
Característica: Límite variable

  Antecedentes:
    Dado que se juega stud de siete cartas con límite variable de 2 a 10
    Y que el número de jugadores es 3, con 100 cada uno

  @id:whole-spread-limit-hand @table.spread @bring-in.spread-limit @betting.spread-limit @pot.best-hand
  Escenario: Una mano de límite variable de principio a fin
    Dado que se juega stud de siete cartas con límite variable de 1 a 5
    Y que el jugador 1 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y que el jugador 2 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y que el jugador 3 va a recibir 10♥ 8♦ 3♣ 5♦
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 3
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y se reparte la cuarta calle
    Y el jugador 2 apuesta 2
    Y el jugador 3 se retira
    Y el jugador 1 sube a 7
    Y el jugador 2 iguala
    Y se reparte la quinta calle
    Y el jugador 2 pasa
    Y el jugador 1 apuesta 5
    Y el jugador 2 iguala
    Y se reparte la sexta calle
    Y el jugador 2 pasa
    Y el jugador 1 pasa
    Y se reparte la séptima calle
    Y el jugador 2 apuesta 1
    Y el jugador 1 iguala
    Y se muestran todas las manos
    Entonces el jugador 1 gana 35
    Y los stacks quedan en 119, 84 y 97

  @id:spread-forced-bets @table.spread @bring-in.spread-limit
  Esquema del escenario: Salvo que la mesa anuncie otra cosa, no hay ante y el bring-in es la apuesta mínima
    Dado que se juega <juego> con límite variable de <mínimo> a <máximo>
    Cuando se ponen los antes
    Entonces el ante es 0 y el bring-in es <mínimo>
    Y el bote es de 0

    Ejemplos:
      | # | juego                | mínimo | máximo |
      | 1 | stud de siete cartas | 1      | 5      |
      | 2 | stud de cinco cartas | 10     | 20     |
      | 3 | razz                 | 2      | 10     |
      | 4 | stud ocho o mejor    | 5      | 5      |

  @id:spread-posted-ante @table.spread @ante.everyone
  Escenario: Una mesa de límite variable puede anunciar un ante y un bring-in menor
    Dado que el ante es 1
    Y que el bring-in es 1
    Cuando se ponen los antes
    Entonces el ante es 1 y el bring-in es 1
    Y el bote es de 3

  @id:spread-in-order @table.spread
  Esquema del escenario: Un rango empieza por encima de cero, y su máximo no es menor que su mínimo
    Dado que se juega stud de siete cartas con límite variable de <mínimo> a <máximo>
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla table.spread

    Ejemplos:
      | # | mínimo | máximo |
      | 1 | 5      | 4      |
      | 2 | 0      | 5      |

  @id:spread-bring-in-too-large @bring-in.spread-limit
  Escenario: El bring-in no puede superar el máximo del rango
    Dado que el bring-in es 11
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla bring-in.spread-limit

  @id:spread-bring-in-is-a-bet @bring-in.spread-limit
  Esquema del escenario: Un bring-in dentro del rango es la primera apuesta, y superarlo es una subida
    Dado que el bring-in es <bring-in>
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Entonces el jugador 1 solo puede <opciones>

    Ejemplos:
      | # | bring-in | opciones                                                           |
      | 1 | 2        | retirarse, igualar 2 o subir a cualquier cantidad desde 4 hasta 12 |
      | 2 | 3        | retirarse, igualar 3 o subir a cualquier cantidad desde 6 hasta 13 |
      | 3 | 10       | retirarse, igualar 10 o subir a 20                                 |

  @id:spread-bring-in-completed @bring-in.spread-limit
  Esquema del escenario: Un bring-in por debajo del rango se completa hasta cualquier importe dentro del rango
    Dado que el bring-in es 1
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Entonces el jugador 1 solo puede retirarse, igualar 1 o completar a cualquier cantidad desde 2 hasta 10
    Cuando el jugador 1 completa a <importe>
    Entonces el último envite fue una acción de completar
    Y el jugador 2 solo puede <opciones>

    Ejemplos:
      | # | importe | opciones                                                            |
      | 1 | 2       | retirarse, igualar 2 o subir a cualquier cantidad desde 4 hasta 12  |
      | 2 | 7       | retirarse, igualar 7 o subir a cualquier cantidad desde 14 hasta 17 |
      | 3 | 10      | retirarse, igualar 10 o subir a 20                                  |

  @id:spread-completion-reopens @bring-in.spread-limit
  Escenario: Aunque se complete al mínimo, quienes pagaron el bring-in pueden subir
    Dado que el bring-in es 1
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 iguala
    Y el jugador 2 completa a 2
    Entonces el jugador 3 solo puede retirarse, igualar 2 o subir a cualquier cantidad desde 4 hasta 12
    Cuando el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse, igualar 2 o subir a cualquier cantidad desde 4 hasta 12

  @id:spread-completion-out-of-range @betting.spread-limit
  Esquema del escenario: El importe al que se completa debe estar dentro del rango
    Dado que se juega stud de siete cartas con límite variable de 4 a 10
    Y que el bring-in es 2
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a <importe>
    Entonces eso se rechaza por la regla betting.spread-limit

    Ejemplos:
      | # | importe |
      | 1 | 3       |
      | 2 | 11      |

  @id:spread-opens-for-more @bring-in.full-bet
  Esquema del escenario: Quien debe poner el bring-in puede abrir con más, hasta el máximo del rango
    Dado que el bring-in es <bring-in>
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Entonces el jugador 3 solo puede <opciones>
    Cuando el jugador 3 apuesta 6
    Entonces el jugador 1 solo puede retirarse, igualar 6 o subir a cualquier cantidad desde 12 hasta 16

    Ejemplos:
      | # | bring-in | opciones                                                                 |
      | 1 | 2        | poner el bring-in de 2 o apostar cualquier cantidad desde 2 hasta 10     |
      | 2 | 4        | poner el bring-in de 4 o apostar cualquier cantidad desde 4 hasta 10     |
      | 3 | 1        | poner el bring-in de 1 o completar a cualquier cantidad desde 2 hasta 10 |

  @id:spread-all-in-over-bring-in @all-in.spread-reopening
  Escenario: Un all-in por encima del bring-in pero por debajo del rango sigue sin ser una apuesta
    Dado que se juega stud de siete cartas con límite variable de 4 a 10
    Y que el bring-in es 1
    Y que los stacks son 3, 100 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 3
    Entonces el jugador 2 solo puede retirarse, igualar 3 o completar a cualquier cantidad desde 4 hasta 10
    Cuando el jugador 2 iguala
    Entonces el jugador 3 solo puede retirarse o igualar 3

  @id:spread-bring-in-only-called @bring-in.no-option
  Escenario: En límite variable, si el bring-in solo se iguala, quien lo puso no tiene turno para subir
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 iguala
    Y el jugador 2 iguala
    Entonces la ronda de apuestas ha terminado
    Y el bote es de 6

  @id:spread-nobody-calls @pot.uncalled-bet
  Escenario: Sin ante, un bring-in que nadie iguala no gana nada
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 se retira
    Y el jugador 2 se retira
    Entonces el jugador 3 recupera 2
    Y los stacks quedan en 100, 100 y 100

  @id:spread-on-every-street @betting.spread-limit
  Esquema del escenario: El rango es el mismo en todas las calles, haya o no una pareja a la vista
    Dado que el reglamento es roberts
    Y que el jugador 1 va a recibir 2♠ 6♥ K♦ K♠ 7♣ 4♥ 2♦
    Y que el jugador 2 va a recibir 6♦ 6♣ 9♥ 8♥ A♥ 5♥ J♥
    Y que el jugador 3 va a recibir 10♣ J♠ 3♣ 5♦ 8♠ Q♦ 9♣
    Cuando todos pasan o igualan hasta que se reparte la <calle>
    Entonces el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 2 hasta 10
    Cuando el jugador 1 apuesta 7
    Entonces el último envite fue una apuesta

    Ejemplos:
      | # | calle         |
      | 1 | cuarta calle  |
      | 2 | quinta calle  |
      | 3 | séptima calle |

  @id:spread-bet-out-of-range @betting.spread-limit
  Esquema del escenario: Se rechaza una apuesta fuera del rango
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta <importe>
    Entonces eso se rechaza por la regla betting.spread-limit

    Ejemplos:
      | # | importe |
      | 1 | 1       |
      | 2 | 11      |

  @id:spread-raise-range @betting.spread-limit
  Esquema del escenario: Una subida añade al menos la apuesta y, como mucho, el máximo del rango
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta <apuesta>
    Entonces el jugador 2 solo puede <opciones>

    Ejemplos:
      | # | apuesta | opciones                                                            |
      | 1 | 2       | retirarse, igualar 2 o subir a cualquier cantidad desde 4 hasta 12  |
      | 2 | 9       | retirarse, igualar 9 o subir a cualquier cantidad desde 18 hasta 19 |
      | 3 | 10      | retirarse, igualar 10 o subir a 20                                  |

  @id:spread-second-raise @betting.spread-raise @betting.spread-limit
  Escenario: Una segunda subida debe añadir al menos tanto como añadió la primera
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 3
    Y el jugador 2 sube a 10
    Y el jugador 3 sube a 16
    Entonces eso se rechaza por la regla betting.spread-raise
    Cuando el jugador 3 sube a 21
    Entonces eso se rechaza por la regla betting.spread-limit
    Y el jugador 3 solo puede retirarse, igualar 10 o subir a cualquier cantidad desde 17 hasta 20

  @id:spread-starts-afresh @betting.spread-raise
  Escenario: Una subida grande no eleva la apuesta mínima de la ronda siguiente
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 12
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Entonces el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 2 hasta 10

  @id:spread-cap @betting.cap
  Escenario: El límite variable tiene tope, y un bring-in dentro del rango cuenta para él
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 4
    Y el jugador 2 sube a 7
    Y el jugador 3 sube a 12
    Entonces el jugador 1 solo puede retirarse o igualar 12
    Cuando el jugador 1 sube a 20
    Entonces eso se rechaza por la regla betting.cap

  @id:spread-cap-after-completion @betting.cap
  Esquema del escenario: Un bring-in por debajo del rango no cuenta para el tope
    Dado que el reglamento es <reglamento>
    Y que el bring-in es 1
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 2
    Y el jugador 2 sube a 4
    Y el jugador 3 sube a 6
    Y el jugador 1 sube a 8
    Entonces el jugador 2 solo puede <opciones>

    Ejemplos:
      | # | reglamento     | opciones                                                            |
      | 1 | as-written     | retirarse o igualar 8                                               |
      | 2 | wsop-live-2024 | retirarse, igualar 8 o subir a cualquier cantidad desde 10 hasta 18 |

  @id:spread-heads-up @betting.heads-up
  Esquema del escenario: La regla del tope con dos jugadores rige también en límite variable
    Dado que la opción de la casa heads-up-cap es <valor>
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 4
    Y el jugador 2 se retira
    Y el jugador 3 sube a 6
    Y el jugador 1 sube a 8
    Entonces el jugador 3 solo puede <opciones>

    Ejemplos:
      | # | valor             | opciones                                                            |
      | 1 | stays             | retirarse o igualar 8                                               |
      | 2 | lifted-before-cap | retirarse, igualar 8 o subir a cualquier cantidad desde 10 hasta 18 |
      | 3 | lifted-from-start | retirarse o igualar 8                                               |

  @id:spread-capped-streets @betting.capped-streets
  Escenario: La casa puede aplicar el tope del límite variable solo en la última calle
    Dado que la opción de la casa capped-streets es last
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 4
    Y el jugador 2 sube a 6
    Y el jugador 3 sube a 8
    Entonces el jugador 1 solo puede retirarse, igualar 8 o subir a cualquier cantidad desde 10 hasta 18

  @id:spread-short-stack @all-in.table-stakes
  Esquema del escenario: Un stack corto solo puede subir lo que tiene, aunque sea menos que una subida entera
    Dado que los stacks son <stacks>
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 6
    Entonces el jugador 2 solo puede <opciones>
    Cuando el jugador 2 sube a 16
    Entonces eso se rechaza por la regla all-in.table-stakes

    Ejemplos:
      | # | opciones                                                            | stacks        |
      | 1 | retirarse, igualar 6 o subir a cualquier cantidad desde 12 hasta 15 | 100, 17 y 100 |
      | 2 | retirarse, igualar 6 o subir a 9                                    | 100, 11 y 100 |

  @id:spread-raise-over-short-all-in @all-in.spread-reopening
  Escenario: Una subida se suma a un all-in corto
    Dado que los stacks son 100, 11 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 6
    Y el jugador 2 va all-in por 9
    Entonces el último envite fue un all-in corto
    Y el jugador 3 solo puede retirarse, igualar 9 o subir a cualquier cantidad desde 15 hasta 19

  @id:spread-no-half-bet-rule @all-in.spread-reopening
  Escenario: Un all-in que por poco no llega a una subida entera no reabre las apuestas en límite variable
    Dado que los stacks son 100, 13 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 6
    Y el jugador 2 va all-in por 11
    Y el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse o igualar 11
    Cuando el jugador 1 sube a 17
    Entonces eso se rechaza por la regla all-in.spread-reopening

  @id:spread-full-all-in @betting.spread-raise
  Escenario: Un all-in de exactamente una subida entera reabre las apuestas en límite variable
    Dado que los stacks son 100, 14 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 6
    Y el jugador 2 va all-in por 12
    Y el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse, igualar 12 o subir a cualquier cantidad desde 18 hasta 22

  @id:spread-all-ins-add-up @all-in.spread-reopening
  Esquema del escenario: Dos all-in cortos reabren las apuestas si juntos suman una subida entera
    Dado que los stacks son <stacks>
    Cuando la tercera calle trae K♦ 9♥ 3♣ 2♠
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥ 4♦
    Y el jugador 1 apuesta 6
    Y el jugador 2 va all-in por 9
    Y el jugador 3 va all-in por <all-in>
    Y el jugador 4 iguala
    Entonces el jugador 1 solo puede <opciones>

    Ejemplos:
      | # | all-in | opciones                                                             | stacks            |
      | 1 | 11     | retirarse o igualar 11                                               | 100, 11, 13 y 100 |
      | 2 | 12     | retirarse, igualar 12 o subir a cualquier cantidad desde 18 hasta 22 | 100, 11, 14 y 100 |

  @id:spread-all-in-below-least @all-in.spread-reopening
  Esquema del escenario: Un all-in menor que la apuesta mínima se puede completar hasta cualquier importe dentro del rango
    Dado que se juega stud de siete cartas con límite variable de 4 a 10
    Y que los stacks son 7, 100 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 va all-in por 3
    Entonces el jugador 2 solo puede retirarse, igualar 3 o completar a cualquier cantidad desde 4 hasta 10
    Cuando el jugador 2 completa a <importe>
    Entonces el último envite fue una acción de completar
    Y el jugador 3 solo puede <opciones>

    Ejemplos:
      | # | importe | opciones                                                           |
      | 1 | 4       | retirarse, igualar 4 o subir a cualquier cantidad desde 8 hasta 14 |
      | 2 | 10      | retirarse, igualar 10 o subir a 20                                 |

  @id:spread-checker-faces-all-in @all-in.spread-reopening
  Escenario: Quien ha pasado no puede subir sobre un all-in menor que la apuesta mínima
    Dado que se juega stud de siete cartas con límite variable de 4 a 10
    Y que los stacks son 100, 7 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 pasa
    Y el jugador 2 va all-in por 3
    Y el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse o igualar 3

  @id:spread-completed-all-in-reopens @all-in.spread-reopening
  Escenario: Completar un all-in corto reabre las apuestas para quien lo había igualado
    Dado que se juega stud de siete cartas con límite variable de 4 a 10
    Y que los stacks son 7, 100 y 100
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 va all-in por 3
    Y el jugador 2 iguala
    Y el jugador 3 completa a 4
    Entonces el jugador 2 solo puede retirarse, igualar 4 o subir a cualquier cantidad desde 8 hasta 14

  @id:spread-short-all-in-and-cap @all-in.spread-reopening @betting.cap
  Escenario: Un all-in corto no cuenta para el tope en límite variable
    Dado que los stacks son 100, 100, 17 y 100
    Y que la opción de la casa heads-up-cap es stays
    Cuando la tercera calle trae K♦ 9♥ 3♣ 2♠
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥ 4♦
    Y el jugador 1 apuesta 4
    Y el jugador 2 sube a 10
    Y el jugador 3 va all-in por 15
    Y el jugador 4 sube a 21
    Y el jugador 1 sube a 27
    Entonces el jugador 2 solo puede retirarse o igualar 27

  @id:spread-short-bring-in @bring-in.short
  Escenario: En límite variable, un bring-in incompleto no cambia ni lo que hay que igualar ni la subida
    Dado que los stacks son 100, 100 y 1
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 va all-in por 1
    Entonces el jugador 1 solo puede retirarse, igualar 2 o subir a cualquier cantidad desde 4 hasta 12

  @id:spread-in-other-games @betting.spread-limit
  Esquema del escenario: Con límite variable se apuesta igual en todos los juegos de stud
    Dado que se juega <juego> con límite variable de 1 a 5
    Cuando la <calle inicial> trae <cartas descubiertas>
    Y el jugador 3 pone el bring-in
    Entonces el jugador 1 solo puede retirarse, igualar 1 o subir a cualquier cantidad desde 2 hasta 6
    Cuando todos pasan o igualan hasta el final de la ronda
    Y la <calle siguiente> trae 4♠ 7♦ 5♥
    Entonces el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 1 hasta 5
    Cuando el jugador 1 apuesta 3
    Entonces el jugador 2 solo puede retirarse, igualar 3 o subir a cualquier cantidad desde 6 hasta 8

    Ejemplos:
      | # | juego                | calle inicial | cartas descubiertas | calle siguiente |
      | 1 | stud de cinco cartas | segunda calle | K♦ 9♥ 3♣            | tercera calle   |
      | 2 | razz                 | tercera calle | 3♣ 9♥ K♦            | cuarta calle    |
      | 3 | stud ocho o mejor    | tercera calle | K♦ 9♥ 3♣            | cuarta calle    |
