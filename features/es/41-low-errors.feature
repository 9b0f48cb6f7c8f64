# language: es
# Generado a partir de features/en/41-low-errors.feature y de los catálogos. No lo edite.
Característica: Errores en un juego con bajas

  Antecedentes:
    Dado que se juega razz con apuestas de 4/8
    Y que el número de jugadores es 4, con 100 cada uno

  @id:razz-exposed-high-card @irregular.exposed-down-card
  Esquema del escenario: Una carta tapada expuesta pasa a ser la carta descubierta, y resulta ser la más alta
    Dado que la opción de la casa floor-rules es <valor>
    Cuando el crupier expone K♦ al repartir K♦ A♥ 2♣ al jugador 1
    Y el jugador 2 recibe ?? ?? 9♥
    Y el jugador 3 recibe ?? ?? 5♦
    Y el jugador 4 recibe ?? ?? J♠
    Entonces el jugador <asiento> solo puede <opciones>

    Ejemplos:
      | # | valor          | asiento | opciones                                          |
      | 1 | roberts        | 2       | retirarse, poner el bring-in de 2 o completar a 4 |
      | 2 | tda            | 1       | poner el bring-in de 2 o completar a 4            |
      | 3 | wsop-live-2024 | 1       | poner el bring-in de 2 o completar a 4            |

  @id:razz-exposed-ace @irregular.exposed-down-card @bring-in.highest-card
  Escenario: Un as expuesto pasa a ser la carta descubierta, y el rey que va boca abajo no pone el bring-in
    Cuando el crupier expone A♥ al repartir 2♣ A♥ K♦ al jugador 1
    Y el jugador 2 recibe ?? ?? 9♥
    Y el jugador 3 recibe ?? ?? 5♦
    Y el jugador 4 recibe ?? ?? J♠
    Entonces el jugador 2 ve la mano del jugador 1 como ?? ?? A♥
    Y el jugador 4 debe poner el bring-in

  @id:razz-exposed-in-a-tournament @irregular.exposed-down-card
  Escenario: En un torneo de razz, una sola carta tapada expuesta es un error de reparto
    Dado que el reglamento es wsop-tournament-2024
    Cuando el crupier expone K♦ al repartir K♦ A♥ 2♣ al jugador 1
    Entonces los stacks quedan en 100, 100, 100 y 100

  @id:razz-all-three-down @irregular.no-upcard @bring-in.highest-card
  Escenario: Se reparten tres cartas boca abajo, y la que descubre el jefe de sala es la carta más alta
    Cuando el jugador 1 recibe K♦ A♥ 2♣ boca abajo, y el jefe de sala elige K♦
    Y el jugador 2 recibe ?? ?? 9♥
    Y el jugador 3 recibe ?? ?? 5♦
    Y el jugador 4 recibe ?? ?? J♠
    Entonces el jugador 1 debe poner el bring-in

  @id:razz-wrong-bring-in-corrected @irregular.wrong-bring-in
  Esquema del escenario: En el razz pone el bring-in la carta equivocada, y se corrige antes de que actúe el siguiente jugador
    Cuando la tercera calle trae <cartas descubiertas>
    Y el jugador 2 pone el bring-in por error
    Y el crupier corrige el bring-in
    Entonces el jugador 4 debe poner el bring-in
    Y los stacks quedan en 99, 99, 99 y 99

    Ejemplos:
      | # | cartas descubiertas |
      | 1 | 9♦ 2♣ 7♥ Q♠         |
      | 2 | 9♦ A♠ 7♥ Q♠         |
      | 3 | 9♦ Q♣ 7♥ Q♠         |

  @id:razz-wrong-bring-in-stands @irregular.wrong-bring-in
  Escenario: Una vez que ha actuado el siguiente jugador, la carta más alta no está obligada al bring-in
    Cuando la tercera calle trae 9♦ 2♣ 7♥ Q♠
    Y el jugador 2 pone el bring-in por error
    Y el jugador 3 iguala
    Y el crupier corrige el bring-in
    Entonces eso se rechaza por la regla irregular.wrong-bring-in
    Y el jugador 4 solo puede retirarse, igualar 2 o completar a 4

  @id:stud-8-ace-brings-in-by-mistake @irregular.wrong-bring-in
  Escenario: En el stud ocho o mejor se toma un as por la carta más baja, y el crupier lo corrige
    Dado que se juega stud ocho o mejor con apuestas de 4/8
    Cuando la tercera calle trae 9♦ A♣ 7♥ 3♠
    Y el jugador 2 pone el bring-in por error
    Y el crupier corrige el bring-in
    Entonces el jugador 4 debe poner el bring-in

  @id:stud-8-dead-low @irregular.dead-hand @pot.no-low
  Escenario: Una mano muerta no tiene baja
    Dado que se juega stud ocho o mejor con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno
    Y que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 3 va a recibir 2♦ 3♥ 5♣ 6♦ 9♠ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y se declara muerta la mano del jugador 2
    Y se muestran todas las manos
    Entonces los jugadores ganan 9, 0 y 0
