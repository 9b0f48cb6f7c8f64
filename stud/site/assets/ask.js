// Sends the form to the engine as it was typed, and shows the reply. It knows no rules.
(() => {
  const { element, find, findAll } = StudDom;
  const { draw, explain } = StudTable;
  /** @type {HTMLFormElement} */
  const form = find(".stud-ask");
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => findAll(selector, form);
  /** @type {(selector: string, root?: HTMLElement) => HTMLInputElement[]} */
  const inputs = (selector, root = form) => findAll(selector, root);
  const [answer, keys] = [find(".stud-answer", form), find(".stud-keys", form)];
  /** @type {(name: string) => string | undefined} */
  const chosen = (name) => inputs(`[name="${name}"]:checked`).at(0)?.value;
  let asked = 0;
  // Each side bet's field is named this, and then the bet's id.
  const STAKE = "stake.";

  // Shows the parts of the form that the chosen tool and game need.
  /** @type {() => void} */
  function arrange() {
    const now = [chosen("tool"), `${chosen("tool")}:${chosen("game")}`];
    for (const part of all("[data-when]")) {
      const applies = part.dataset.when?.split(" ").some((when) => now.includes(when));
      part.hidden = !applies || "spare" in part.dataset;
    }
    // A game that the tool does not serve gives way to the first that it does.
    const offered = inputs("[name=game]").filter((game) => !game.closest("[hidden]"));
    if (offered.length && !offered.some((game) => game.checked)) {
      offered[0].checked = true;
      return arrange();
    }
    // Until something is typed in it, a field follows its default.
    inputs("[name=chip]")[0].defaultValue = all("[name=game]:checked").at(0)?.dataset.chip ?? "";
    if (!all("[data-spare]").length) all("[data-more]")[0].hidden = true;
  }

  // Clears the answer, which must never be shown beside a position that has changed since.
  function forget() {
    asked++;
    answer.replaceChildren();
  }

  // The form is kept as the page is left, for whoever reads a rule and then comes back.
  const KEPT = `stud-ask:${location.pathname}`;
  function keep() {
    const fields = inputs("input").map(({ value, checked }) => [value, checked]);
    const kept = { fields, spare: all("[data-spare]").length, ruled: answer.hasChildNodes() };
    try {
      sessionStorage.setItem(KEPT, JSON.stringify(kept));
    } catch {
      // Without a store, the form starts empty.
    }
  }

  // A new visit is a new dispute, and starts empty.
  function restore() {
    const [visit] = performance.getEntriesByType("navigation");
    if (/** @type {PerformanceNavigationTiming} */ (visit)?.type === "navigate") return;
    /** @type {{fields: [string, boolean][], spare: number, ruled: boolean} | null} */
    let kept = null;
    try {
      kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
    } catch {
      // As above.
    }
    if (kept?.fields.length !== inputs("input").length) return;
    while (all("[data-spare]").length > kept.spare) addSeat();
    for (const [at, input] of inputs("input").entries()) {
      const [value, checked] = kept.fields[at];
      if (input.type !== "text") input.checked = checked;
      else if (input.value !== value) input.value = value;
    }
    arrange();
    if (kept.ruled) form.requestSubmit();
  }

  function addSeat() {
    delete all("[data-spare]")[0].dataset.spare;
    arrange();
  }

  addEventListener("pagehide", keep);
  form.addEventListener("input", forget);
  form.addEventListener("change", arrange);
  all("[data-more]")[0].addEventListener("click", addSeat);
  all("[data-clear]")[0].addEventListener("click", () => {
    for (const choice of inputs("[type=radio]")) choice.defaultChecked = choice.checked;
    form.reset();
    keys.hidden = true;
    forget();
  });

  function query() {
    /** @type {(input: HTMLInputElement) => string | boolean} */
    const read = (input) => {
      const shown = !input.closest("[hidden]");
      return input.type === "checkbox" ? shown && input.checked : shown ? input.value : "";
    };
    const seats = all("fieldset.stud-row:not([hidden])").map((row) => {
      const [cards, paid, folded] = ["cards", "paid", "out"].map((name) =>
        read(inputs(`[name=${name}]`, row)[0]),
      );
      return { cards, paid, folded };
    });
    const others = inputs("input")
      .filter((input) => !input.closest("fieldset") && !input.name.startsWith(STAKE))
      .map((input) => [input.name, read(input)]);
    const stakes = Object.fromEntries(
      inputs(`[name^="${STAKE}"]`).map((input) => [input.name.slice(STAKE.length), read(input)]),
    );
    const table = chosen("table") && Number(chosen("table"));
    const tool = chosen("tool");
    const game = tool === "caribbean" ? tool : chosen("game");
    const { lang } = form.dataset;
    return { lang, tool, game, seats, stakes, table, ...Object.fromEntries(others) };
  }

  /** @type {(reply: AskReply) => HTMLElement[]} */
  function show(reply) {
    if ("error" in reply) return [element("p.stud-story.stud-wrong", reply.error)];
    const { verdict, table, reasons, clauses } = reply;
    const [stage, list] = [element("div"), element("ul.stud-reasons")];
    if (table) draw(stage, table);
    explain(list, reasons, clauses);
    const lines = verdict.map((line) => element("p.stud-says", line));
    return [element("div.stud-ruling", ...lines, list), stage];
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    keys.hidden = true;
    const turn = ++asked;
    const reply = await fetch("../ask", { method: "POST", body: JSON.stringify(query()) })
      .then((response) => response.json())
      .catch(() => ({ error: form.dataset.offline }));
    if (turn !== asked) return;
    answer.replaceChildren(...show(reply));
    answer.scrollIntoView({ block: answer.offsetHeight > innerHeight / 2 ? "start" : "nearest" });
  });
  arrange();
  restore();
})();
