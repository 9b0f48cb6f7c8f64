// Steps for the scenarios on reading and comparing high hands.
const assert = require("node:assert/strict");
const { AfterAll, Before, Given, Then, defineParameterType } = require("@cucumber/cucumber");
const engine = require("./engine.js");

/** @type {string[][]} */
let hands = [];
let scenarios = 0;

Before(() => {
  hands = [];
  scenarios += 1;
});

// Cucumber itself passes a run in which a mistyped tag has selected nothing.
AfterAll(() => assert.ok(scenarios > 0, "No scenario was run."));

defineParameterType({
  name: "cards",
  regexp: /.+/,
  transformer: (text) =>
    text
      .replaceAll("10", "T")
      .replace(/[♣♦♥♠]/g, (suit) => "cdhs".charAt("♣♦♥♠".indexOf(suit)))
      .split(" "),
});

Given("hand {int} is {cards}", (number, cards) => {
  hands[number - 1] = cards;
});

Then("hand {int} ranks as {}", (number, category) => {
  assert.equal(engine.showdown(hands).read?.[number - 1]?.category, category);
});

// Of two cards that play equally well, an engine may keep either, so only the ranks are compared.
Then("the cards that play in hand {int} are {cards}", (number, /** @type {string[]} */ cards) => {
  const ranks = engine.showdown(hands).read?.[number - 1]?.ranks;
  assert.deepEqual(ranks?.toSorted(), cards.map((card) => card.charAt(0)).toSorted());
});

Then("hand {int} wins", (number) => {
  assert.deepEqual(engine.showdown(hands).winners, [number - 1]);
});

Then("the hands tie", () => {
  assert.deepEqual(engine.showdown(hands).winners?.toSorted(), [...hands.keys()]);
});

Then("that is refused under rule {word}", (clause) => {
  assert.equal(engine.showdown(hands).refused, clause);
});
