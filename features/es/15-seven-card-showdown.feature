# language: es
# Generado a partir de features/en/15-seven-card-showdown.feature y de los catálogos. No lo edite.
Característica: El showdown en el stud de siete cartas

  Antecedentes:
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno
    Y que el jugador 1 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y que el jugador 2 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y que el jugador 3 va a recibir 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥

  @id:whole-seven-card-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.best-hand
  Escenario: Una mano de stud de siete cartas de principio a fin
    Cuando se ponen los antes
    Y se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 4
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y se reparte la cuarta calle
    Y el jugador 2 pasa
    Y el jugador 3 pasa
    Y el jugador 1 apuesta 4
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y se reparte la quinta calle
    Y el jugador 2 apuesta 8
    Y el jugador 1 sube a 16
    Y el jugador 2 iguala
    Y se reparte la sexta calle
    Y el jugador 2 pasa
    Y el jugador 1 pasa
    Y se reparte la séptima calle
    Y el jugador 2 pasa
    Y el jugador 1 apuesta 8
    Y el jugador 2 iguala
    Y el jugador 1 muestra sus cartas
    Y el jugador 2 muestra sus cartas
    Entonces el jugador 1 gana 71
    Y los stacks quedan en 138, 67 y 95

  @id:last-raiser-shows-first @showdown.first
  Escenario: El último en apostar o subir muestra primero, y los demás siguen en el sentido de las agujas del reloj
    Cuando todos pasan o igualan hasta que se reparte la séptima calle
    Y el jugador 2 apuesta 8
    Y el jugador 3 sube a 16
    Y el jugador 1 iguala
    Y el jugador 2 iguala
    Entonces los jugadores muestran en el orden 3, 1 y 2

  @id:checked-seventh-street @showdown.checked-round
  Escenario: Si todos pasan en la última ronda, muestra primero quien la abrió
    Cuando todos pasan o igualan hasta que se reparte la sexta calle
    Y el jugador 2 pasa
    Y el jugador 3 apuesta 8
    Y todos pasan o igualan hasta el showdown
    Entonces los jugadores muestran en el orden 2, 3 y 1

  @id:opener-folded-before-showdown @showdown.checked-round @showdown.order
  Escenario: Si quien la abrió se ha retirado, muestra primero el siguiente jugador
    Cuando todos pasan o igualan hasta que se reparte la séptima calle
    Y el jugador 2 se retira
    Y el jugador 3 pasa
    Y el jugador 1 pasa
    Entonces los jugadores muestran en el orden 3 y 1

  @id:option-shows-first-earlier-bet @showdown.first
  Escenario: La casa puede disponer que muestre primero el último en apostar, sea en la calle que sea
    Dado que la opción de la casa shows-first es last-bettor-any-street
    Cuando todos pasan o igualan hasta que se reparte la sexta calle
    Y el jugador 2 pasa
    Y el jugador 3 apuesta 8
    Y todos pasan o igualan hasta el showdown
    Entonces los jugadores muestran en el orden 3, 1 y 2

  @id:show-in-turn @showdown.order
  Escenario: Las manos se muestran por turno
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 2 muestra sus cartas
    Y el jugador 1 muestra sus cartas
    Entonces eso se rechaza por la regla showdown.order
    Y es el turno del jugador 3

  @id:option-show-out-of-turn @showdown.order
  Escenario: La casa puede permitir que un jugador muestre antes de su turno
    Dado que la opción de la casa show-out-of-turn es true
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 1 muestra sus cartas
    Entonces los jugadores muestran en el orden 2 y 3

  @id:no-early-muck-unseen @showdown.checked-round @showdown.muck
  Escenario: Un jugador solo descarta antes de su turno cuando ya se ha mostrado una mano
    Dado que la opción de la casa show-out-of-turn es true
    Y que la opción de la casa muck es allowed
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 3 descarta sin mostrar
    Entonces eso se rechaza por la regla showdown.checked-round
    Cuando el jugador 1 muestra sus cartas
    Y el jugador 3 descarta sin mostrar
    Entonces los jugadores muestran en el orden 2

  @id:loser-must-show @showdown.muck
  Escenario: Incluso una mano perdedora debe mostrarse
    Cuando todos pasan o igualan hasta que se reparte la séptima calle
    Y el jugador 2 pasa
    Y el jugador 3 pasa
    Y el jugador 1 apuesta 8
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y el jugador 1 muestra sus cartas
    Y el jugador 2 descarta sin mostrar
    Entonces eso se rechaza por la regla showdown.muck
    Y el jugador 2 solo puede mostrar

  @id:option-muck @showdown.checked-round
  Esquema del escenario: Reglas de la casa sobre descartar sin mostrar, sin nadie all-in
    Dado que la opción de la casa muck es <valor>
    Cuando todos pasan o igualan hasta el showdown
    Entonces el jugador 2 solo puede <opciones>

    Ejemplos:
      | # | valor         | opciones            |
      | 1 | never         | mostrar             |
      | 2 | allowed       | mostrar o descartar |
      | 3 | unless-all-in | mostrar o descartar |

  @id:option-muck-all-in @all-in.table-stakes
  Esquema del escenario: Reglas de la casa sobre descartar sin mostrar, con un jugador all-in
    Dado que la opción de la casa muck es <valor>
    Y que los stacks son 3, 100 y 100
    Cuando todos pasan o igualan hasta el showdown
    Entonces el jugador 2 solo puede <opciones>

    Ejemplos:
      | # | valor         | opciones            |
      | 1 | allowed       | mostrar o descartar |
      | 2 | unless-all-in | mostrar             |

  @id:show-the-cards-dealt @showdown.show-to-win
  Escenario: Un jugador debe mostrar las cartas que recibió
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 2 descubre K♥ K♠ K♦ Q♣ 6♥ 3♦ 5♣
    Entonces eso se rechaza por la regla showdown.show-to-win

  @id:option-side-pot-shows-first @showdown.checked-round
  Esquema del escenario: Reglas de la casa sobre el orden para mostrar cuando hay un bote secundario
    Dado que la opción de la casa side-pot-shows-first es <valor>
    Y que los stacks son 100, 100 y 3
    Cuando todos pasan o igualan hasta que se reparte la cuarta calle
    Y el jugador 2 apuesta 4
    Y todos pasan o igualan hasta el showdown
    Entonces los jugadores muestran en el orden <orden>

    Ejemplos:
      | # | valor | orden    |
      | 1 | false | 2, 3 y 1 |
      | 2 | true  | 2, 1 y 3 |

  @id:all-in-caller-shows-last @showdown.side-pot-first
  Escenario: Donde el bote secundario se muestra primero, quien igualó con un all-in corto espera a que se muestre
    Dado que la opción de la casa side-pot-shows-first es true
    Y que los stacks son 100, 100 y 6
    Cuando todos pasan o igualan hasta que se reparte la séptima calle
    Y el jugador 2 apuesta 8
    Y el jugador 3 va all-in por 3
    Y el jugador 1 iguala
    Entonces los jugadores muestran en el orden 2, 1 y 3

  @id:all-in-on-an-early-street @showdown.first @all-in.no-opponent
  Escenario: Tras un all-in temprano, muestra primero el último en apostar en esa ronda
    Dado que los stacks son 5, 100 y 100
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 4
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y todos pasan o igualan hasta el showdown
    Entonces los jugadores muestran en el orden 1 y 2

  @id:no-betting-at-all @showdown.checked-round @all-in.no-opponent
  Escenario: Si nunca hubo apuestas, muestra primero el mejor juego a la vista
    Dado que los stacks son 1, 1 y 100
    Cuando todos pasan o igualan hasta el showdown
    Entonces los jugadores muestran en el orden 2, 3 y 1
