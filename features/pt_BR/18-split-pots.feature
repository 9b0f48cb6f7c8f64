# language: pt
# Gerado a partir de features/en/18-split-pots.feature e dos catálogos. Não edite.
Funcionalidade: Potes divididos e fichas ímpares

  @id:even-split @pot.split @hand.suits-equal
  Cenário: Mãos iguais dividem o pote
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber A♠ K♠ 9♥ 7♠ 4♥
    E que o jogador 2 vai receber A♣ K♦ 9♣ 7♦ 4♣
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 6 e 6

  @id:five-card-odd-chip @pot.split @pot.odd-chip
  Esquema do Cenário: A ficha ímpar vai para a carta mais alta pelo naipe
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o número de jogadores é 3, com 100 para cada um
    E que o jogador 1 vai receber <primeira>
    E que o jogador 2 vai receber <segunda>
    E que o jogador 3 vai receber 2♦ A♥
    Quando a segunda rua é dada
    E o jogador 2 faz o bring-in
    E o jogador 3 desiste
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | primeira       | segunda        | ganhos   |
      | 1 | A♦ K♠ 9♠ 7♠ 4♥ | A♠ K♣ 9♣ 7♦ 4♣ | 6, 7 e 0 |
      | 2 | Q♥ 8♠ 6♣ 5♦ 3♣ | Q♦ 8♥ 6♠ 5♠ 3♠ | 7, 6 e 0 |

  @id:option-odd-chip @pot.odd-chip
  Esquema do Cenário: As regras da casa divergem sobre quais cartas decidem a ficha ímpar
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que a opção da casa odd-chip é <valor>
    E que o número de jogadores é 3, com 100 para cada um
    E que o jogador 1 vai receber K♦ 2♣ 9♠ 8♦ 7♣ 6♥ 5♦
    E que o jogador 2 vai receber A♣ 2♦ 9♥ 8♣ 7♦ 6♠ 5♣
    E que o jogador 3 vai receber Q♥ 4♥ 10♥
    Quando a terceira rua é dada
    E o jogador 2 faz o bring-in
    E o jogador 3 desiste
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | valor                  | ganhos   |
      | 1 | high-card              | 3, 4 e 0 |
      | 2 | high-card-in-best-five | 4, 3 e 0 |

  @id:two-odd-chips @pot.split @pot.odd-chip
  Esquema do Cenário: Um pote de 38 é dividido por três
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que a opção da casa odd-chip é <valor>
    E que o ante é 1
    E que o bring-in é 4
    E que o número de jogadores é 4, com 100 para cada um
    E que o jogador 1 vai receber A♠ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    E que o jogador 2 vai receber A♥ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    E que o jogador 3 vai receber A♦ K♣ Q♠ J♥ 10♦ 2♥ 5♣
    E que o jogador 4 vai receber 9♣ 8♣ 4♦
    Quando a terceira rua é dada
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 paga
    E o jogador 3 paga
    E o jogador 4 desiste
    E todos pedem mesa ou pagam até o showdown
    Então o pote é de 38
    Quando todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | valor                  | ganhos         |
      | 1 | high-card              | 13, 13, 12 e 0 |
      | 2 | high-card-in-best-five | 13, 13, 12 e 0 |
      | 3 | first-seat             | 14, 12, 12 e 0 |

  @id:each-pot-split-alone @pot.split @pot.odd-chip @pot.side-pots
  Cenário: Cada pote é dividido em separado, e um jogador pode levar uma ficha ímpar de cada
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que os stacks são 100, 100, 3, 100 e 100
    E que o jogador 1 vai receber A♠ K♠ 9♥ 7♠ 4♥
    E que o jogador 2 vai receber A♣ K♦ 9♣ 7♦ 4♣
    E que o jogador 3 vai receber Q♦ J♣ 8♥ 6♦ 3♠
    E que o jogador 4 vai receber 10♥ 2♣ 5♦ 8♠ 6♣
    E que o jogador 5 vai receber 2♦ Q♥
    Quando a segunda rua é dada
    E o jogador 4 faz o bring-in
    E o jogador 5 desiste
    E o jogador 1 paga
    E o jogador 2 paga
    E o jogador 3 vai all-in com 2
    Então os potes são de 13 e 9
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 12, 10, 0, 0 e 0
