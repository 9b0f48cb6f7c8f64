# language: es
# Generado a partir de features/en/17-pots.feature y de los catálogos. No lo edite.
Característica: Botes y botes secundarios

  @id:everyone-folds @pot.uncontested @pot.uncalled-bet
  Esquema del escenario: El último jugador que queda gana sin mostrar
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 se retira
    Y el jugador 3 se retira
    Entonces el jugador 1 recupera 5
    Y el jugador 1 gana 13
    Y los stacks quedan en 107, 99 y 94

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:bring-in-takes-the-antes @pot.uncontested @pot.uncalled-bet
  Esquema del escenario: Si nadie iguala, quien puso el bring-in se lleva los antes
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 se retira
    Y el jugador 2 se retira
    Entonces los stacks quedan en 99, 99 y 102

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:called-for-less @pot.uncalled-bet
  Esquema del escenario: Se devuelve la parte de una apuesta que queda sin cubrir cuando se iguala por menos
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 100 y 8
    Cuando la <calle inicial> trae K♦ 3♣
    Y el jugador 2 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 va all-in por 7
    Entonces el jugador 1 recupera 3
    Y el bote es de 16

    Ejemplos:
      | # | juego                | calle inicial |
      | 1 | stud de siete cartas | tercera calle |
      | 2 | stud de cinco cartas | segunda calle |

  @id:short-stack-wins-main-pot @pot.side-pots @pot.best-hand
  Escenario: Un ganador all-in se lleva el bote principal, y la siguiente mejor mano, el bote secundario
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que los stacks son 7, 100 y 100
    Y que el jugador 1 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y que el jugador 2 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y que el jugador 3 va a recibir 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 apuesta 8
    Y el jugador 3 iguala
    Y el jugador 1 va all-in por 4
    Entonces los botes son de 21 y 8
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 21, 8 y 0

  @id:five-card-side-pot @pot.side-pots @pot.uncontested
  Escenario: Quien saca a los demás del bote secundario apostando aún se enfrenta a la mano all-in
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que los stacks son 6, 100 y 100
    Y que el jugador 1 va a recibir J♥ 9♣ 7♦ 4♠ J♣
    Y que el jugador 2 va a recibir 8♠ K♦ Q♣ 6♥ 3♦
    Y que el jugador 3 va a recibir 10♥ 3♣ 5♦ 10♠ 2♣
    Cuando todos pasan o igualan hasta que se reparte la tercera calle
    Y el jugador 2 apuesta 10
    Y el jugador 3 iguala
    Y se reparte la cuarta calle
    Y el jugador 2 apuesta 20
    Y el jugador 3 se retira
    Entonces el jugador 2 recupera 20
    Y los botes son de 18 y 20
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 18, 20 y 0

  @id:three-pots @pot.side-pots @pot.uncalled-bet
  Escenario: Cada all-in de distinto tamaño delimita un bote
    Dado que se juega stud de siete cartas sin límite
    Y que el ante es 1
    Y que los stacks son 10, 25, 40 y 60
    Y que el jugador 1 va a recibir A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    Y que el jugador 2 va a recibir 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    Y que el jugador 3 va a recibir A♦ K♦ Q♥ 7♠ 5♠ 2♦ 4♣
    Y que el jugador 4 va a recibir 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    Cuando se reparte la tercera calle
    Y el jugador 4 va all-in por 59
    Y el jugador 1 iguala
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Entonces el jugador 4 recupera 20
    Y los botes son de 40, 45 y 30
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 40, 45, 0 y 30

  @id:side-pots-with-a-tie @pot.side-pots @pot.split
  Escenario: Dos manos all-in empatan solo por el bote principal
    Dado que se juega stud de siete cartas sin límite
    Y que el ante es 1
    Y que los stacks son 10, 10, 30 y 30
    Y que el jugador 1 va a recibir A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    Y que el jugador 2 va a recibir A♦ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    Y que el jugador 3 va a recibir 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    Y que el jugador 4 va a recibir 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    Cuando se reparte la tercera calle
    Y el jugador 4 va all-in por 29
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 20, 20, 40 y 0

  @id:no-pot-is-lost @pot.side-pots @pot.claimant
  Escenario: Los dos jugadores de un bote secundario no pueden abandonarlo ambos
    Dado que se juega stud de siete cartas sin límite
    Y que la opción de la casa muck es allowed
    Y que el ante es 1
    Y que los stacks son 10, 10, 100 y 100
    Y que el jugador 1 va a recibir A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    Y que el jugador 2 va a recibir A♦ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    Y que el jugador 3 va a recibir 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    Y que el jugador 4 va a recibir 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    Cuando se reparte la tercera calle
    Y el jugador 4 apuesta 29
    Y todos pasan o igualan hasta que se reparte la séptima calle
    Y el jugador 3 se retira
    Y el jugador 4 se retira
    Entonces eso se rechaza por la regla betting.round-ends
    Cuando el jugador 4 descarta sin mostrar
    Entonces eso se rechaza por la regla pot.claimant
    Cuando se muestran todas las manos
    Entonces los jugadores ganan 20, 20, 0 y 40

  @id:option-short-ante @ante.short
  Esquema del escenario: Qué puede ganar un jugador que no pudo pagar el ante entero
    Dado que se juega stud de siete cartas con apuestas de 20/40
    Y que la opción de la casa short-ante es <valor>
    Y que los stacks son 2, 100 y 100
    Y que el jugador 1 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y que el jugador 2 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y que el jugador 3 va a recibir 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | valor      | ganancias  |
      | 1 | matched    | 6, 26 y 0  |
      | 2 | every-ante | 12, 20 y 0 |

  @id:unmatched-ante @ante.short @pot.uncalled-bet
  Escenario: Si solo queda enfrente un ante incompleto, se devuelve el resto del ante
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el ante es 3
    Y que los stacks son 1 y 100
    Y que el jugador 1 va a recibir J♥ 9♣ 7♦ 4♠ J♣
    Y que el jugador 2 va a recibir 8♠ K♦ Q♣ 6♥ 3♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces el jugador 2 recupera 2
    Y los stacks quedan en 2 y 99

  @id:rake @pot.rake
  Esquema del escenario: La comisión se redondea hacia abajo y no supera su tope
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que la comisión es del <comisión>, hasta <tope>
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir J♥ 9♣ 7♦ 4♠ J♣
    Y que el jugador 2 va a recibir 8♠ K♦ Q♣ 6♥ 3♦
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 apuesta 20
    Y el jugador 1 iguala
    Y se muestran todas las manos
    Entonces la casa cobra <cobrado>
    Y el jugador 1 gana <ganado>

    Ejemplos:
      | # | comisión | tope | cobrado | ganado |
      | 1 | 5 %      | 10   | 2       | 50     |
      | 2 | 10 %     | 10   | 5       | 47     |
      | 3 | 10 %     | 3    | 3       | 49     |

  @id:no-rake-on-uncalled-bet @pot.rake @pot.uncalled-bet
  Escenario: Una apuesta no igualada no paga comisión
    Dado que se juega stud de siete cartas sin límite
    Y que el ante es 5
    Y que la comisión es del 10 %, hasta 20
    Y que el número de jugadores es 2, con 200 cada uno
    Cuando la tercera calle trae K♦ 3♣
    Y el jugador 2 pone el bring-in
    Y el jugador 1 sube a 150
    Y el jugador 2 se retira
    Entonces el jugador 1 recupera 140
    Y la casa cobra 3
    Y los stacks quedan en 212 y 185

  @id:rake-main-pot-first @pot.rake @pot.side-pots
  Escenario: La comisión se cobra primero del bote principal
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que la comisión es del 10 %, hasta 2
    Y que los stacks son 7, 100 y 100
    Y que el jugador 1 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y que el jugador 2 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y que el jugador 3 va a recibir 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 apuesta 8
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra 2
    Y los jugadores ganan 19, 8 y 0

  @id:unmatched-ante-goes-back @pot.uncalled-bet @ante.short
  Escenario: Se devuelve la parte de un ante que nadie pudo igualar
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que el ante es 3
    Y que los stacks son 1, 2 y 100
    Cuando se ponen los antes
    Entonces los botes son de 3, 2 y 1
    Cuando la tercera calle trae K♦ 9♥ 3♣
    Entonces el jugador 3 recupera 1
    Y los botes son de 3 y 2

  @id:rake-on-a-large-pot @pot.rake
  Escenario: La comisión de un bote grande también se redondea hacia abajo
    Dado que se juega stud de siete cartas sin límite
    Y que el ante es 10
    Y que la comisión es del 5 %, hasta 2.000
    Y que el número de jugadores es 2, con 10.009 cada uno
    Y que el jugador 1 va a recibir A♥ A♦ K♦ 9♣ 7♠ 4♥ 2♣
    Y que el jugador 2 va a recibir Q♥ Q♦ 3♣ 8♦ 6♠ J♥ 5♣
    Cuando se reparte la tercera calle
    Y el jugador 2 va all-in por 9.999
    Y el jugador 1 iguala
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra 1.000
    Y el jugador 1 gana 19.018
