# language: es
# Generado a partir de features/en/16-five-card-showdown.feature y de los catálogos. No lo edite.
Característica: El showdown en el stud de cinco cartas

  Antecedentes:
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el número de jugadores es 3, con 100 cada uno
    Y que el jugador 1 va a recibir J♥ 9♣ 7♦ 4♠ J♣
    Y que el jugador 2 va a recibir 8♠ K♦ Q♣ 6♥ 3♦
    Y que el jugador 3 va a recibir 10♥ 3♣ 5♦ 10♠ 2♣

  @id:whole-five-card-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.best-hand
  Escenario: Una mano de stud de cinco cartas de principio a fin
    Cuando se ponen los antes
    Y se reparte la segunda calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 iguala
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Y el jugador 1 iguala
    Y se reparte la tercera calle
    Y el jugador 2 apuesta 10
    Y el jugador 3 iguala
    Y el jugador 1 iguala
    Y se reparte la cuarta calle
    Y el jugador 2 pasa
    Y el jugador 3 apuesta 20
    Y el jugador 1 iguala
    Y el jugador 2 se retira
    Y se reparte la quinta calle
    Y el jugador 1 apuesta 20
    Y el jugador 3 iguala
    Y el jugador 1 muestra sus cartas
    Y el jugador 3 muestra sus cartas
    Entonces el jugador 1 gana 143
    Y los stacks quedan en 182, 79 y 39

  @id:five-card-bettor-shows-first @showdown.first
  Escenario: El último en apostar o subir muestra primero
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 pasa
    Y el jugador 3 apuesta 20
    Y el jugador 1 iguala
    Y el jugador 2 iguala
    Entonces los jugadores muestran en el orden 3, 1 y 2

  @id:option-shows-first-last-to-act @showdown.first
  Escenario: La casa puede disponer que muestre primero el último en igualar
    Dado que la opción de la casa shows-first es last-to-act
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 apuesta 20
    Y el jugador 3 iguala
    Y el jugador 1 iguala
    Entonces los jugadores muestran en el orden 1, 2 y 3

  @id:checked-fifth-street @showdown.checked-round
  Escenario: Si todos pasan en la última ronda, muestra primero el mejor juego a la vista
    Cuando todos pasan o igualan hasta el showdown
    Entonces los jugadores muestran en el orden 2, 3 y 1

  @id:loser-may-muck @showdown.muck @pot.uncontested
  Escenario: Una mano perdedora puede descartarse sin mostrar, y queda oculta
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 pasa
    Y el jugador 3 pasa
    Y el jugador 1 apuesta 20
    Y el jugador 2 se retira
    Y el jugador 3 iguala
    Y el jugador 1 muestra sus cartas
    Y el jugador 3 descarta sin mostrar
    Entonces el jugador 1 gana 58
    Y el jugador 1 ve la mano del jugador 3 como ?? 3♣ 5♦ 10♠ 2♣

  @id:mucked-hand-cannot-win @showdown.muck @pot.best-hand
  Escenario: Una mano descartada no gana nada, aunque fuera la mejor
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 2 muestra sus cartas
    Y el jugador 3 muestra sus cartas
    Y el jugador 1 descarta sin mostrar
    Entonces los jugadores ganan 0, 0 y 18

  @id:last-claimant-must-show @pot.claimant @pot.side-pots
  Escenario: Un bote secundario nunca se queda sin dueño
    Dado que los stacks son 100, 100 y 6
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 apuesta 20
    Y el jugador 1 iguala
    Y el jugador 2 descarta sin mostrar
    Y el jugador 3 muestra sus cartas
    Y el jugador 1 descarta sin mostrar
    Entonces eso se rechaza por la regla pot.claimant
    Cuando el jugador 1 muestra sus cartas
    Entonces los jugadores ganan 58, 0 y 0

  @id:all-muck-to-the-last @showdown.muck @pot.uncontested
  Escenario: Si los demás descartan, la última mano gana sin mostrarse
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 2 descarta sin mostrar
    Y el jugador 3 descarta sin mostrar
    Entonces el jugador 1 gana 18

  @id:option-shows-first-nobody-bet @showdown.checked-round
  Esquema del escenario: Sin apuestas en toda la mano, muestra primero quien abrió la última ronda
    Dado que la opción de la casa shows-first es <valor>
    Cuando todos pasan o igualan hasta el showdown
    Entonces los jugadores muestran en el orden 2, 3 y 1

    Ejemplos:
      | # | valor                  |
      | 1 | last-bettor-any-street |
      | 2 | last-to-act            |

  @id:last-caller-and-no-call @showdown.checked-round
  Escenario: Donde muestra primero el último en igualar, una apuesta que nadie igualó no decide nada
    Dado que la opción de la casa shows-first es last-to-act
    Y que los stacks son 100, 100 y 6
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 pasa
    Y el jugador 1 apuesta 20
    Y el jugador 2 se retira
    Entonces los jugadores muestran en el orden 3 y 1

  @id:last-caller-before-a-raise @showdown.first
  Escenario: El último en igualar muestra primero aunque no se igualara una subida posterior
    Dado que la opción de la casa shows-first es last-to-act
    Y que los stacks son 100, 100 y 26
    Cuando todos pasan o igualan hasta que se reparte la quinta calle
    Y el jugador 2 apuesta 20
    Y el jugador 3 iguala
    Y el jugador 1 sube a 40
    Y el jugador 2 se retira
    Entonces los jugadores muestran en el orden 3 y 1
