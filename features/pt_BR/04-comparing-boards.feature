# language: pt
# Gerado a partir de features/en/04-comparing-boards.feature e dos catálogos. Não edite.
Funcionalidade: Comparação de jogos abertos

  @id:boards-with-sets @hand.exposed @hand.order
  Esquema do Cenário: Entre cartas abertas, pares e jogos melhores seguem a ordem de sempre
    Dado que a mão 1 é <maior>
    E que a mão 2 é <menor>
    Então a mão 1 vence

    Exemplos:
      | # | maior       | menor       |
      | 1 | 2♣ 2♦       | A♠ K♠       |
      | 2 | 3♣ 3♦ 3♥    | A♠ A♥ K♦    |
      | 3 | 3♣ 3♦ 2♥ 2♠ | A♠ A♥ K♦ Q♣ |
      | 4 | 2♣ 2♦ 2♥ 3♠ | A♠ A♥ K♦ K♣ |
      | 5 | 2♣ 2♦ 2♥ 2♠ | A♠ A♥ A♦ K♣ |

  @id:draws-count-for-nothing @hand.exposed
  Esquema do Cenário: Parte de uma sequência ou de um flush não vale nada
    Dado que a mão 1 é <incompleta>
    E que a mão 2 é <maior>
    Então a mão 1 vale como carta alta
    E a mão 2 vence

    Exemplos:
      | # | incompleta   | maior       |
      | 1 | K♥ Q♥ J♥ 10♥ | A♣ 7♦ 4♠ 2♣ |
      | 2 | 9♠ 8♠ 7♠     | 10♣ 4♦ 2♥   |
      | 3 | A♠ K♠ Q♠ J♠  | 2♣ 2♦ 4♥ 3♣ |

  @id:board-kickers @hand.exposed @hand.kickers
  Esquema do Cenário: Os jogos abertos são comparados até a última carta
    Dado que a mão 1 é <maior>
    E que a mão 2 é <menor>
    Então a mão 1 vence

    Exemplos:
      | # | maior        | menor        |
      | 1 | A♣           | K♠           |
      | 2 | A♣ 3♦        | A♠ 2♥        |
      | 3 | 9♣ 9♦ Q♥     | 9♥ 9♠ J♦     |
      | 4 | K♣ 10♦ 7♥ 4♠ | K♠ 10♥ 7♦ 3♣ |
