// Review in place: while it is on, a tap opens a sentence beside its English, to be corrected.
(async () => {
  const { button, element, find, findAll } = StudDom;
  const { rewriter, runsAt, runsIn } = StudReviewText;
  const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  // The server would refuse any other computer. In a frame, another site could steer the taps.
  if (!["127.0.0.1", "localhost", "[::1]"].includes(location.hostname) || top !== self) return;
  const lang = root.pathname.split("/").at(-2);
  const page = location.pathname.slice(root.pathname.length).replace(/(^|\/)$/, "$1index.html");
  const STORED = "stud-review";

  /** @type {(route: string, asked?: object) => Promise<ReviewReply & Dict<string>>} */
  async function ask(route, asked = {}) {
    const body = JSON.stringify({ lang, ...asked });
    return (await fetch(new URL(`../review/${route}`, root), { method: "POST", body })).json();
  }
  /** @type {Dict<string>} */
  const words = await ask("words").catch(() => ({}));
  if (!words.mode) return;
  /** @type {(route: string, asked: object) => Promise<ReviewReply>} */
  const askSafely = (route, asked) => ask(route, asked).catch(() => ({ error: words.offline }));

  const dialog = element("dialog.stud-reviewer.md-typeset");
  const toggle = button(words.mode, () => turn(!isOn()));
  const wholePage = button(words["whole-page"], () => open(allRuns()));
  const reload = button(words.reload, () => location.reload());
  const hint = element("small", words.hint);
  let mustReload = false;
  const isOn = () => toggle.ariaPressed === "true";

  // The page's own text comes before that of its menu.
  function allRuns() {
    /** @type {(run: TextRun) => number} */
    const rank = (run) => (run.nodes[0]?.parentElement?.closest("article") ? 0 : 1);
    return runsIn(document.body).sort((one, other) => rank(one) - rank(other));
  }

  /** @type {(on: boolean) => void} */
  function turn(on) {
    toggle.ariaPressed = String(on);
    wholePage.hidden = hint.hidden = !on;
    document.documentElement.classList.toggle("stud-reviewing", on);
    sessionStorage.setItem(STORED, on ? "on" : "");
    if (on) askSafely("open", { page, texts: [] }); // so that the server gets ready
  }

  /** @type {(entry: ReviewEntry, rewrites: ((forms: string[]) => boolean)[]) => HTMLElement} */
  function editor(entry, rewrites) {
    const fields = entry.forms.map((value) =>
      Object.assign(element("textarea"), { value, rows: 1 + Math.ceil(value.length / 40) }),
    );
    const labels = fields.map((field, at) => {
      const counts = entry.counts[at] && ` (${entry.counts[at].join(", ")})`;
      return element("label", words.translation, counts, field);
    });
    const english = element("div", ...entry.english.map((text) => element("p", text)));
    const notes = element("small", entry.placeholders.join(" · "));
    for (const node of [english, notes]) Object.assign(node, { lang: "en", dir: "ltr" });
    const state = Object.assign(element("b"), { role: "status" });
    const problems = Object.assign(element("ul.stud-problem"), { role: "alert" });
    const save = button("", submit, "stud-primary");
    const section = element(
      "section",
      element("div.stud-pair", english, element("div", ...labels)),
      notes,
      problems,
      element("p.stud-links", save, state, element("code", entry.id)),
    );
    /** @type {string[]} */
    let doubts = [];

    function show() {
      const isEdited = fields.some((field, at) => field.value !== entry.forms[at]);
      const isNew = isEdited || entry.state === "untranslated";
      save.textContent = words[doubts.length > 0 ? "anyway" : isNew ? "save" : "approve"];
      save.ariaDisabled = String(entry.state === "approved" && !isEdited);
      state.textContent = isEdited ? "" : words[entry.state];
      Object.assign(section.dataset, { entry: entry.id, state: isEdited ? "edited" : entry.state });
    }

    async function submit() {
      if (save.ariaDisabled === "true") return;
      save.ariaDisabled = "true";
      state.textContent = words.checking;
      const [{ id, version }, forms] = [entry, fields.map((field) => field.value)];
      const reply = await askSafely("save", { id, version, forms, accept: doubts });
      const said = reply.error ? [reply.error] : (reply.problems ?? []);
      doubts = reply.doubts ?? [];
      entry = reply.entry ?? entry;
      // After someone else's change, their text is shown, and what was typed here is kept.
      if (reply.entry && !reply.saved) said.push(entry.forms.join(" / "));
      problems.replaceChildren(...said.map((text) => element("li", text)));
      if (reply.saved) for (const [at, field] of fields.entries()) field.value = entry.forms[at];
      if (reply.corrected) {
        reload.hidden = false;
        if (rewrites.map((rewrite) => rewrite(entry.forms)).includes(false)) mustReload = true;
      }
      show();
    }

    section.addEventListener("input", () => {
      doubts = [];
      show();
    });
    show();
    return section;
  }

  /** @type {(runs: TextRun[]) => Promise<void>} */
  async function open(runs) {
    if (dialog.open) return;
    const body = element("div", element("p", "…"));
    dialog.ariaLabel = words.mode;
    dialog.replaceChildren(
      element(
        "header",
        button(words.close, () => dialog.close()),
      ),
      body,
    );
    dialog.showModal();
    const texts = runs.map(({ text }) => text);
    const { entries = [], error } = await askSafely("open", { page, texts });
    const editors = entries.map((entry) =>
      editor(
        entry,
        entry.places.map((place) => rewriter(runs[place.text], place)),
      ),
    );
    body.replaceChildren(
      ...(editors.length > 0 ? editors : [element("p", error ?? words.nothing)]),
    );
  }

  /** @type {(event: Event) => void} */
  function onTap(event) {
    const { target } = event;
    if (!isOn() || !(target instanceof Element) || target.closest(".stud-reviewer")) return;
    // The theme's own controls, such as the menu's, go on working.
    if (!target.closest("article") && target.closest("label, input, summary, button")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // A disabled button gets no tap of its own.
    const { clientX: x, clientY: y } = /** @type {MouseEvent} */ (event);
    const disabled = findAll(":disabled", target).find((node) => {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      return x >= left && x <= right && y >= top && y <= bottom;
    });
    open(runsAt(disabled ?? target));
  }

  dialog.addEventListener("close", () => mustReload && location.reload());
  // Or the page's shortcuts would take the keys that are typed here.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  addEventListener("click", onTap, { capture: true });
  reload.hidden = true;
  find("header").append(element("div.stud-reviewer.md-typeset", toggle, wholePage, reload, hint));
  document.body.append(dialog);
  turn(sessionStorage.getItem(STORED) === "on");
})();
