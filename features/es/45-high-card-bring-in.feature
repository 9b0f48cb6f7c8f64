# language: es
# Generado a partir de features/en/45-high-card-bring-in.feature y de los catálogos. No lo edite.
Característica: Qué carta pone el bring-in

  @id:option-high-card-brings-in @bring-in.high-card-option
  Esquema del escenario: La casa puede disponer que la carta más alta ponga el bring-in, y entonces el as es alto
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que la opción de la casa high-card-brings-in es true
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la segunda calle trae <cartas descubiertas>
    Entonces el jugador <asiento> debe poner el bring-in

    Ejemplos:
      | # | cartas descubiertas | asiento |
      | 1 | K♦ 9♥ 3♣            | 1       |
      | 2 | K♠ A♣ 2♦            | 2       |
      | 3 | 2♠ 3♠ 4♣            | 3       |

  @id:five-card-highest-suit @bring-in.high-card-option
  Esquema del escenario: Donde la carta más alta pone el bring-in, el palo más alto deshace el empate
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que la opción de la casa high-card-brings-in es true
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la segunda calle trae <cartas descubiertas>
    Entonces el jugador <asiento> debe poner el bring-in

    Ejemplos:
      | # | cartas descubiertas | asiento |
      | 1 | A♥ A♠ 4♦            | 2       |
      | 2 | Q♥ 4♠ Q♦            | 1       |
      | 3 | 9♣ 2♠ 9♦            | 3       |

  @id:option-high-card-brings-in-off @bring-in.lowest-card
  Escenario: Salvo que la casa diga otra cosa, en el stud de cinco cartas pone el bring-in la carta más baja
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que la opción de la casa high-card-brings-in es false
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la segunda calle trae K♠ A♣ 2♦
    Entonces el jugador 3 debe poner el bring-in

  @id:high-card-then-best-board @bring-in.high-card-option @opening.best-board
  Escenario: Después de que la carta más alta ponga el bring-in, abre el mejor juego a la vista, como de costumbre
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que la opción de la casa high-card-brings-in es true
    Y que el número de jugadores es 3, con 100 cada uno
    Cuando la segunda calle trae K♦ 9♥ 3♣
    Y el jugador 3 pone el bring-in
    Entonces eso se rechaza por la regla bring-in.high-card-option
    Cuando el jugador 1 pone el bring-in
    Y todos pasan o igualan hasta el final de la ronda
    Y la tercera calle trae Q♠ 9♦ 2♥
    Entonces es el turno del jugador 2

  @id:five-card-high-card-all-in @bring-in.all-in
  Escenario: En el stud de cinco cartas, si la carta más alta está all-in por el ante, la apertura pasa a la izquierda
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que la opción de la casa high-card-brings-in es true
    Y que los stacks son 100, 1 y 100
    Cuando la segunda calle trae K♦ A♥ 3♣
    Entonces el jugador 3 solo puede retirarse, poner el bring-in de 5 o completar a 10
