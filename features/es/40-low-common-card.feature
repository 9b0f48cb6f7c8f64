# language: es
# Generado a partir de features/en/40-low-common-card.feature y de los catálogos. No lo edite.
Característica: La carta común en un juego con bajas

  Antecedentes:
    Dado que se juega razz con apuestas de 4/8
    Y que el número de jugadores es 8, con 100 cada uno
    Y que el jugador 1 va a recibir K♠ K♥ A♣ 2♣ 3♦ 7♥
    Y que el jugador 2 va a recibir Q♠ Q♥ 3♣ 4♦ 5♥ 8♣
    Y que el jugador 3 va a recibir A♦ 3♥ 4♣ 6♦ J♣ J♦
    Y que el jugador 4 va a recibir 9♠ 9♥ 10♣ Q♦ 6♥ 5♣
    Y que el jugador 5 va a recibir 10♠ 10♥ K♦ 9♦ 4♥ 6♣
    Y que el jugador 6 va a recibir J♠ J♥ Q♣ 8♦ 7♣ 2♥
    Y que el jugador 7 va a recibir 8♠ 8♥ 10♦ 7♦ 5♦ A♥
    Y que el jugador 8 va a recibir 7♠ 6♠ 9♣ 4♠ 3♠ 2♠

  @id:razz-common-card-opens @deal.common-card
  Esquema del escenario: Donde la carta común cuenta en los juegos a la vista, puede formar pareja en el más bajo
    Dado que la opción de la casa common-card-counts es <valor>
    Cuando todos pasan o igualan hasta que se reparte la sexta calle
    Y todos pasan o igualan hasta el final de la ronda
    Y el crupier descubre <carta> como carta común
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | valor | carta | asiento |
      | 1 | true  | 2♦    | 2       |
      | 2 | true  | K♣    | 1       |
      | 3 | false | 2♦    | 1       |

  @id:razz-common-card-plays @deal.common-card @pot.lowest-hand
  Esquema del escenario: La carta común juega en todas las bajas a las que mejora
    Cuando todos pasan o igualan hasta que se reparte la sexta calle
    Y todos pasan o igualan hasta el final de la ronda
    Y el crupier descubre <carta> como carta común
    Y todos pasan o igualan hasta el final de la ronda
    Y se muestran todas las manos
    Entonces el jugador <asiento> gana 24

    Ejemplos:
      | # | carta | asiento |
      | 1 | 2♦    | 3       |
      | 2 | A♠    | 8       |
      | 3 | K♣    | 8       |

  @id:razz-common-card-odd-chip @deal.common-card @pot.odd-chip-low
  Esquema del escenario: La carta común no cuenta para decidir qué baja recibe la ficha impar
    Dado que la opción de la casa odd-chip-low es <valor>
    Y que la comisión es del 5 %, hasta 1
    Y que el jugador 3 va a recibir <tercera>
    Y que el jugador 8 va a recibir <octava>
    Cuando todos pasan o igualan hasta que se reparte la sexta calle
    Y todos pasan o igualan hasta el final de la ronda
    Y el crupier descubre <carta> como carta común
    Y todos pasan o igualan hasta el final de la ronda
    Y se muestran todas las manos
    Entonces los jugadores ganan 0, 0, 11, 0, 0, 0, 0 y 12

    Ejemplos:
      | # | valor                  | tercera           | octava            | carta |
      | 1 | low-card               | 2♠ 3♥ 4♣ 6♦ J♣ J♦ | 7♠ 6♠ 9♣ 4♠ 3♠ 2♦ | A♦    |
      | 2 | high-card-in-best-five | A♦ 3♥ 4♣ 2♦ J♣ J♦ | 7♠ A♠ 9♣ 4♠ 3♠ 2♠ | 5♠    |

  @id:stud-8-common-card-opens @deal.common-card
  Esquema del escenario: En el stud ocho o mejor, un as común que cuenta en los juegos a la vista es alto
    Dado que se juega stud ocho o mejor con apuestas de 4/8
    Y que la opción de la casa common-card-counts es <valor>
    Cuando todos pasan o igualan hasta que se reparte la sexta calle
    Y todos pasan o igualan hasta el final de la ronda
    Y el crupier descubre A♠ como carta común
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | valor | asiento |
      | 1 | true  | 7       |
      | 2 | false | 3       |

  @id:stud-8-common-card-plays @deal.common-card
  Esquema del escenario: La carta común juega para la alta y para la baja
    Dado que se juega stud ocho o mejor con apuestas de 4/8
    Cuando todos pasan o igualan hasta que se reparte la sexta calle
    Y todos pasan o igualan hasta el final de la ronda
    Y el crupier descubre <carta> como carta común
    Y todos pasan o igualan hasta el final de la ronda
    Y se muestran todas las manos
    Entonces el jugador 8 gana <alta>
    Y el jugador 3 gana <baja>

    Ejemplos:
      | # | carta | alta | baja |
      | 1 | 5♠    | 12   | 12   |
      | 2 | K♣    | 24   | 0    |
