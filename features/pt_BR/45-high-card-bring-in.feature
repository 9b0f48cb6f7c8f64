# language: pt
# Gerado a partir de features/en/45-high-card-bring-in.feature e dos catálogos. Não edite.
Funcionalidade: Qual carta faz o bring-in

  @id:option-high-card-brings-in @bring-in.high-card-option
  Esquema do Cenário: A casa pode dar o bring-in à carta mais alta, e então o ás é alto
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que a opção da casa high-card-brings-in é true
    E que o número de jogadores é 3, com 100 para cada um
    Quando a segunda rua traz <cartas abertas>
    Então o jogador <jogador> deve fazer o bring-in

    Exemplos:
      | # | cartas abertas | jogador |
      | 1 | K♦ 9♥ 3♣       | 1       |
      | 2 | K♠ A♣ 2♦       | 2       |
      | 3 | 2♠ 3♠ 4♣       | 3       |

  @id:five-card-highest-suit @bring-in.high-card-option
  Esquema do Cenário: Onde a carta mais alta faz o bring-in, o maior naipe desempata
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que a opção da casa high-card-brings-in é true
    E que o número de jogadores é 3, com 100 para cada um
    Quando a segunda rua traz <cartas abertas>
    Então o jogador <jogador> deve fazer o bring-in

    Exemplos:
      | # | cartas abertas | jogador |
      | 1 | A♥ A♠ 4♦       | 2       |
      | 2 | Q♥ 4♠ Q♦       | 1       |
      | 3 | 9♣ 2♠ 9♦       | 3       |

  @id:option-high-card-brings-in-off @bring-in.lowest-card
  Cenário: Salvo indicação da casa em contrário, a carta mais baixa faz o bring-in no stud de cinco cartas
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que a opção da casa high-card-brings-in é false
    E que o número de jogadores é 3, com 100 para cada um
    Quando a segunda rua traz K♠ A♣ 2♦
    Então o jogador 3 deve fazer o bring-in

  @id:high-card-then-best-board @bring-in.high-card-option @opening.best-board
  Cenário: Depois do bring-in da carta mais alta, o melhor jogo aberto fala primeiro, como de costume
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que a opção da casa high-card-brings-in é true
    E que o número de jogadores é 3, com 100 para cada um
    Quando a segunda rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    Então isso é recusado pela regra bring-in.high-card-option
    Quando o jogador 1 faz o bring-in
    E todos pedem mesa ou pagam até o fim da rodada
    E a terceira rua traz Q♠ 9♦ 2♥
    Então é a vez do jogador 2

  @id:five-card-high-card-all-in @bring-in.all-in
  Cenário: No stud de cinco cartas, se a carta mais alta fica all-in no ante, a abertura segue para a esquerda
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que a opção da casa high-card-brings-in é true
    E que os stacks são 100, 1 e 100
    Quando a segunda rua traz K♦ A♥ 3♣
    Então o jogador 3 só pode desistir, fazer o bring-in de 5 ou completar para 10
