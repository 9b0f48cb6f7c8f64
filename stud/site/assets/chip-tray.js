// Builds a sum from chips: tap the rack to add one, and a stack to take one back.
const StudChips = (() => {
  const { button, element, find } = StudDom;
  const { say, tabStore } = StudTraining;
  const prefersKeys = tabStore("stud-keys");

  /** @type {(chip: Chip, onTap: () => void) => HTMLButtonElement} */
  function disc([cents, label, colour], onTap) {
    const node = button(element("span", label), onTap, `stud-chip-${colour}`);
    Object.assign(node.dataset, { cents, repeatsAfter: StudDom.QUICK_REPEAT_MS });
    return node;
  }

  // Adds the chips to a keypad's `form`. They fill in its field, and stand in place of its keys.
  /** @type {(form: HTMLElement, chips: Chip[]) => HTMLElement} */
  function addTo(form, chips) {
    /** @type {HTMLInputElement} */
    const input = find("input", form);
    const keys = find(".stud-keys", form);
    const counts = chips.map(() => 0);
    const spoken = Object.assign(element("span.stud-unseen"), { role: "status" });
    const hint = element("small", say("chips-hint"));
    const stacks = chips.map((chip, at) => {
      const node = disc(chip, () => change(at, -1));
      node.append(element("b"));
      return node;
    });
    const rack = chips.map((chip, at) =>
      Object.assign(
        disc(chip, () => change(at, 1)),
        { ariaLabel: say("add-chip", { chip: chip[1] }) },
      ),
    );

    function showStacks() {
      for (const [at, node] of stacks.entries()) {
        node.hidden = !counts[at];
        node.ariaLabel = say("take-chip", { chip: chips[at][1], number: counts[at] });
        find("b", node).textContent = `×${counts[at]}`;
      }
      hint.hidden = counts.some(Boolean);
    }

    /** @type {(at: number, by: number) => void} */
    function change(at, by) {
      counts[at] += by;
      const total = chips.reduce((sum, [cents], each) => sum + cents * counts[each], 0);
      const digits = total % 100 ? 2 : 0;
      input.value = total ? (total / 100).toFixed(digits).replace(".", STUD_PAGE.decimal) : "";
      spoken.textContent = say("chips-total", { amount: input.value || 0 });
      find(".stud-problem", form).textContent = "";
      if (!counts[at]) rack[at].focus({ preventScroll: true });
      showStacks();
    }

    // A sum that is keyed replaces the chips.
    function clear() {
      counts.fill(0);
      showStacks();
    }
    input.addEventListener("input", clear);
    keys.addEventListener("click", clear);

    const tray = element(
      "div.stud-tray",
      element("div.stud-stacks", hint, ...[...stacks].reverse()),
      element("div.stud-rack", ...[...rack].reverse()),
      spoken,
    );
    /** @type {(keyed: boolean) => void} */
    function show(keyed) {
      [tray.hidden, keys.hidden] = [keyed, !keyed];
      toggle.textContent = say(keyed ? "use-chips" : "use-keys");
      prefersKeys.set(keyed);
    }
    const toggle = button("", () => show(Boolean(keys.hidden)), "stud-toggle");
    input.before(toggle);
    form.prepend(tray);
    form.classList.add("stud-paying");
    show(Boolean(prefersKeys.get()));
    showStacks();
    return form;
  }

  return { addTo };
})();
