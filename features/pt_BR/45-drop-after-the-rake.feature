# language: pt
# Gerado a partir de features/en/45-drop-after-the-rake.feature e dos catálogos. Não edite.
Funcionalidade: A taxa do jackpot que o pote principal não consegue pagar

  @id:drop-takes-what-the-rake-leaves @pot.jackpot-drop @pot.rake @pot.side-pots
  Cenário: O pote principal paga primeiro o seu rake, e só o que sobra vai para a taxa do jackpot
    Dado que o jogo é stud de sete cartas com apostas de 20/40
    E que o rake é de 10%, até 5
    E que a taxa do jackpot é 12, em potes de 20 ou mais
    E que os stacks são 4, 200 e 200
    E que o jogador 1 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    E que o jogador 2 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    E que o jogador 3 vai receber 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Quando todos pedem mesa ou pagam até o showdown
    Então os potes são de 12 e 22
    Quando todas as mãos são mostradas
    Então a casa retira 3
    E a casa separa 12 para o jackpot
    E os jogadores ganham 0, 19 e 0
