# language: es
# Generado a partir de features/en/43-pot-limit.feature y de los catálogos. No lo edite.
Característica: Límite de bote

  Antecedentes:
    Dado que se juega stud de siete cartas con límite de bote
    Y que el ante es 5
    Y que el número de jugadores es 3, con 1.000 cada uno

  @id:whole-pot-limit-hand @ante.pot-limit @bring-in.pot-limit @betting.pot-limit @pot.best-hand
  Escenario: Una mano de límite de bote de principio a fin
    Dado que el jugador 1 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y que el jugador 2 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y que el jugador 3 va a recibir 10♥ 8♦ 3♣
    Cuando se ponen los antes
    Y se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 45
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y se reparte la cuarta calle
    Entonces el jugador 2 solo puede retirarse, pasar o apostar cualquier cantidad desde 10 hasta 115
    Cuando el jugador 2 apuesta 50
    Y el jugador 1 iguala
    Y se reparte la quinta calle
    Y el jugador 2 pasa
    Y el jugador 1 apuesta 215
    Y el jugador 2 iguala
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces el jugador 1 gana 645
    Y los stacks quedan en 1.330, 685 y 985

  @id:pot-limit-forced-bets @ante.pot-limit @bring-in.pot-limit
  Esquema del escenario: En límite de bote, el bring-in se deduce del ante
    Dado que el ante es <ante>
    Cuando se ponen los antes
    Entonces el ante es <ante> y el bring-in es <bring-in>

    Ejemplos:
      | # | ante | bring-in |
      | 1 | 1    | 2        |
      | 2 | 25   | 50       |

  @id:pot-limit-needs-an-ante @ante.pot-limit
  Escenario: Una partida con límite de bote debe tener ante
    Dado que el ante es 0
    Cuando se ponen los antes
    Entonces eso se rechaza por la regla ante.pot-limit

  @id:pot-limit-full-table @betting.pot-limit @betting.pot-limit-raise
  Escenario: La subida máxima es igualar y luego añadir todo el bote, incluido lo puesto para igualar
    Dado que el ante es 100
    Y que el bring-in es 150
    Y que el número de jugadores es 8, con 10.000 cada uno
    Cuando la tercera calle trae K♦ 9♥ 8♣ J♠ 6♦ Q♥ 10♣ 3♣
    Y el jugador 8 pone el bring-in
    Entonces el jugador 1 solo puede retirarse, igualar 150 o subir a cualquier cantidad desde 300 hasta 1.250
    Cuando el jugador 1 sube a 650
    Entonces el jugador 2 solo puede retirarse, igualar 650 o subir a cualquier cantidad desde 1.150 hasta 2.900
    Cuando el jugador 2 sube a 2.901
    Entonces eso se rechaza por la regla betting.pot-limit

  @id:pot-limit-opening @betting.pot-limit @bring-in.full-bet
  Escenario: En lugar del bring-in, un jugador puede abrir hasta por la suma de los antes
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Entonces el jugador 3 solo puede poner el bring-in de 10 o apostar cualquier cantidad desde 10 hasta 15
    Cuando el jugador 3 apuesta 16
    Entonces eso se rechaza por la regla betting.pot-limit
    Cuando el jugador 3 apuesta 15
    Entonces el jugador 1 solo puede retirarse, igualar 15 o subir a cualquier cantidad desde 30 hasta 60

  @id:pot-smaller-than-least-bet @betting.pot-limit
  Escenario: La apuesta mínima se permite aunque el bote sea menor
    Dado que el bring-in es 20
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Entonces el jugador 3 solo puede poner el bring-in de 20 o apostar 20
    Cuando el jugador 3 apuesta 20
    Entonces el jugador 1 solo puede retirarse, igualar 20 o subir a cualquier cantidad desde 40 hasta 75

  @id:pot-limit-bring-in-all-in @bring-in.all-in
  Escenario: Si la carta más baja puso su última ficha en el ante, el siguiente jugador puede abrir por la suma de los antes
    Dado que los stacks son 1.000, 1.000 y 5
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Entonces el jugador 1 solo puede retirarse, poner el bring-in de 10 o apostar cualquier cantidad desde 10 hasta 15

  @id:pot-limit-short-bring-in @bring-in.short
  Escenario: De un bring-in incompleto, solo cuentan en el bote las fichas que se pagaron
    Dado que los stacks son 1.000, 1.000 y 9
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 va all-in por 4
    Entonces el jugador 1 solo puede retirarse, igualar 10 o subir a cualquier cantidad desde 20 hasta 39

  @id:pot-limit-later-bet @betting.pot-limit
  Esquema del escenario: En una calle posterior, una apuesta no es menor que el bring-in ni mayor que el bote
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Entonces el bote es de 45
    Y el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 10 hasta 45
    Cuando el jugador 1 apuesta <importe>
    Entonces eso se rechaza por la regla betting.pot-limit

    Ejemplos:
      | # | importe |
      | 1 | 9       |
      | 2 | 46      |

  @id:pot-limit-raise-range @betting.pot-limit
  Esquema del escenario: Frente a una sola apuesta, se puede subir como máximo a tres veces esa apuesta más el bote anterior a ella
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta <apuesta>
    Entonces el jugador 2 solo puede <opciones>

    Ejemplos:
      | # | apuesta | opciones                                                              |
      | 1 | 10      | retirarse, igualar 10 o subir a cualquier cantidad desde 20 hasta 75  |
      | 2 | 20      | retirarse, igualar 20 o subir a cualquier cantidad desde 40 hasta 105 |
      | 3 | 45      | retirarse, igualar 45 o subir a cualquier cantidad desde 90 hasta 180 |

  @id:pot-limit-raise-too-large @betting.pot-limit
  Escenario: Una subida de exactamente el bote vale, y con una ficha más se rechaza
    Dado que el bring-in es 20
    Y que el número de jugadores es 4, con 1.000 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣ 2♠
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥ 4♦
    Entonces el bote es de 100
    Cuando el jugador 1 apuesta 50
    Y el jugador 2 sube a 251
    Entonces eso se rechaza por la regla betting.pot-limit
    Cuando el jugador 2 sube a 250
    Entonces el último envite fue una subida

  @id:pot-limit-counts-callers @betting.pot-limit
  Escenario: Cada jugador que ha igualado aumenta la subida máxima
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 20
    Y el jugador 2 iguala
    Entonces el jugador 3 solo puede retirarse, igualar 20 o subir a cualquier cantidad desde 40 hasta 125

  @id:pot-limit-chips-already-in @betting.pot-limit @betting.pot-limit-raise
  Escenario: Quien ya ha apostado solo cuenta en el bote lo que le falta para igualar
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 20
    Y el jugador 2 sube a 60
    Y el jugador 3 se retira
    Entonces el bote es de 125
    Y el jugador 1 solo puede retirarse, igualar 60 o subir a cualquier cantidad desde 100 hasta 225

  @id:pot-raised-three-times @betting.pot-limit @betting.pot-limit-raise
  Escenario: Tres jugadores suben el bote por turno, y el último es el que puso el bring-in
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Entonces el jugador 1 solo puede retirarse, igualar 10 o subir a cualquier cantidad desde 20 hasta 45
    Cuando el jugador 1 sube a 45
    Entonces el jugador 2 solo puede retirarse, igualar 45 o subir a cualquier cantidad desde 80 hasta 160
    Cuando el jugador 2 sube a 160
    Entonces el jugador 3 solo puede retirarse, igualar 160 o subir a cualquier cantidad desde 275 hasta 540

  @id:pot-limit-raise-too-small @betting.pot-limit-raise
  Escenario: En límite de bote, una subida debe añadir al menos tanto como añadió la anterior
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 19
    Entonces eso se rechaza por la regla betting.pot-limit-raise
    Cuando el jugador 1 sube a 30
    Y el jugador 2 sube a 49
    Entonces eso se rechaza por la regla betting.pot-limit-raise
    Cuando el jugador 2 sube a 50
    Entonces el último envite fue una subida

  @id:pot-limit-has-no-cap @betting.pot-limit-raise
  Escenario: El límite de bote no tiene tope
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 sube a 20
    Y el jugador 2 sube a 30
    Y el jugador 3 sube a 40
    Y el jugador 1 sube a 50
    Y el jugador 2 sube a 60
    Entonces el jugador 3 solo puede retirarse, igualar 60 o subir a cualquier cantidad desde 70 hasta 245

  @id:pot-limit-and-the-stack @betting.pot-limit
  Esquema del escenario: Lo máximo que puede apostar un jugador es el bote o su stack, lo que sea menor
    Dado que los stacks son <stacks>
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Entonces el jugador 1 solo puede <acciones>
    Cuando el jugador 1 apuesta <máximo>
    Entonces el último envite fue una apuesta

    Ejemplos:
      | # | máximo | stacks            | acciones                                                        |
      | 1 | 44     | 59, 1.000 y 1.000 | retirarse, pasar o apostar cualquier cantidad desde 10 hasta 44 |
      | 2 | 45     | 60, 1.000 y 1.000 | retirarse, pasar o apostar cualquier cantidad desde 10 hasta 45 |
      | 3 | 45     | 61, 1.000 y 1.000 | retirarse, pasar o apostar cualquier cantidad desde 10 hasta 45 |

  @id:pot-limit-counts-every-pot @betting.pot-limit
  Escenario: El bote principal y un bote secundario se cuentan juntos para la apuesta máxima
    Dado que los stacks son 1.000, 1.000 y 15
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y el jugador 3 va all-in por 10
    Y el jugador 1 sube a 30
    Y el jugador 2 iguala
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Entonces los botes son de 45 y 40
    Y el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 10 hasta 85
    Cuando el jugador 1 apuesta 86
    Entonces eso se rechaza por la regla betting.pot-limit

  @id:pot-limit-before-the-rake @betting.pot-limit
  Escenario: La comisión no reduce la apuesta máxima
    Dado que la comisión es del 10 %, hasta 4
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Entonces el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 10 hasta 45
    Cuando el jugador 1 apuesta 45
    Y el jugador 2 se retira
    Y el jugador 3 se retira
    Entonces la casa cobra 4

  @id:pot-rounded-up @betting.pot-rounding
  Esquema del escenario: Una mesa que cuenta el bote en unidades lo redondea hacia arriba para la apuesta máxima
    Dado que el bote se cuenta en unidades de 25
    Y que el bring-in es <bring-in>
    Y que el número de jugadores es 4, con 1.000 cada uno
    Cuando la tercera calle trae K♦ 9♥ 3♣ 2♠
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥ 4♦
    Entonces el bote es de <bote>
    Y el jugador 1 solo puede <acciones>
    Cuando el jugador 1 apuesta <máximo>
    Entonces el último envite fue una apuesta

    Ejemplos:
      | # | bring-in | bote | máximo | acciones                                                         |
      | 1 | 13       | 72   | 75     | retirarse, pasar o apostar cualquier cantidad desde 13 hasta 75  |
      | 2 | 14       | 76   | 100    | retirarse, pasar o apostar cualquier cantidad desde 14 hasta 100 |

  @id:round-pot-stays @betting.pot-limit
  Escenario: Un bote que ya es un número entero de unidades no se redondea
    Dado que el bote se cuenta en unidades de 15
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Entonces el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 10 hasta 45
    Cuando el jugador 1 apuesta 45
    Entonces el bote es de 90

  @id:pot-rounded-after-the-call @betting.pot-rounding
  Escenario: Lo que se pone para igualar se cuenta antes de redondear el bote, y no se redondea por sí solo
    Dado que el bote se cuenta en unidades de 25
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 20
    Entonces el jugador 2 solo puede retirarse, igualar 20 o subir a cualquier cantidad desde 40 hasta 120
    Cuando el jugador 2 sube a 120
    Entonces el bote es de 185

  @id:antes-rounded-up @betting.pot-rounding
  Escenario: Los antes también se redondean hacia arriba para quien abre con una apuesta en lugar del bring-in
    Dado que el bote se cuenta en unidades de 25
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Entonces el jugador 3 solo puede poner el bring-in de 10 o apostar cualquier cantidad desde 10 hasta 25
    Cuando el jugador 3 apuesta 25
    Entonces el bote es de 40

  @id:pot-limit-raise-over-short-all-in @all-in.pot-limit-reopening
  Escenario: En límite de bote, un all-in corto no se completa: se le suma una subida entera
    Dado que el ante es 20
    Y que los stacks son 1.000, 200 y 1.000
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 100
    Y el jugador 2 va all-in por 140
    Entonces el jugador 3 solo puede retirarse, igualar 140 o subir a cualquier cantidad desde 240 hasta 700

  @id:pot-limit-no-half-bet-rule @all-in.pot-limit-reopening
  Escenario: Un all-in que por poco no llega a una subida entera no reabre las apuestas en límite de bote
    Dado que los stacks son 1.000, 54 y 1.000
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 20
    Y el jugador 2 va all-in por 39
    Y el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse o igualar 39
    Cuando el jugador 1 sube a 59
    Entonces eso se rechaza por la regla all-in.pot-limit-reopening

  @id:pot-limit-full-all-in @betting.pot-limit-raise
  Escenario: Un all-in de exactamente una subida entera reabre las apuestas en límite de bote
    Dado que los stacks son 1.000, 55 y 1.000
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 20
    Y el jugador 2 va all-in por 40
    Y el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse, igualar 40 o subir a cualquier cantidad desde 60 hasta 205

  @id:pot-limit-reopened-for-one @all-in.pot-limit-reopening
  Escenario: Tras una subida y un all-in corto, quien apostó puede volver a subir, pero quien subió, no
    Dado que el ante es 20
    Y que los stacks son 2.000, 2.000 y 310
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 apuesta 100
    Y el jugador 2 sube a 200
    Y el jugador 3 va all-in por 250
    Entonces el jugador 1 solo puede retirarse, igualar 250 o subir a cualquier cantidad desde 350 hasta 1.130
    Cuando el jugador 1 iguala
    Entonces el jugador 2 solo puede retirarse o igualar 250

  @id:pot-limit-all-ins-add-up @all-in.pot-limit-reopening
  Esquema del escenario: En límite de bote, los all-in cortos reabren las apuestas cuando suman una subida entera
    Dado que los stacks son <stacks>
    Cuando la tercera calle trae K♦ 9♥ 3♣ 2♠
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥ 4♦
    Y el jugador 1 apuesta 20
    Y el jugador 2 va all-in por 30
    Y el jugador 3 va all-in por <all-in>
    Y el jugador 4 iguala
    Entonces el jugador 1 solo puede <opciones>

    Ejemplos:
      | # | all-in | opciones                                                              | stacks                |
      | 1 | 39     | retirarse o igualar 39                                                | 1.000, 45, 54 y 1.000 |
      | 2 | 40     | retirarse, igualar 40 o subir a cualquier cantidad desde 60 hasta 250 | 1.000, 45, 55 y 1.000 |

  @id:pot-limit-bet-for-less @all-in.pot-limit-reopening
  Escenario: Sobre un all-in menor que la apuesta mínima solo puede subir quien aún no ha actuado
    Dado que los stacks son 1.000, 21 y 1.000
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♠ 7♦ 5♥
    Y el jugador 1 pasa
    Y el jugador 2 va all-in por 6
    Entonces el jugador 3 solo puede retirarse, igualar 6 o subir a cualquier cantidad desde 16 hasta 63
    Cuando el jugador 3 iguala
    Entonces el jugador 1 solo puede retirarse o igualar 6

  @id:pot-limit-in-other-games @betting.pot-limit
  Esquema del escenario: Con límite de bote se apuesta igual en todos los juegos de stud
    Dado que se juega <juego> con límite de bote
    Cuando la <calle inicial> trae <cartas descubiertas>
    Y el jugador 3 pone el bring-in
    Entonces el jugador 1 solo puede retirarse, igualar 10 o subir a cualquier cantidad desde 20 hasta 45
    Cuando todos pasan o igualan hasta el final de la ronda
    Y la <calle siguiente> trae 4♠ 7♦ 5♥
    Entonces el jugador 1 solo puede retirarse, pasar o apostar cualquier cantidad desde 10 hasta 45
    Cuando el jugador 1 apuesta 30
    Entonces el jugador 2 solo puede retirarse, igualar 30 o subir a cualquier cantidad desde 60 hasta 135

    Ejemplos:
      | # | juego                | calle inicial | cartas descubiertas | calle siguiente |
      | 1 | stud de cinco cartas | segunda calle | K♦ 9♥ 3♣            | tercera calle   |
      | 2 | razz                 | tercera calle | 3♣ 9♥ K♦            | cuarta calle    |
      | 3 | stud ocho o mejor    | tercera calle | K♦ 9♥ 3♣            | cuarta calle    |
