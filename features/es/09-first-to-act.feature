# language: es
# Generado a partir de features/en/09-first-to-act.feature y de los catálogos. No lo edite.
Característica: Quién actúa primero

  @id:best-two-upcards @opening.best-board
  Esquema del escenario: Las dos mejores cartas descubiertas abren la segunda ronda
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la <calle siguiente> trae <cartas descubiertas>
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | juego                | calle inicial | calle siguiente | cartas descubiertas | asiento |
      | 1 | stud de siete cartas | tercera calle | cuarta calle    | Q♠ 7♦ 5♥            | 1       |
      | 2 | stud de siete cartas | tercera calle | cuarta calle    | Q♠ A♦ 5♥            | 2       |
      | 3 | stud de siete cartas | tercera calle | cuarta calle    | A♠ A♦ 3♥            | 3       |
      | 4 | stud de siete cartas | tercera calle | cuarta calle    | 8♠ K♣ 5♥            | 2       |
      | 5 | stud de cinco cartas | segunda calle | tercera calle   | Q♦ 10♥ 4♣           | 1       |
      | 6 | stud de cinco cartas | segunda calle | tercera calle   | A♠ 9♦ 3♥            | 2       |
      | 7 | stud de cinco cartas | segunda calle | tercera calle   | Q♠ J♥ A♣            | 3       |

  @id:lead-changes-seven-card @opening.best-board
  Esquema del escenario: Quién abre puede cambiar en cada calle, pero no con la última carta tapada
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno
    Y que el jugador 1 va a recibir 2♠ 2♥ K♦ Q♠ 7♣ 4♥ 2♦
    Y que el jugador 2 va a recibir 6♦ 6♣ 9♥ 8♥ A♥ 5♥ J♥
    Y que el jugador 3 va a recibir 10♣ J♠ 3♣ 5♦ 8♠ 3♦ 9♣
    Cuando todos pasan o igualan hasta que se reparte la <calle>
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | calle         | asiento |
      | 1 | cuarta calle  | 1       |
      | 2 | quinta calle  | 2       |
      | 3 | sexta calle   | 3       |
      | 4 | séptima calle | 3       |

  @id:lead-changes-five-card @opening.best-board
  Esquema del escenario: La última carta descubierta del stud de cinco cartas puede cambiar quién abre
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el número de jugadores es 3, con 100 cada uno
    Y que el jugador 1 va a recibir K♠ K♦ Q♠ 7♣ 4♥
    Y que el jugador 2 va a recibir 6♦ 9♥ 8♥ A♥ 5♥
    Y que el jugador 3 va a recibir J♠ 3♣ 5♦ 8♠ 3♦
    Cuando todos pasan o igualan hasta que se reparte la <calle>
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | calle         | asiento |
      | 1 | tercera calle | 1       |
      | 2 | cuarta calle  | 2       |
      | 3 | quinta calle  | 3       |

  @id:wrong-player-opens @opening.best-board
  Esquema del escenario: Nadie actúa antes que el mejor juego a la vista
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la <calle siguiente> trae Q♠ A♦ 5♥
    Y el jugador 1 pasa
    Entonces eso se rechaza por la regla opening.best-board

    Ejemplos:
      | # | juego                | calle inicial | calle siguiente |
      | 1 | stud de siete cartas | tercera calle | cuarta calle    |
      | 2 | stud de cinco cartas | segunda calle | tercera calle   |

  @id:folded-board-does-not-count @opening.best-board @betting.fold
  Escenario: El juego a la vista de quien se ha retirado no abre
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae A♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 se retira
    Y el jugador 2 iguala
    Y la cuarta calle trae 7♦ 10♥
    Entonces es el turno del jugador 3

  @id:equal-boards-by-position @opening.equal-boards
  Esquema del escenario: Entre juegos a la vista iguales, actúa primero el más cercano al crupier por su izquierda
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la <calle inicial> trae 3♣ K♦ 9♥
    Y todos pasan o igualan hasta el final de la ronda
    Y la <calle siguiente> trae 5♥ 9♣ K♠
    Entonces es el turno del jugador 2

    Ejemplos:
      | # | juego                | calle inicial | calle siguiente |
      | 1 | stud de siete cartas | tercera calle | cuarta calle    |
      | 2 | stud de cinco cartas | segunda calle | tercera calle   |

  @id:option-equal-boards @opening.equal-boards
  Esquema del escenario: La casa deshace el empate entre juegos a la vista por posición o por palo
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que la opción de la casa equal-boards es <valor>
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la tercera calle trae 3♣ K♦ 9♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae 5♥ 9♠ K♥
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | valor    | asiento |
      | 1 | position | 2       |
      | 2 | suit     | 3       |

  @id:tournament-equal-pairs @opening.equal-boards
  Escenario: En un torneo, entre parejas iguales decide el palo más alto
    Dado que el reglamento es wsop-tournament-2024
    Y que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 2, con 100 cada uno
    Cuando la tercera calle trae 8♥ 8♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae 8♦ 8♠
    Entonces es el turno del jugador 2

  @id:best-board-all-in @opening.all-in
  Esquema del escenario: Si el mejor juego a la vista está all-in, actúa primero el siguiente jugador a su izquierda
    Dado que se juega <juego> con apuestas de 10/20
    Y que el ante es 1
    Y que los stacks son 100, 6 y 100
    Cuando la <calle inicial> trae K♦ 9♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la <calle siguiente> trae Q♠ 9♦ 5♥
    Entonces es el turno del jugador 3

    Ejemplos:
      | # | juego                | calle inicial | calle siguiente |
      | 1 | stud de siete cartas | tercera calle | cuarta calle    |
      | 2 | stud de cinco cartas | segunda calle | tercera calle   |

  @id:opener-named @bring-in.lowest-card
  Escenario: Si no se conoce una carta descubierta, el crupier designa al jugador que abre
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando el jugador 1 recibe ?? ?? K♦
    Y el jugador 2 recibe ?? ?? ??
    Y el jugador 3 recibe ?? ?? 3♣
    Y el crupier designa al jugador 2 para abrir
    Entonces el jugador 2 debe poner el bring-in
