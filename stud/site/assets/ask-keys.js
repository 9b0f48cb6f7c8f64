// The card keypad of "Ask the engine". It writes in the field that has the focus.
(() => {
  const { element, find, findAll } = StudDom;
  const form = find(".stud-ask");
  const [keys, given] = [find(".stud-keys", form), find(".stud-given", form)];
  const suits = findAll("[data-suit]", keys);
  const CARD_OR_WORD = /(?:10|[2-9TJQKA])[cdhs♣♦♥♠]\ufe0f?|[^\s,]+/gi;
  /** @type {HTMLInputElement} */
  let field;
  // The rank that is waiting for its suit, and the place of the card that is being changed.
  /** @type {string | undefined} */
  let rank;
  /** @type {number | undefined} */
  let place;

  /** @type {(input: HTMLInputElement) => string[]} */
  const cardsIn = (input) => input.value.match(CARD_OR_WORD) ?? [];

  // A card that came from a keyboard, as the keypad would write it.
  /** @type {(card: string) => string} */
  function asKeyed(card) {
    const key = suits.find(({ dataset }) => dataset.letter === card.slice(-1).toLowerCase());
    const keyed = key ? card.slice(0, -1) + key.dataset.suit : card.replace("\ufe0f", "");
    return keyed.toUpperCase().replace("T", "10");
  }

  // A field marked `again` names cards that another field has too, such as those given up.
  function cardsInUse() {
    /** @type {HTMLInputElement[]} */
    const fields = findAll(`[data-cards="${field.dataset.cards}"]`, form);
    const others = fields.filter((other) => other !== field && !other.closest("[hidden]"));
    const own = cardsIn(field).filter((_, at) => at !== place);
    return [...own, ...others.flatMap(cardsIn)].map(asKeyed);
  }

  function showKeys() {
    const used = cardsInUse();
    for (const key of findAll("[data-rank]", keys))
      key.ariaPressed = String(key.dataset.rank === rank);
    for (const key of suits)
      key.toggleAttribute("disabled", !rank || used.includes(`${rank}${key.dataset.suit}`));
    const cards = cardsIn(field);
    while (given.children.length > cards.length) given.lastElementChild?.remove();
    for (const [at, card] of cards.entries()) {
      const key = given.children[at] ?? given.appendChild(element("button"));
      Object.assign(key, { type: "button", textContent: card, ariaPressed: String(at === place) });
      key.setAttribute("data-place", String(at));
    }
  }

  function startAfresh() {
    [rank, place] = [undefined, undefined];
    showKeys();
  }

  // Puts `cards` in place of the card at `at`.
  /** @type {(at: number, ...cards: string[]) => void} */
  function write(at, ...cards) {
    const all = cardsIn(field);
    all.splice(at, 1, ...cards);
    field.value = all.join(" ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  find("[data-erase]", keys).dataset.repeatsAfter = StudDom.QUICK_REPEAT_MS;
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  keys.addEventListener("click", ({ target }) => {
    const { dataset } = /** @type {HTMLElement} */ (target);
    if (dataset.rank) rank = dataset.rank;
    if (dataset.place) place = place === Number(dataset.place) ? undefined : Number(dataset.place);
    if (dataset.suit) write(place ?? cardsIn(field).length, `${rank}${dataset.suit}`);
    if ("erase" in dataset) write(place ?? -1);
    if ("done" in dataset) {
      keys.hidden = true;
      field.blur();
    }
    showKeys();
  });
  form.addEventListener("input", ({ target }) => target === field && startAfresh());
  form.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    keys.hidden = !("cards" in target.dataset);
    if (keys.hidden) return;
    field = target;
    startAfresh();
    setTimeout(() => field.scrollIntoView({ block: "nearest" }), 200);
  });
})();
