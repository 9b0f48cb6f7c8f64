// Draws a poker table, and lists the reasons for a ruling, from data that Python made.
const StudTable = (() => {
  const { element, link } = StudDom;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);

  /** @type {(written: string) => HTMLImageElement} */
  function card(written) {
    const code = written.replace(/[*_?]/g, "");
    const image = element("img");
    image.classList.toggle("stud-marked", written.includes("*"));
    image.classList.toggle("stud-low", written.includes("_"));
    image.classList.toggle("stud-down", written.includes("?"));
    image.dataset.card = code;
    image.src = new URL(`cards/${code}.svg`, script.src).href;
    image.alt = STUD_PAGE.cards[code];
    return image;
  }

  /** @type {(pile: Pile) => HTMLElement} */
  function pile({ name, amount, chips = [] }) {
    const discs = chips.map((value) => element(`i.stud-chip-${value}`));
    const stack = discs.length && element("span.stud-chips", ...discs);
    return element("span.stud-pile", stack, element("span", `${name}: `, element("b", amount)));
  }

  /** @type {(seat: SeatPicture) => HTMLElement} */
  function seat({ name, stack, cards = [], piles = [], key = [], note, aside, state }) {
    return element(
      state ? `div.stud-seat.stud-${state}` : "div.stud-seat",
      name && element("div.stud-plate", element("b", name), stack && element("span", stack)),
      element("div.stud-cards", ...cards.map(card)),
      ...key.map(([half, text]) => element(`div.stud-key.stud-key-${half}`, text)),
      element("div.stud-piles", ...piles.map(pile), note && element("em", note)),
      aside && element("div.stud-aside", aside),
    );
  }

  // Clockwise from the dealer at the top: down the right side, then up the left.
  /** @type {(node: HTMLElement, index: number, count: number) => void} */
  function place(node, index, count) {
    const side = Math.floor(count / 2);
    const right = index < side;
    const left = index >= count - side;
    node.style.gridColumn = right ? "2" : left ? "1" : "1 / 3";
    node.style.gridRow = String(left ? count - index : index + 1);
  }

  // Draws the table in `stage`, and returns its seats.
  /** @type {(stage: HTMLElement, table: TablePicture) => HTMLElement[]} */
  function draw(stage, { dealer, title, placard, meter, middle = [], near, seats = [], plain }) {
    const nodes = seats.map(seat);
    if (!plain) for (const [index, node] of nodes.entries()) place(node, index, nodes.length);
    const plate = element(
      "div.stud-plate",
      element("b", dealer?.name),
      title && element("span", title),
    );
    const cards = dealer?.cards?.length && element("div.stud-cards", ...dealer.cards.map(card));
    const pots = element("div.stud-piles", ...middle.map(pile));
    const top = dealer && element("div.stud-dealer", plate, cards, pots);
    const ring = element(plain ? "div.stud-hands" : "div.stud-ring", ...nodes);
    const bottom = near && element("div.stud-piles", pile(near));
    const corner = meter && element("div.stud-meter", pile(meter));
    const stakes = placard && element("div.stud-placard", placard);
    stage.replaceChildren(element("div.stud-felt", corner, top, ring, bottom, stakes));
    return nodes;
  }

  // Fills `list`. Consecutive reasons from one clause make one item, with one link to the clause.
  /** @type {(list: HTMLElement, reasons: Reason[], clauses?: Dict<Clause>) => void} */
  function explain(list, reasons, clauses = STUD_PAGE.clauses) {
    list.replaceChildren();
    for (const [index, [text, clause]] of reasons.entries()) {
      if (!index || reasons[index - 1][1] !== clause) list.append(element("li"));
      list.lastElementChild?.append(element("span", `${text} `));
      if (clause && clause in clauses && reasons[index + 1]?.[1] !== clause) {
        const [title, href] = clauses[clause];
        list.lastElementChild?.append(link(title, href));
      }
    }
  }

  return { draw, explain };
})();
