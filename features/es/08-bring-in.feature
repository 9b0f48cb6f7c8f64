# language: es
# Generado a partir de features/en/08-bring-in.feature y de los catálogos. No lo edite.
Característica: El bring-in

  @id:lowest-upcard @bring-in.lowest-card
  Esquema del escenario: La carta descubierta más baja pone el bring-in
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 4, con 100 cada uno
    Cuando la <calle inicial> trae <cartas descubiertas>
    Entonces el jugador <asiento> debe poner el bring-in

    Ejemplos:
      | # | juego                | calle inicial | cartas descubiertas | asiento |
      | 1 | stud de siete cartas | tercera calle | K♦ 9♥ 3♣ J♠         | 3       |
      | 2 | stud de siete cartas | tercera calle | 2♠ 3♣ 4♣ 5♣         | 1       |
      | 3 | stud de siete cartas | tercera calle | A♣ K♦ Q♥ J♠         | 4       |
      | 4 | stud de cinco cartas | segunda calle | 10♦ 4♠ 8♣ Q♥        | 2       |
      | 5 | stud de cinco cartas | segunda calle | A♣ A♦ K♠ A♥         | 3       |

  @id:lowest-suit @bring-in.suit-order
  Esquema del escenario: Entre cartas bajas iguales, pone el bring-in el palo más bajo
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 4, con 100 cada uno
    Cuando la <calle inicial> trae <cartas descubiertas>
    Entonces el jugador <asiento> debe poner el bring-in

    Ejemplos:
      | # | juego                | calle inicial | cartas descubiertas | asiento |
      | 1 | stud de siete cartas | tercera calle | 4♠ 4♥ K♦ 9♣         | 2       |
      | 2 | stud de siete cartas | tercera calle | 4♦ 4♥ K♦ 9♣         | 1       |
      | 3 | stud de siete cartas | tercera calle | 4♦ K♦ 4♣ 9♣         | 3       |
      | 4 | stud de siete cartas | tercera calle | 2♠ 2♥ 2♦ 2♣         | 4       |
      | 5 | stud de cinco cartas | segunda calle | 7♥ 7♠ Q♣ A♦         | 1       |
      | 6 | stud de cinco cartas | segunda calle | J♣ 5♥ 5♦ 5♠         | 3       |
      | 7 | stud de cinco cartas | segunda calle | 2♦ 2♣ 3♣ A♣         | 2       |

  @id:down-cards-do-not-bring-in @bring-in.lowest-card
  Escenario: Una carta baja que está boca abajo no cuenta
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir 2♣ 2♦ K♥
    Y que el jugador 2 va a recibir A♠ A♥ 9♠
    Cuando se reparte la tercera calle
    Entonces el jugador 2 debe poner el bring-in

  @id:only-the-low-card-opens @bring-in.lowest-card
  Esquema del escenario: Nadie actúa antes que la carta más baja
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 1 pone el bring-in
    Entonces eso se rechaza por la regla bring-in.lowest-card
    Y el jugador 3 debe poner el bring-in

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:low-card-cannot-decline @bring-in.forced
  Esquema del escenario: La carta más baja no puede retirarse ni pasar
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 se retira
    Entonces eso se rechaza por la regla bring-in.forced
    Cuando el jugador 3 pasa
    Entonces eso se rechaza por la regla bring-in.forced

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:seven-card-opens-full @bring-in.full-bet
  Escenario: La carta más baja abre con una apuesta entera
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Entonces el jugador 3 solo puede poner el bring-in de 2 o completar a 4
    Cuando el jugador 3 completa a 4
    Entonces el jugador 1 solo puede retirarse, igualar 4 o subir a 8

  @id:five-card-exact-bring-in @bring-in.full-bet
  Escenario: La carta más baja solo puede poner el bring-in
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la segunda calle trae K♦ 9♥ 3♣
    Y el jugador 3 completa a 10
    Entonces eso se rechaza por la regla bring-in.full-bet
    Y el jugador 3 solo puede poner el bring-in de 5

  @id:option-bring-in-may-open-full @bring-in.lowest-card
  Esquema del escenario: La casa decide si la carta más baja puede abrir con una apuesta entera
    Dado que se juega <juego> con apuestas de 10/20
    Y que la opción de la casa bring-in-may-open-full es <valor>
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Entonces el jugador 3 solo puede <opciones>

    Ejemplos:
      | # | juego                | calle inicial | valor | opciones                                |
      | 1 | stud de siete cartas | tercera calle | false | poner el bring-in de 5                  |
      | 2 | stud de cinco cartas | segunda calle | true  | poner el bring-in de 5 o completar a 10 |

  @id:completion-is-one-small-bet @bring-in.completion
  Esquema del escenario: Completar deja el total en una apuesta pequeña, que no se suma al bring-in
    Dado que se juega <juego> con apuestas de 4/8
    Y que el ante es 1
    Y que el bring-in es 2
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Entonces el jugador 1 solo puede retirarse, igualar 2 o completar a 4
    Cuando el jugador 1 sube a 6
    Entonces eso se rechaza por la regla bring-in.completion
    Cuando el jugador 1 completa a 4
    Entonces el jugador 2 solo puede retirarse, igualar 4 o subir a 8

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:bring-in-has-no-option @bring-in.no-option @betting.round-ends
  Esquema del escenario: Si todos se limitan a igualar, quien puso el bring-in no vuelve a actuar
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 iguala
    Y el jugador 2 iguala
    Entonces la ronda de apuestas ha terminado
    Y el bote es de 18

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:bring-in-answers-completion @bring-in.completion
  Esquema del escenario: Después de que alguien complete, quienes pagaron el bring-in pueden subir
    Dado que se juega <juego> con apuestas de 4/8
    Y que el ante es 1
    Y que el bring-in es 3
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 iguala
    Y el jugador 2 completa a 4
    Entonces el jugador 3 solo puede retirarse, igualar 4 o subir a 8
    Cuando el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse, igualar 4 o subir a 8

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:bring-in-of-a-whole-bet @bring-in.forced @bring-in.amount
  Escenario: Un bring-in igual a la apuesta pequeña no deja nada que completar
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el bring-in es 4
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Entonces el jugador 1 solo puede retirarse, igualar 4 o subir a 8

  @id:short-bring-in @bring-in.short
  Esquema del escenario: Un bring-in incompleto no rebaja el precio para los demás
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el bring-in es 5
    Y que los stacks son 100, 100 y 3
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 va all-in por 2
    Entonces el jugador 1 solo puede retirarse, igualar 5 o completar a 10
    Cuando el jugador 1 iguala
    Y el jugador 2 iguala
    Entonces los botes son de 9 y 6

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:low-card-all-in @bring-in.all-in
  Esquema del escenario: Si la carta más baja se queda sin fichas tras el ante, la apertura pasa a su izquierda
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 100, 100, 1 y 100
    Cuando la <calle inicial> trae 4♦ 9♥ 3♣ K♠
    Entonces el jugador 4 solo puede retirarse, poner el bring-in de 5 o completar a 10
    Cuando el jugador 4 se retira
    Entonces el jugador 1 solo puede retirarse, poner el bring-in de 5 o completar a 10
    Cuando el jugador 1 pasa
    Entonces eso se rechaza por la regla bring-in.all-in

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |
