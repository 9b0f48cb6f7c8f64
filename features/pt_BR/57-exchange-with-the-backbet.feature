# language: pt
# Gerado a partir de features/en/57-exchange-with-the-backbet.feature e dos catálogos. Não edite.
Funcionalidade: A troca de cartas junto com a aposta adicional

  Contexto:
    Dado que a mesa é de Caribbean Stud presencial
    E que o arquivo da casa contém caribbean.exchange = { fees = [1, 2, 3, 2, 1], when = "with-the-backbet" }
    E que a posição 1 vai receber Q♠ J♦ 8♦ 5♣ 2♠
    E que a posição 2 vai receber J♣ 10♦ 7♥ 4♠ 2♦
    E que o dealer vai receber A♥ K♦ 9♣ 6♠ 3♥

  @id:exchange-commits @exchange.with-the-backbet
  Cenário: A troca é também a decisão de jogar, venha a carta que vier
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por 4♣
    Então a aposta adicional na posição 1 é 20
    E cabe à posição 2 decidir
    Quando o jogador desiste da posição 1
    Então isso é recusado pela regra live.decisions
    Quando o jogador desiste da posição 2
    Então o resultado líquido da posição 1 é -40

  @id:exchange-with-backbet-fees @exchange.with-the-backbet @exchange.cards
  Esquema do Cenário: Depois da troca do último jogador, as mãos são acertadas, descontada a taxa
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca <descartes> por <cartas novas>
    Então o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | descartes      | cartas novas    | resultado |
      | 1 | 2♠             | Q♣              | +20       |
      | 2 | 5♣ 2♠          | Q♣ J♥           | +30       |
      | 3 | 8♦ 5♣ 2♠       | Q♣ Q♥ 10♥       | +40       |
      | 4 | J♦ 8♦ 5♣ 2♠    | Q♣ 4♣ 10♥ 6♦    | +10       |
      | 5 | Q♠ J♦ 8♦ 5♣ 2♠ | Q♣ Q♥ 4♣ 10♥ 6♦ | +20       |

  @id:exchange-is-optional @caribbean.play @caribbean.fold
  Cenário: Quem fica com as suas cartas joga ou desiste sem taxa
    Dado que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador desiste da posição 2
    Então o resultado líquido da posição 1 é +30
    E o resultado líquido da posição 2 é -10

  @id:exchange-with-backbet-short @caribbean.balance
  Cenário: No jogo on-line, o saldo deve cobrir a taxa e a aposta adicional juntas
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 39,99
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por Q♣
    Então isso é recusado pela regra caribbean.balance

  @id:exchange-with-backbet-exact @exchange.with-the-backbet
  Cenário: No jogo on-line, basta um saldo exatamente igual à taxa mais a aposta adicional
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 40
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por Q♣
    Então o saldo é 60
