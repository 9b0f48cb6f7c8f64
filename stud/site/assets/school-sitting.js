// A real exam. The school sends one step at a time, with no answer, and keeps the clock and marks.
(() => {
  const { button, element, find } = StudDom;
  const { notify, say } = StudTraining;
  const [hall, lobby] = [".stud-drill", ".stud-from-school"].map((selector) => find(selector));
  const EXAM = `me/exams/${Number(new URLSearchParams(location.search).get("exam"))}`;
  const AGAIN_AFTER = 2000; // milliseconds
  const [candidate, count] = [element("p.stud-candidate"), element("span.stud-count")];
  const [gameName, host] = [element("p.stud-game"), element("div.stud-step")];
  const clock = Object.assign(element("b"), { role: "timer" });
  const skip = button(say("skip"), () => give(null));
  /** @type {AskedStep | undefined} */
  let asked;
  /** @type {string | undefined} */
  let shownHtml;
  let [endsAt, isWaiting] = [0, false];

  // Asks until the school answers. It takes an answer once, however often that is sent.
  /** @type {(path: string, data?: object) => Promise<void>} */
  async function send(path, data) {
    if (isWaiting) return;
    isWaiting = true;
    skip.disabled = true;
    for (;;) {
      /** @type {{status: number, reply: SchoolView & {asked?: AskedStep}}} */
      const { status, reply } = await StudSchool.call(EXAM + path, data);
      const mayPass = status === 0 || status === 429 || status >= 500;
      notify(reply.error ?? (mayPass ? STUD_SCHOOL.waiting : ""));
      if (status === 200) show(reply);
      if (!mayPass) break;
      await new Promise((resolve) => setTimeout(resolve, AGAIN_AFTER));
    }
    isWaiting = false;
    skip.disabled = false;
  }

  /** @type {(key: string | null) => void} */
  function give(key) {
    if (asked) send("/answer", { sitting: asked.sitting, number: asked.number, at: asked.at, key });
  }

  /** @type {(reply: SchoolView & {asked?: AskedStep}) => void} */
  function show(reply) {
    [asked, shownHtml] = [reply.asked, reply.html];
    hall.hidden = !asked;
    StudSchoolView.show(reply);
    if (!asked) return scrollTo(0, 0);
    endsAt = Date.now() + 1000 * asked.secondsLeft;
    candidate.textContent = asked.name;
    const place = say("question", { number: asked.number, total: asked.total });
    const part = say("step-alone", { number: asked.at + 1 });
    count.textContent = asked.at ? `${place} · ${part}` : place;
    gameName.textContent = STUD_PAGE.skills[asked.skill]?.game ?? "";
    Object.assign(hall.dataset, { number: asked.number, step: asked.at });
    // All that `ask` needs of the right answer is how many cards it has.
    const unknown = { right: [Array(asked.cards).fill("?").join(" ")], reasons: [] };
    const step = { ...asked.step, ...unknown, answer: "", clause: "" };
    StudStep.ask(host, step, ({ key }) => give(key)).head.focus({ preventScroll: true });
    candidate.scrollIntoView();
    tick();
  }

  // This clock only shows the time. When it runs out, the school is asked what its own says.
  function tick() {
    if (!asked) return;
    const left = Math.max(Math.ceil((endsAt - Date.now()) / 1000), 0);
    clock.textContent = say("left", { time: StudTraining.clock(left) });
    if (!left) send("");
  }

  // The exam may be opened or released, or more time given, while the trainee waits on this page.
  async function lookAgain() {
    if (asked || isWaiting || document.hidden) return;
    /** @type {{status: number, reply: SchoolView & {asked?: AskedStep}}} */
    const { status, reply } = await StudSchool.call(EXAM);
    if (status === 200 && !asked && !isWaiting && reply.html !== shownHtml) show(reply);
  }

  skip.dataset.go = "skip";
  hall.append(candidate, element("div.stud-meterline", count, clock), gameName, host, skip);
  lobby.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[data-begin]")) send("/begin", {});
  });
  setInterval(tick, 1000);
  setInterval(lookAgain, 2 * AGAIN_AFTER);
  addEventListener("pageshow", () => send(""));
})();
