# language: es
# Generado a partir de features/en/39-high-low-side-pots.feature y de los catálogos. No lo edite.
Característica: Botes secundarios en el stud ocho o mejor

  Antecedentes:
    Dado que se juega stud ocho o mejor con apuestas de 10/20
    Y que el ante es 1
    Y que el bring-in es 3
    Y que los stacks son 4, 100 y 100
    Y que el jugador 1 va a recibir A♣ 3♦ 7♣ 6♠ 4♥ Q♦ J♠
    Y que el jugador 2 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣

  @id:side-pot-with-no-low @pot.side-pots @pot.low-per-pot
  Escenario: La única baja está all-in, así que la mano alta gana todo el bote secundario
    Dado que el jugador 3 va a recibir Q♥ Q♠ 2♦ 10♣ 10♦ 5♣ 8♠
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 3
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Entonces los botes son de 12 y 14
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 6, 20 y 0

  @id:side-pot-has-its-own-low @pot.side-pots @pot.high-low
  Esquema del escenario: En un bote secundario, la mitad de la baja es para la mejor baja entre los jugadores de ese bote
    Dado que el jugador 3 va a recibir <tercera>
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 3
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Entonces los botes son de 12 y 14
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | tercera               | ganancias  |
      | 1 | 5♣ 3♥ 2♦ 6♦ 8♠ Q♥ 10♣ | 6, 13 y 7  |
      | 2 | A♦ 3♥ 2♦ 6♦ 4♠ Q♥ 10♣ | 0, 13 y 13 |

  @id:quartered-in-main-pot-only @pot.side-pots @pot.quartering
  Escenario: Una baja que empata con un jugador all-in solo queda cuarteada en el bote principal
    Dado que el jugador 3 va a recibir A♦ 4♣ 3♥ 6♦ 7♠ Q♥ 10♣
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 3
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Entonces los botes son de 12 y 14
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 3, 13 y 10

  @id:all-in-scoops-main-pot @pot.side-pots @pot.scoop @pot.high-low
  Escenario: Un jugador all-in gana la alta y la baja del bote principal, y los demás se dividen el bote secundario
    Dado que el jugador 1 va a recibir A♣ 3♣ 7♣ 6♠ 4♣ Q♣ J♠
    Y que el jugador 2 va a recibir K♠ K♥ K♦ 9♣ 10♠ J♥ 2♥
    Y que el jugador 3 va a recibir 5♣ 3♥ 2♦ 6♦ 8♠ Q♥ 10♣
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 3
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Entonces los botes son de 12 y 14
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 12, 7 y 7

  @id:best-high-is-all-in @pot.side-pots @pot.high-low
  Escenario: La mejor mano alta está all-in, y la siguiente gana la mitad del bote secundario
    Dado que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir A♣ 3♦ 7♣ 6♠ 4♥ Q♦ J♠
    Y que el jugador 3 va a recibir Q♥ Q♠ 2♦ 10♣ 10♦ 5♣ 8♠
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 3
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Entonces los botes son de 12 y 14
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 6, 13 y 7

  @id:no-low-in-any-pot @pot.side-pots @pot.no-low
  Escenario: Si no hay ninguna baja, cada bote va entero a su mejor mano alta
    Dado que el jugador 1 va a recibir A♣ A♦ A♥ 6♠ 6♥ Q♦ J♠
    Y que el jugador 3 va a recibir Q♥ Q♠ 2♦ 10♣ 10♦ 5♣ 8♠
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 3
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Entonces los botes son de 12 y 14
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 12, 14 y 0

  @id:side-pot-low-is-mucked @showdown.muck @pot.side-pots
  Escenario: Una baja que se descarta ante la baja mejor de un jugador all-in renuncia también al bote secundario
    Dado que el jugador 3 va a recibir 5♣ 3♥ 2♦ 6♦ 8♠ Q♥ 10♣
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 3
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Entonces los botes son de 12 y 14
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 2 muestra sus cartas
    Y el jugador 3 descarta sin mostrar
    Y el jugador 1 muestra sus cartas
    Entonces los jugadores ganan 6, 20 y 0

  @id:three-high-low-pots @pot.side-pots @pot.high-low @pot.low-per-pot
  Escenario: De tres botes, dos tienen bajas distintas y el último no tiene ninguna
    Dado que los stacks son 4, 11, 100 y 100
    Y que el jugador 2 va a recibir 5♣ 3♥ 8♠ 6♦ 2♥ Q♥ 10♣
    Y que el jugador 3 va a recibir Q♣ Q♠ 2♦ 10♥ 10♦ 5♥ 8♦
    Y que el jugador 4 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 4 completa a 10
    Y el jugador 1 va all-in por 3
    Y el jugador 2 va all-in por 10
    Y el jugador 3 sube a 20
    Y el jugador 4 iguala
    Entonces los botes son de 16, 21 y 20
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 8, 10, 0 y 39

  @id:each-pot-halved-alone @pot.side-pots @pot.odd-chip-to-high
  Escenario: Cada bote se divide por la mitad por separado, así que la mano alta puede recibir una ficha impar de cada uno
    Dado que los stacks son 3, 100, 100, 100 y 100
    Y que el jugador 3 va a recibir A♦ 3♥ 2♦ 6♦ 4♠ Q♥ 10♣
    Y que el jugador 4 va a recibir 8♣ 9♥ 10♠
    Y que el jugador 5 va a recibir 5♠ 8♥ J♦
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 4 iguala
    Y el jugador 5 se retira
    Y el jugador 1 va all-in por 2
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Y el jugador 4 se retira
    Entonces los botes son de 13 y 17
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 0, 16, 14, 0 y 0
