# language: pt
# Gerado a partir de features/en/23-errors-in-play.feature e dos catálogos. Não edite.
Funcionalidade: Errors that change the play

  Contexto:
    Dado que o jogo é stud de sete cartas com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 4, com 100 para cada um

  @id:option-floor-rules-exposed-card @irregular.exposed-down-card
  Esquema do Cenário: An exposed down card becomes the upcard, and turns out to be the low card
    Dado que a opção da casa floor-rules é <valor>
    Quando the dealer exposes 2♣ in dealing 2♣ A♥ K♦ to seat 1
    E o dealer dá ?? ?? 9♥ ao jogador 2
    E o dealer dá ?? ?? 5♦ ao jogador 3
    E o dealer dá ?? ?? J♠ ao jogador 4
    Então o jogador 1 vê a mão do jogador 1 como A♥ K♦ 2♣
    E o jogador <jogador> só pode <opções>

    Exemplos:
      | # | valor          | jogador | opções                                               |
      | 1 | roberts        | 2       | desistir, fazer o bring-in de 5 ou completar para 10 |
      | 2 | tda            | 1       | fazer o bring-in de 5 ou completar para 10           |
      | 3 | wsop-live-2024 | 1       | fazer o bring-in de 5 ou completar para 10           |

  @id:exposed-card-is-not-low @irregular.exposed-down-card @bring-in.lowest-card
  Cenário: An exposed card that is not the lowest leaves the bring-in where it was
    Quando the dealer exposes A♥ in dealing 2♣ A♥ 3♦ to seat 1
    E o dealer dá ?? ?? 9♥ ao jogador 2
    E o dealer dá ?? ?? 5♦ ao jogador 3
    E o dealer dá ?? ?? J♠ ao jogador 4
    Então o jogador 3 deve fazer o bring-in

  @id:option-floor-rules-exposed-misdeal @irregular.exposed-down-card
  Cenário: In a tournament, one exposed down card can be a misdeal
    Dado que a opção da casa floor-rules é wsop-tournament-2024
    Quando the dealer exposes 2♣ in dealing 2♣ A♥ K♦ to seat 1
    Então os stacks passam a ser 100, 100, 100 e 100

  @id:option-floor-rules-both-exposed @irregular.exposed-down-card
  Esquema do Cenário: Both down cards are exposed
    Dado que a opção da casa floor-rules é <valor>
    Quando the dealer exposes 2♣ A♥ in dealing 2♣ A♥ K♦ to seat 1
    Então os stacks passam a ser <stacks>

    Exemplos:
      | # | valor                | stacks              |
      | 1 | roberts              | 100, 99, 99 e 99    |
      | 2 | tda                  | 100, 100, 100 e 100 |
      | 3 | wsop-live-2024       | 100, 100, 100 e 100 |
      | 4 | wsop-tournament-2024 | 100, 100, 100 e 100 |

  @id:five-card-exposed-card @irregular.exposed-down-card
  Cenário: In five-card stud the exposed card is the upcard, and the second card goes down
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    Quando the dealer exposes K♦ in dealing K♦ 2♣ to seat 1
    E o dealer dá ?? 9♥ ao jogador 2
    E o dealer dá ?? 5♦ ao jogador 3
    E o dealer dá ?? J♠ ao jogador 4
    Então o jogador 2 vê a mão do jogador 1 como ?? K♦
    E o jogador 3 deve fazer o bring-in

  @id:wrong-bring-in-corrected @irregular.wrong-bring-in
  Esquema do Cenário: A wrong bring-in is put right before the next player acts
    Dado que o jogo é <jogo> com apostas de 10/20
    Quando a <rua inicial> traz K♦ 3♦ 9♥ 3♣
    E seat 2 brings it in by mistake
    E the dealer corrects the bring-in
    Então o jogador 4 deve fazer o bring-in
    E os stacks passam a ser 99, 99, 99 e 99

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:wrong-bring-in-stands @irregular.wrong-bring-in
  Esquema do Cenário: A wrong bring-in stands once the next player has acted
    Dado que o jogo é <jogo> com apostas de 10/20
    Quando a <rua inicial> traz K♦ 3♦ 9♥ 3♣
    E seat 2 brings it in by mistake
    E o jogador 3 paga
    E the dealer corrects the bring-in
    Então isso é recusado pela regra irregular.wrong-bring-in
    E o jogador 4 só pode desistir, pagar 5 ou completar para 10
    Quando o jogador 4 desiste
    E o jogador 1 paga
    Então a rodada de apostas terminou
    E os stacks passam a ser 94, 94, 94 e 99

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:misdeal-in-time @irregular.misdeal
  Esquema do Cenário: A misdeal gives back every ante and bet
    Dado que o jogo é <jogo> com apostas de 10/20
    Quando a <rua inicial> traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E a misdeal is called
    Então os stacks passam a ser 100, 100, 100 e 100

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:misdeal-too-late @irregular.misdeal
  Esquema do Cenário: After a call and a fold it is too late for a misdeal
    Dado que a opção da casa floor-rules é <valor>
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 paga
    E o jogador 2 desiste
    E a misdeal is called
    Então isso é recusado pela regra irregular.misdeal

    Exemplos:
      | # | valor                |
      | 1 | roberts              |
      | 2 | tda                  |
      | 3 | wsop-live-2024       |
      | 4 | wsop-tournament-2024 |

  @id:option-floor-rules-two-folds @irregular.misdeal
  Esquema do Cenário: In a cash game, two folds make it too late for a misdeal
    Dado que a opção da casa floor-rules é <valor>
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 desiste
    E a misdeal is called
    Então isso é recusado pela regra irregular.misdeal

    Exemplos:
      | # | valor          |
      | 1 | roberts        |
      | 2 | wsop-live-2024 |

  @id:misdeal-after-two-folds @irregular.misdeal
  Esquema do Cenário: In a tournament, a misdeal can still be called after two folds
    Dado que a opção da casa floor-rules é <valor>
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 desiste
    E a misdeal is called
    Então os stacks passam a ser 100, 100, 100 e 100

    Exemplos:
      | # | valor                |
      | 1 | tda                  |
      | 2 | wsop-tournament-2024 |

  @id:misdeal-after-three-folds @irregular.misdeal
  Cenário: In a tournament, three folds make it too late for a misdeal
    Dado que a opção da casa floor-rules é tda
    E que o número de jogadores é 5, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 8♣ 7♠ 3♣
    E o jogador 5 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 desiste
    E o jogador 3 desiste
    E a misdeal is called
    Então isso é recusado pela regra irregular.misdeal

  @id:misdeal-after-the-first-round @irregular.misdeal
  Cenário: Once the next street has begun, it is too late for a misdeal
    Dado que o número de jogadores é 2, com 100 para cada um
    Quando a terceira rua traz K♦ 3♣
    E o jogador 2 faz o bring-in
    E o jogador 1 paga
    E a misdeal is called
    Então isso é recusado pela regra irregular.misdeal

  @id:fouled-deck-voids @irregular.fouled-deck
  Cenário: A fouled deck voids the hand, however far it has gone
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 paga
    E o jogador 2 paga
    E o jogador 3 desiste
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 10
    E the deck is found to be fouled
    Então os stacks passam a ser 100, 100, 100 e 100

  @id:absent-low-card @irregular.dead-hand @bring-in.forced
  Esquema do Cenário: A low card who is away still pays the bring-in, and loses it
    Dado que o jogo é <jogo> com apostas de 10/20
    Quando a <rua inicial> traz K♦ 9♥ 8♣ 3♣
    E seat 4's hand is ruled dead
    Então isso é recusado pela regra bring-in.forced
    Quando o jogador 4 faz o bring-in
    E seat 4's hand is ruled dead
    E o jogador 1 desiste
    E o jogador 2 desiste
    Então o jogador 3 ganha 9
    E os stacks passam a ser 99, 99, 108 e 94

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:killed-raise-goes-back @irregular.dead-hand @pot.uncalled-bet
  Cenário: A hand is killed before its raise is called, and loses only the call
    Dado que a opção da casa floor-rules é tda
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 aumenta para 20
    E seat 2's hand is ruled dead
    Então o jogador 2 recebe de volta 10
    E o jogador 3 só pode desistir, pagar 10 ou aumentar para 20
    Quando o jogador 3 paga
    E o jogador 4 paga
    Então a rodada de apostas terminou
    E os potes são de 44

  @id:killed-raise-partly-called @irregular.dead-hand @pot.uncalled-bet
  Cenário: A killed hand gets back the part of its raise that a short all-in did not call
    Dado que a opção da casa floor-rules é tda
    E que os stacks são 100, 100, 14 e 100
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 aumenta para 20
    E o jogador 3 vai all-in com 13
    E seat 2's hand is ruled dead
    Então o jogador 2 recebe de volta 7
    E o jogador 4 só pode desistir, pagar 13 ou completar para 20

  @id:killed-raise-stays @irregular.dead-hand
  Cenário: In a cash game, a killed hand has no claim even to a raise that was not called
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 aumenta para 20
    E seat 2's hand is ruled dead
    Então os stacks passam a ser 89, 79, 99 e 94
    E o jogador 3 só pode desistir, pagar 20 ou aumentar para 30

  @id:killed-raise-was-called @irregular.dead-hand
  Cenário: A raise that has been called stays in the pot when its hand is killed
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 aumenta para 20
    E o jogador 3 paga
    E seat 2's hand is ruled dead
    Então os stacks passam a ser 89, 79, 79 e 94
    E o jogador 4 só pode desistir, pagar 20 ou aumentar para 30

  @id:dead-at-the-showdown @irregular.dead-hand @pot.uncontested
  Cenário: The best hand is ruled dead at the showdown
    Dado que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber A♥ A♦ K♦ 9♣ 7♠ 4♥ 2♣
    E que o jogador 2 vai receber Q♥ Q♦ 3♣ 8♦ 6♠ J♥ 5♣
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 1 mostra
    E seat 1's hand is ruled dead
    Então o jogador 2 ganha 12
