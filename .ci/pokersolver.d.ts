// The part of pokersolver that the examples use. The package has no types of its own.
declare module "pokersolver" {
  export class Hand {
    name: string;
    descr: string;
    cards: { value: string }[];
    static solve(cards: string[]): Hand;
    static winners(hands: Hand[]): Hand[];
  }
}
