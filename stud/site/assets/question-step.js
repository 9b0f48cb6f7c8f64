// Shows one step of a question, takes the answer and gives feedback.
const StudStep = (() => {
  const { button, element, find, findAll, link } = StudDom;
  const { draw, explain } = StudTable;
  const { say } = StudTraining;
  /** @type {Dict<string>} */
  const HINTS = {
    seat: "tap-seat",
    seats: "tap-seats",
    cards: "tap-cards",
    options: "tap-options",
  };
  const LONG_LABEL = 26;
  /** @type {(picks: Set<string>) => string} */
  const keyOf = (picks) => [...picks].sort().join(" ");

  /**
   * @param {string} label
   * @param {boolean} decimals
   * @param {(hundredths: string, text: string) => void} onNumber
   */
  function keypad(label, decimals, onNumber) {
    const input = Object.assign(element("input"), {
      inputMode: "none",
      maxLength: 22,
      autocomplete: "off",
      ariaLabel: label,
      placeholder: label,
    });
    const problem = Object.assign(element("span.stud-problem"), { role: "alert" });
    /** @param {string} text @param {string} name @param {(typed: string) => string} change */
    function key(text, name, change) {
      const node = button(text, () => {
        input.value = change(input.value).slice(0, input.maxLength);
        problem.textContent = "";
      });
      // Repeated digits, as in 1100, are no double tap.
      node.dataset.repeatsAfter = "0";
      // The focus stays in the field, where a real keyboard types.
      node.onmousedown = (event) => event.preventDefault();
      return Object.assign(node, { tabIndex: -1, ariaLabel: name });
    }
    const digits = [..."1234567890"].map((digit) => key(digit, digit, (text) => text + digit));
    const mark = key(STUD_PAGE.decimal, say("decimal"), (text) => text + STUD_PAGE.decimal);
    mark.disabled = !decimals;
    const erase = key("⌫", say("erase"), (text) => text.slice(0, -1));
    const keys = element("div.stud-keys", ...digits.slice(0, 5), erase, ...digits.slice(5), mark);
    const submit = element("button.stud-button.stud-primary", say("confirm"));
    const form = element("form.stud-keypad", element("div", input, submit), problem, keys);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const value = StudAmounts.hundredths(input.value);
      problem.textContent = value === null ? say("unreadable") : "";
      if (value !== null) onNumber(value, input.value.trim());
    });
    return form;
  }

  // The story, the prompt and the table.
  /** @param {Step} step @param {string} [hint] */
  function scene(step, hint) {
    const lines = (step.story ?? []).map((line) => element("span", `${line} `));
    const story =
      lines.length > 0 && element(step.table ? "p.stud-told" : "p.stud-told.stud-case", ...lines);
    const prompt = element("p.stud-prompt", step.prompt, hint && element("small", ` ${hint}`));
    const stage = element(step.table?.plain ? "div.stud-stage.stud-held" : "div.stud-stage");
    const seats = step.table ? draw(stage, step.table) : [];
    stage.classList.toggle("stud-full", seats.length > 6);
    stage.classList.toggle("stud-close-up", Boolean(step.closeUp) && seats.length > 3);
    if (step.focus !== undefined) seats[step.focus]?.classList.add("stud-turn");
    const head = Object.assign(element("div.stud-head", story, prompt), { tabIndex: -1 });
    return { head, stage, seats };
  }

  // Shows a step in `host`. Returns its `head`, and `reveal`, which shows how it was answered.
  /** @param {HTMLElement} host @param {Step} step @param {(answer: Answer) => void} onAnswer */
  function ask(host, step, onAnswer) {
    const { head, stage, seats } = scene(step, HINTS[step.way] && say(HINTS[step.way]));
    if (step.settled) head.prepend(element("p.stud-told", step.settled.join(" ")));
    const several = ["options", "seats", "cards"].includes(step.way);
    /** @type {Map<string, {node: HTMLButtonElement, text: string}>} */
    const picks = new Map();
    const chosen = new Set();
    let open = true;

    /** @type {(key: string, text: string) => void} */
    function give(key, text) {
      if (!open) return;
      open = false;
      for (const control of findAll("button, input", host)) control.setAttribute("disabled", "");
      onAnswer({ key, text, right: step.right.includes(key) });
    }
    const chosenText = () => [...chosen].map((pick) => picks.get(pick)?.text).join(" · ");
    const giveChosen = () => give(keyOf(chosen), chosenText());
    const confirm = several && button(say("confirm"), giveChosen, "stud-primary");

    /** @type {(pick: string, node: HTMLButtonElement, text: string) => HTMLElement} */
    function offer(pick, node, text) {
      picks.set(pick, { node, text });
      node.dataset.pick = pick;
      if (several) node.ariaPressed = "false";
      node.addEventListener("click", () => {
        if (!confirm) return give(pick, text);
        if (!chosen.delete(pick)) chosen.add(pick);
        node.ariaPressed = String(chosen.has(pick));
        confirm.disabled =
          step.way === "cards" ? chosen.size !== step.right[0].split(" ").length : !chosen.size;
      });
      return node;
    }
    /** @type {(className: string, ariaLabel: string) => HTMLButtonElement} */
    const plain = (className, ariaLabel) =>
      Object.assign(element(`button.${className}`), { type: "button", ariaLabel });

    for (const [at, seat] of step.way.startsWith("seat") ? seats.entries() : []) {
      const { name = "", cards = [], note } = step.table?.seats?.[at] ?? {};
      const shown = cards.filter((card) => card !== "back").map((card) => STUD_PAGE.cards[card]);
      const label = [name, note, ...shown].filter(Boolean).join(", ");
      seat.append(offer(`seat:${at}`, plain("stud-tap", label), name));
    }
    for (const image of step.way === "cards" ? stage.querySelectorAll("img") : []) {
      const node = offer(image.dataset.card ?? "", plain("stud-card", image.alt), image.alt);
      image.replaceWith(node);
      node.append(image);
    }
    const labels = step.options ?? [];
    const buttons = labels.map((label, at) => offer(`option:${at}`, button(label), label));
    const options = element("div.stud-options", ...buttons);
    const isLong = labels.some((label) => label.length > LONG_LABEL || label.includes(":"));
    options.classList.toggle("stud-long", step.way === "option" && isLong);
    const pad =
      ["amount", "count"].includes(step.way) &&
      keypad(say(step.way), step.way === "amount", (value, text) => give(`number:${value}`, text));
    if (pad && step.chips) StudChips.addTo(pad, step.chips);
    if (confirm) confirm.disabled = true;
    // The controls follow the table in the page's flow, so that they never lie over it.
    const controls = element("div.stud-answers", pad, labels.length > 0 && options, confirm);
    host.replaceChildren(head, stage, controls);

    // A digit picks by number, or begins an amount. Enter confirms.
    host.onkeydown = (event) => {
      if (!open || event.altKey || event.ctrlKey || event.metaKey) return;
      if (/^\d$/.test(event.key)) {
        event.stopPropagation();
        if (pad) find("input", pad).focus();
        else if (!event.repeat) [...picks.values()][(Number(event.key) + 9) % 10]?.node.click();
      }
      if (event.key === "Enter" && event.target === head && confirm) {
        event.preventDefault();
        confirm.click();
      }
    };

    /** @type {(given: Answer | undefined, clauses: Dict<Clause>) => HTMLElement} */
    function reveal(given, clauses) {
      open = false;
      const picked = given ? given.key.split(" ") : [];
      const right = given?.right ? picked : step.right[0].split(" ");
      for (const [pick, { node }] of picks) {
        const [isRight, isPicked] = [right.includes(pick), picked.includes(pick)];
        node.disabled = true;
        node.ariaPressed = null;
        node.classList.toggle("stud-right", isRight);
        // Where the task was to spot a wrong ruling, a tick beside it would seem to approve it.
        node.classList.toggle("stud-spoiled", Boolean(step.spoiled) && isRight);
        node.classList.toggle("stud-missed", Boolean(given) && isRight && !isPicked);
        node.classList.toggle("stud-wrong", isPicked && !isRight);
      }
      for (const image of step.way === "cards" ? [] : stage.querySelectorAll("img")) {
        image.classList.toggle(
          "stud-marked",
          (step.deciding ?? []).includes(image.dataset.card ?? ""),
        );
      }
      if (confirm) confirm.remove();
      const tone = given?.right ? "right" : "wrong";
      const keyed = given?.key.startsWith("number:") && wordsFor(step, given);
      if (pad) pad.replaceWith(keyed ? element(`p.stud-keyed.stud-${tone}`, keyed) : "");
      const panel = feedback(step, given, clauses);
      host.append(panel);
      return panel;
    }
    return { head, reveal };
  }

  // An answer in words: its own, or else those for its key, which is all that an LMS keeps.
  /** @type {(step: Step | undefined, given: Given) => string} */
  function wordsFor(step, { key, text }) {
    /** @type {(pick: string) => string | undefined} */
    function word(pick) {
      const [kind, digits] = pick.split(":");
      const value = Number(digits);
      const format = { useGrouping: false, minimumFractionDigits: value % 100 ? 2 : 0 };
      if (kind === "number") return StudTraining.number(value / 100, format);
      if (kind === "seat") return step?.table?.seats?.[value]?.name;
      return kind === "option" ? step?.options?.[value] : STUD_PAGE.cards[pick];
    }
    const picks = key.split(" ");
    return text ?? picks.map((pick) => word(pick) ?? pick).join(" · ");
  }

  // The misconceptions that lead to the given answer, or else to any wrong one.
  /** @type {(step: Step, given?: Given) => string[]} */
  const slipsOf = (step, given) =>
    (step.slips ?? []).filter(([key]) => !given || key === given.key).flatMap(([, names]) => names);

  // The sentences for those slips: the step's own, where it has any, or else the general ones.
  /** @type {(step: Step, given?: Given) => string[]} */
  function causesOf(step, given) {
    const own = new Map(step.causes);
    return (step.slips ?? [])
      .filter(([key]) => !given || key === given.key)
      .flatMap(([key, names]) => own.get(key) ?? names.map((name) => STUD_PAGE.slips[name]));
  }

  // The clauses on the part of the answer that was wrong, as `QuestionStep.rules_for` picks them.
  /** @type {(step: Step, given?: Answer) => string[]} */
  function rulesFor(step, given) {
    if (!given || given.right) return [step.clause];
    const [picked, right] = [given.key.split(" "), step.right[0].split(" ")];
    const atFault = (step.parts ?? [])
      .filter(([pick]) => picked.includes(pick) !== right.includes(pick))
      .map(([, id]) => id);
    const ids = new Map(step.rules).get(given.key) ?? [...new Set(atFault)].slice(0, 2);
    return ids.length > 0 ? ids : [step.clause];
  }

  /** @type {(step: Step, clause: Clause) => HTMLElement} */
  function quoted(step, [title, href, rule = "", note, rows]) {
    const table = rows && element("span", rows.map((row) => row.join(": ")).join(" · "));
    const text = !step.story?.includes(rule) && `. ${rule}`;
    const houseNote = note && element("span", element("b", say("note")), ` ${note}`);
    return element("p.stud-rule", link(title, href), text, table, houseNote);
  }

  // The verdict and its reasons. With no `given` answer, the step is shown as a worked example.
  /** @type {(step: Step, given: Answer | undefined, clauses: Dict<Clause>) => HTMLElement} */
  function feedback(step, given, clauses) {
    const causes = [...new Set(causesOf(step, given))].slice(0, given ? 2 : 3);
    const label = !given ? "beware" : causes.length > 1 ? "slips" : "slip";
    const verdict = say(!given ? "answer" : given.right ? "right" : "wrong", { ...step });
    const slip =
      causes.length > 0 && element("p.stud-slip", element("b", say(label)), ` ${causes.join(" ")}`);
    const ids = rulesFor(step, given);
    const picked = given && !given.right ? given.key.split(" ") : [];
    const aside = (step.asides ?? [])
      .filter(([pick]) => picked.includes(pick))
      .flatMap(([, more]) => more);
    const reasons = element("ul.stud-reasons");
    const unquoted = Object.entries(clauses).filter(([id]) => !ids.includes(id));
    explain(reasons, [...aside, ...step.reasons], Object.fromEntries(unquoted));
    const quotes = ids.map((id) => quoted(step, clauses[id]));
    const heading = element("p.stud-verdict", verdict);
    const panel = element("div.stud-story", heading, slip, reasons, ...quotes);
    if (given) panel.classList.add(given.right ? "stud-right" : "stud-wrong");
    // A rule opens in another tab, so that the round is not lost.
    for (const anchor of panel.querySelectorAll("a")) anchor.target = "_blank";
    return panel;
  }

  // Each step of a question, with its answer shown.
  /** @type {(question: Question, given?: Answer[]) => HTMLElement[]} */
  function solved(question, given = []) {
    return question.steps.map((step, at) => {
      const host = element("div.stud-step");
      ask(host, step, () => {}).reveal(given[at], question.clauses);
      return host;
    });
  }

  return { ask, keypad, rulesFor, scene, slipsOf, solved, wordsFor };
})();
