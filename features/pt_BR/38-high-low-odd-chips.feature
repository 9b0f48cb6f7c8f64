# language: pt
# Gerado a partir de features/en/38-high-low-odd-chips.feature e dos catálogos. Não edite.
Funcionalidade: Fichas ímpares num pote de high e low

  Contexto:
    Dado que o jogo é stud hi-lo com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um

  @id:odd-chip-to-the-high @pot.high-low @pot.odd-chip-to-high
  Esquema do Cenário: A ficha ímpar entre as metades vai para a mão high
    Dado que o regulamento é <regulamento>
    E que o bring-in é 4
    E que o jogador 1 vai receber A♠ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 2 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 3 vai receber 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 7, 8 e 0

    Exemplos:
      | # | regulamento          |
      | 1 | as-written           |
      | 2 | wsop-live-2024       |
      | 3 | wsop-tournament-2024 |

  @id:odd-chip-is-smallest-chip @pot.odd-chip-to-high
  Esquema do Cenário: O pote é dividido ao meio até a menor ficha da mesa
    Dado que a menor ficha é <ficha>
    E que o ante é 5
    E que o bring-in é 10
    E que o jogador 1 vai receber A♠ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 2 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 3 vai receber 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | ficha | ganhos     |
      | 1 | 5     | 20, 25 e 0 |
      | 2 | 1     | 22, 23 e 0 |

  @id:halve-before-quartering @pot.quartering @pot.odd-chip-to-high
  Esquema do Cenário: Primeiro o pote é dividido ao meio, e só depois se reparte a metade do low
    Dado que o bring-in é <bring-in>
    E que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber A♦ 3♦ 4♥ 6♠ 7♠ Q♦ J♠
    E que o jogador 3 vai receber A♣ 3♥ 4♣ 6♦ 7♣ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    Então o pote é de <pote>
    Quando todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | bring-in | pote | ganhos   |
      | 1 | 2        | 9    | 5, 2 e 2 |
      | 2 | 4        | 15   | 8, 3 e 4 |

  @id:option-odd-chip-low-stud-8 @pot.quartering @pot.odd-chip-low
  Esquema do Cenário: As regras das casas divergem sobre qual de três lows iguais leva a ficha ímpar
    Dado que a opção da casa odd-chip-low é <valor>
    E que o bring-in é <bring-in>
    E que o número de jogadores é 4, com 100 para cada um
    E que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber A♥ 3♠ 4♠ 6♥ 7♦ K♣ 10♠
    E que o jogador 3 vai receber A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 4 vai receber A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | valor                  | bring-in | ganhos       |
      | 1 | low-card               | 4        | 10, 3, 4 e 3 |
      | 2 | high-card-in-best-five | 4        | 10, 3, 3 e 4 |
      | 3 | first-seat             | 4        | 10, 4, 3 e 3 |
      | 4 | low-card               | 3        | 8, 2, 3 e 3  |
      | 5 | high-card-in-best-five | 3        | 8, 3, 2 e 3  |
      | 6 | first-seat             | 3        | 8, 4, 2 e 2  |

  @id:option-odd-chip-stud-8 @pot.quartering @pot.odd-chip-to-high @pot.odd-chip
  Esquema do Cenário: A ficha ímpar dentro da metade do high é dada como num jogo só de high
    Dado que a opção da casa odd-chip é <valor>
    E que o bring-in é 2
    E que o jogador 1 vai receber A♦ 3♥ 4♣ 5♦ 7♠ Q♥ J♣
    E que o jogador 2 vai receber 6♣ 7♦ 8♥ 9♠ <dez> K♣ 2♦
    E que o jogador 3 vai receber 6♦ 7♥ 8♠ 9♣ 10♦ A♣ Q♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | valor                  | dez | ganhos   |
      | 1 | high-card              | 10♠ | 4, 2 e 3 |
      | 2 | high-card-in-best-five | 10♠ | 4, 3 e 2 |
      | 3 | high-card-in-best-five | 10♣ | 4, 2 e 3 |
      | 4 | first-seat             | 10♣ | 4, 3 e 2 |

  @id:odd-chip-in-each-half @pot.odd-chip @pot.odd-chip-low
  Esquema do Cenário: Cada metade tem a sua ficha ímpar, e a sua regra sobre quem a leva
    Dado que o regulamento é <regulamento>
    E que o bring-in é 5
    E que o jogador 1 vai receber 4♦ 5♥ 6♠ 7♣ 8♦ Q♥ J♠
    E que o jogador 2 vai receber 4♣ 5♦ 6♥ 7♦ 8♣ A♦ K♠
    E que o jogador 3 vai receber A♥ 4♥ 5♣ 6♦ 7♠ Q♣ 10♠
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | regulamento          | ganhos    |
      | 1 | as-written           | 4, 10 e 4 |
      | 2 | wsop-live-2024       | 5, 8 e 5  |
      | 3 | wsop-tournament-2024 | 5, 8 e 5  |

  @id:both-ways-no-odd-chips @pot.tied-both-ways
  Esquema do Cenário: Mãos que empatam dos dois lados repartem sem sobra um pote par, embora cada metade fosse ímpar
    Dado que o regulamento é <regulamento>
    E que o bring-in é 5
    E que o jogador 1 vai receber 2♣ 3♦ 4♥ 5♣ 6♠ K♣ 9♦
    E que o jogador 2 vai receber 2♦ 3♥ 4♠ 5♠ 6♦ Q♥ 10♦
    E que o jogador 3 vai receber K♠ K♥ 9♣ 9♥ J♦ 7♣ 8♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 9, 9 e 0

    Exemplos:
      | # | regulamento          |
      | 1 | as-written           |
      | 2 | wsop-live-2024       |
      | 3 | wsop-tournament-2024 |

  @id:both-ways-one-odd-chip @pot.tied-both-ways @pot.odd-chip
  Esquema do Cenário: Entre mãos que empatam dos dois lados, a ficha ímpar é dada como entre mãos high
    Dado que a opção da casa odd-chip é <valor>
    E que o bring-in é 4
    E que o jogador 1 vai receber 2♣ 3♦ 4♥ 5♣ <seis> Q♥ 9♦
    E que o jogador 2 vai receber 2♦ 3♥ 4♠ 5♠ 6♦ K♣ 10♦
    E que o jogador 3 vai receber K♠ K♥ 9♣ 9♥ J♦ 7♣ 8♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | valor                  | seis | ganhos   |
      | 1 | high-card              | 6♠   | 7, 8 e 0 |
      | 2 | high-card-in-best-five | 6♠   | 8, 7 e 0 |
      | 3 | high-card-in-best-five | 6♣   | 7, 8 e 0 |
      | 4 | first-seat             | 6♣   | 8, 7 e 0 |

  @id:three-tie-both-ways @pot.tied-both-ways @pot.odd-chip
  Cenário: Três mãos que empatam dos dois lados repartem o pote inteiro do modo mais igual possível
    Dado que o bring-in é 4
    E que o número de jogadores é 4, com 100 para cada um
    E que o jogador 1 vai receber A♣ 2♣ 3♦ 4♥ 5♣ 9♦ J♥
    E que o jogador 2 vai receber A♠ 2♦ 3♥ 4♠ 5♠ 10♦ Q♥
    E que o jogador 3 vai receber A♥ 2♠ 3♣ 4♦ 5♥ 10♠ Q♣
    E que o jogador 4 vai receber K♠ K♥ 9♣ 9♥ J♦ 6♣ 7♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 6, 7, 7 e 0

  @id:scoop-has-no-odd-chip @pot.scoop
  Cenário: A mão que ganha as duas metades leva com elas a ficha ímpar
    Dado que o bring-in é 4
    E que o jogador 1 vai receber Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    E que o jogador 2 vai receber A♥ 2♥ 4♣ 7♥ 6♦ K♥ J♥
    E que o jogador 3 vai receber A♣ 3♦ 5♣ 8♠ 6♠ K♦ 9♦
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 0, 15 e 0

  @id:no-low-odd-chip @pot.no-low @pot.odd-chip
  Cenário: Sem low, a ficha ímpar é decidida entre as mãos high iguais
    Dado que o bring-in é 4
    E que o jogador 1 vai receber 9♥ 10♦ J♣ Q♠ K♥ 2♣ 2♦
    E que o jogador 2 vai receber 9♠ 10♥ J♦ Q♣ K♠ 3♣ 3♠
    E que o jogador 3 vai receber A♦ 3♥ 4♣ 6♦ 9♣ Q♥ 10♣
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 7, 8 e 0
