// A practice table. The engine says what happened and which controls there are; this draws them.
(() => {
  const { button, element, find, findAll, link } = StudDom;
  const { address, calm, linked, say, tabStore } = StudTraining;
  const root = find(".stud-practice");
  const [stage, rack] = [find(".stud-stage", root), find(".stud-rack", root)];
  const [buttons, log] = [find(".stud-options", root), find(".stud-log", root)];
  const { game, lang } = root.dataset;
  const [PAUSE, MOST_LINES] = [650, 120];
  const savedSitting = tabStore(`stud-practice:${game}`);
  // The state of play, which only the engine reads.
  let sitting = savedSitting.get();
  let chip = 0;
  let moves = Promise.resolve();
  /** @type {(move: Move) => boolean} */
  const staked = (move) => ["ante", "side-bet"].includes(move.do);

  /** @type {(line: Reason, clauses: Dict<Clause>) => HTMLElement} */
  function logEntry([text, clause = ""], clauses) {
    if (!clauses[clause]) return element("p", text);
    const [title, href, rule, note] = clauses[clause];
    const source = Object.assign(link(title, href), { target: "_blank" });
    const why = element("p", source, `. ${rule}`, note && ` ${say("note")} ${note}`);
    const summary = element("summary", element("span", text), element("b", say("why")));
    return element("details", summary, why);
  }

  /** @type {(block: HTMLElement, lines: Reason[], clauses: Dict<Clause>) => void} */
  function addToLog(block, lines, clauses) {
    block.append(...lines.map((line) => logEntry(line, clauses)));
    if (!block.isConnected) log.append(block);
    while (log.querySelectorAll("details").length > MOST_LINES && log.children.length > 1)
      log.children[0].remove();
    log.scrollTop = log.scrollHeight;
    find(".stud-latest", root).textContent = [...block.children]
      .slice(-2)
      .map((entry) => (entry.querySelector("span") ?? entry).textContent)
      .join(" ");
  }

  /** @type {(chip: Chip) => HTMLElement} */
  function chipButton([cents, label, colour]) {
    const node = button(element("span", label), choose, `stud-chip-${colour}`);
    function choose() {
      chip = cents;
      for (const other of rack.children) other.ariaPressed = String(other === node);
    }
    node.ariaPressed = String(cents === chip);
    return node;
  }

  // A button for each card that may be given up, and one that changes those that are picked.
  /** @type {(node: HTMLButtonElement | HTMLFormElement, cards: string[], picked: Set<number>) => HTMLElement} */
  function cardPicker(node, cards, picked) {
    node.disabled = true;
    const picks = cards.map((card, at) => {
      const pick = button(card, () => {
        if (!picked.delete(at)) picked.add(at);
        pick.ariaPressed = String(picked.has(at));
        node.disabled = !picked.size;
      });
      pick.ariaPressed = "false";
      return pick;
    });
    return element("div.stud-change", ...picks, node);
  }

  /** @type {(reply: PracticeReply, seats: HTMLElement[]) => void} */
  function showControls({ controls, chips }, seats) {
    if (!chips.some(([cents]) => cents === chip)) chip = chips[0]?.[0];
    rack.hidden = !controls.some(({ move }) => move.do === "ante");
    if (!rack.children.length) rack.append(...chips.map(chipButton));
    for (const { label, move, enabled, spot, keyed, cards } of controls) {
      const picked = new Set();
      const press = () =>
        send({ ...move, cards: [...picked], ...(staked(move) && { cents: chip }) });
      const node = keyed
        ? StudStep.keypad(label, true, (cents) =>
            send({ ...move, cents: Math.min(Number(cents), Number.MAX_SAFE_INTEGER) }),
          )
        : button(label, press, `stud-do-${move.do}`);
      node.disabled = !enabled;
      node.dataset.move = `${move.do}:${move.at ?? 0}${move.bet ? `:${move.bet}` : ""}`;
      if (move.do === "ante") node.dataset.repeatsAfter = StudDom.QUICK_REPEAT_MS;
      if (cards.length > 0) {
        buttons.append(cardPicker(node, cards, picked));
      } else if (spot === null) {
        buttons.append(
          keyed ? element("details.stud-script", element("summary", label), node) : node,
        );
      } else {
        node.ariaLabel = `${find("b", seats[spot]).textContent}: ${label}`;
        if (!seats[spot].querySelector(".stud-beside"))
          seats[spot].append(element("div.stud-beside"));
        find(".stud-beside", seats[spot]).append(node);
      }
    }
  }

  // Sends a move, or none to ask how the table stands, and shows the reply.
  /** @type {(move?: Move) => Promise<void>} */
  async function exchange(move) {
    const active = document.activeElement;
    const focused = root.contains(active) && (active?.getAttribute("data-move") ?? "");
    const body = JSON.stringify({ lang, game, sitting, move });
    /** @type {PracticeReply | {error: string}} */
    const reply = await fetch(address("../play"), { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ error: say("offline") }));
    if ("error" in reply && sitting && !move) {
      sitting = undefined;
      return exchange();
    }
    if ("error" in reply) return addToLog(element("div.stud-wrong"), [[reply.error]], {});
    sitting = reply.sitting;
    savedSitting.set(sitting);
    if (["sit", "next", "deal"].includes(move?.do ?? "") && !reply.frames[0].refused)
      log.replaceChildren();
    buttons.replaceChildren();
    const block = element(reply.frames[0].refused ? "div.stud-wrong" : "div");
    /** @type {HTMLElement[]} */
    let seats = [];
    for (const [at, frame] of reply.frames.entries()) {
      if (at && move && !calm()) await new Promise((wake) => setTimeout(wake, PAUSE));
      seats = StudTable.draw(stage, frame.table);
      addToLog(block, frame.lines, linked(reply.clauses));
    }
    showControls(reply, seats);
    // The controls never lie over the table, so the page moves to show them.
    if (move && move.do !== "ante") find(".stud-moves", root).scrollIntoView({ block: "nearest" });
    const [same] = findAll(`[data-move="${focused}"]:enabled`, root);
    const [play] = findAll(".stud-do-play:enabled", root);
    if (focused !== false) (same ?? play ?? buttons).focus({ preventScroll: true });
  }

  // While a reply is awaited, more chips for the ante are queued, and any other move is dropped.
  let waiting = 0;
  /** @type {(move?: Move) => void} */
  function send(move) {
    if (waiting && move?.do !== "ante") return;
    root.ariaBusy = String(++waiting > 0);
    moves = moves.then(() => exchange(move)).finally(() => (root.ariaBusy = String(--waiting > 0)));
  }

  for (const node of findAll("[data-sit]", root))
    node.addEventListener("click", () => send({ do: "sit", at: Number(node.dataset.sit) }));
  send();
})();
