# language: es
# Generado a partir de features/en/34-razz-showdown.feature y de los catálogos. No lo edite.
Característica: El showdown en el razz

  Antecedentes:
    Dado que se juega razz con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno

  @id:whole-razz-hand @ante.everyone @bring-in.highest-card @opening.lowest-board @showdown.first @pot.lowest-hand
  Escenario: Una mano de razz de principio a fin
    Dado que el jugador 1 va a recibir A♥ 4♦ 6♣ 2♠ J♦ 7♥ K♣
    Y que el jugador 2 va a recibir 3♣ 5♥ 8♦ A♠ 4♠ 8♣ 6♦
    Y que el jugador 3 va a recibir 2♦ 9♣ K♠ Q♥
    Cuando se ponen los antes
    Y se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 4
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y se reparte la cuarta calle
    Y el jugador 1 apuesta 4
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y se reparte la quinta calle
    Y el jugador 2 apuesta 8
    Y el jugador 1 iguala
    Y se reparte la sexta calle
    Y el jugador 1 apuesta 8
    Y el jugador 2 iguala
    Y se reparte la séptima calle
    Y el jugador 1 apuesta 8
    Y el jugador 2 sube a 16
    Y el jugador 1 iguala
    Y el jugador 2 muestra sus cartas
    Y el jugador 1 muestra sus cartas
    Entonces el jugador 2 gana 87
    Y los stacks quedan en 59, 146 y 95

  @id:whole-razz-hand-two-eights @bring-in.highest-suit @opening.lowest-board @showdown.checked-round @pot.lowest-hand
  Escenario: Una mano de razz de principio a fin, en la que la segunda carta decide entre dos bajas al ocho
    Dado que el jugador 1 va a recibir A♦ 2♠ 3♥ 7♣ 8♦ K♥ 7♦
    Y que el jugador 2 va a recibir 4♠ 5♥ Q♠ 6♦ 3♣ 8♣ J♥
    Y que el jugador 3 va a recibir 9♦ 10♣ Q♦
    Cuando se ponen los antes
    Y se reparte la tercera calle
    Y el jugador 2 pone el bring-in
    Y el jugador 3 se retira
    Y el jugador 1 completa a 4
    Y el jugador 2 iguala
    Y se reparte la cuarta calle
    Y el jugador 1 apuesta 4
    Y el jugador 2 iguala
    Y se reparte la quinta calle
    Y el jugador 1 apuesta 8
    Y el jugador 2 iguala
    Y se reparte la sexta calle
    Y el jugador 2 apuesta 8
    Y el jugador 1 iguala
    Y se reparte la séptima calle
    Y el jugador 2 pasa
    Y el jugador 1 pasa
    Y el jugador 2 muestra sus cartas
    Y el jugador 1 muestra sus cartas
    Entonces el jugador 2 gana 51
    Y los stacks quedan en 75, 126 y 99

  @id:razz-won-on-the-board @bring-in.highest-card @pot.uncontested @pot.uncalled-bet
  Escenario: Un juego a la vista bajo apuesta, los demás se retiran y sus cartas tapadas nunca se ven
    Dado que el jugador 1 va a recibir K♥ K♣ 4♦ 2♠
    Y que el jugador 2 va a recibir A♣ 3♥ 6♠ 6♦
    Y que el jugador 3 va a recibir 5♣ 7♥ J♦ Q♣
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 iguala
    Y el jugador 2 iguala
    Y se reparte la cuarta calle
    Y el jugador 1 apuesta 4
    Y el jugador 2 se retira
    Y el jugador 3 se retira
    Entonces el jugador 1 recupera 4
    Y los stacks quedan en 106, 97 y 97

  @id:razz-lowest-hand-wins @pot.lowest-hand
  Esquema del escenario: La mano más baja gana todo el bote, por alta que sea
    Dado que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir <primera>
    Y que el jugador 2 va a recibir <segunda>
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | primera               | segunda              | ganancias |
      | 1 | A♥ 2♥ 3♥ 4♥ 5♥ K♣ K♦  | A♣ 2♦ 3♠ 4♣ 6♦ Q♠ J♣ | 6 y 0     |
      | 2 | 10♥ 4♦ 3♣ 2♠ A♥ K♣ Q♦ | 9♣ 8♦ 7♠ 6♣ 4♥ K♠ Q♣ | 0 y 6     |
      | 3 | K♥ Q♦ J♣ 10♠ 8♥ K♣ Q♠ | A♣ A♦ 2♠ 2♣ 3♦ 3♠ 4♣ | 6 y 0     |
      | 4 | 2♥ 2♦ 3♣ 3♠ 4♥ 4♣ 5♦  | A♣ A♦ K♠ K♣ Q♦ Q♠ J♣ | 0 y 6     |
      | 5 | K♥ K♦ K♣ K♠ Q♥ J♣ 10♦ | A♣ A♦ A♠ 2♣ 2♦ 3♠ 3♣ | 6 y 0     |

  @id:razz-split @pot.split
  Escenario: Las bajas iguales se dividen el bote, y una sexta carta no deshace el empate
    Dado que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ 8♦ 9♠
    Y que el jugador 2 va a recibir A♦ 3♥ 4♣ 6♦ 7♠ K♥ Q♣
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 3 y 3

  @id:razz-mucked-winner @showdown.muck @pot.lowest-hand
  Escenario: La mano más baja no gana nada si se descarta sin mostrar
    Dado que el jugador 1 va a recibir K♥ Q♦ 2♣ 4♦ 5♥ 9♠ 8♣
    Y que el jugador 2 va a recibir A♣ 2♦ 3♥ K♠ Q♣ 4♠ 6♦
    Y que el jugador 3 va a recibir 7♣ 6♥ J♦ 10♣ 3♠ A♦ 5♠
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 1 muestra sus cartas
    Y el jugador 2 descarta sin mostrar
    Y el jugador 3 muestra sus cartas
    Entonces los jugadores ganan 0, 0 y 9

  @id:razz-side-pot @pot.side-pots @pot.lowest-hand
  Escenario: La mano más baja está all-in, y la siguiente más baja gana el bote secundario
    Dado que los stacks son 3, 100 y 100
    Y que el jugador 1 va a recibir A♣ 2♦ 3♥ 4♠ 6♦ K♠ Q♣
    Y que el jugador 2 va a recibir 2♣ 4♦ 5♥ 9♠ 8♣ K♥ Q♦
    Y que el jugador 3 va a recibir 7♣ 6♥ J♦ 10♣ 3♠ A♦ 5♠
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 2
    Y el jugador 2 completa a 4
    Y el jugador 3 iguala
    Entonces los botes son de 9 y 4
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 9, 0 y 4

  @id:razz-no-betting-at-all @showdown.checked-round
  Escenario: Si los all-in en el ante no dejan apuestas por hacer, muestra primero el juego a la vista más bajo
    Dado que los stacks son 1, 1 y 1
    Y que el jugador 1 va a recibir A♣ 2♦ 3♥ K♠ Q♣ 4♠ 6♦
    Y que el jugador 2 va a recibir K♥ Q♦ 2♣ 4♦ 5♥ 9♠ 8♣
    Y que el jugador 3 va a recibir 7♣ 6♥ J♦ J♣ 3♠ A♦ 5♠
    Cuando todos pasan o igualan hasta el showdown
    Entonces los jugadores muestran en el orden 2, 3 y 1
