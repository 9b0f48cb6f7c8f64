// All that the steps ask of an engine. This one is npm's pokersolver: put yours in its place.
const { Hand } = require("pokersolver");

/**
 * @param {string[][]} hands Cards such as "Ts".
 * @returns {{refused?: string, winners?: number[], read?: {category: string, ranks: string[]}[]}}
 */
exports.showdown = (hands) => {
  let solved;
  try {
    solved = hands.map((cards) => Hand.solve(cards));
  } catch (error) {
    if (String(error).includes("Duplicate cards")) return { refused: "deck.one-deck" };
    throw error;
  }
  return {
    winners: Hand.winners(solved).map((hand) => solved.indexOf(hand)),
    read: solved.map((hand) => ({
      category: (hand.descr === "Royal Flush" ? hand.descr : hand.name).toLowerCase(),
      ranks: hand.cards.slice(0, 5).map((card) => card.value.replace("1", "A")),
    })),
  };
};
