// Runs a drill, a quiz or a hand to deal, a round at a time, and shows a lesson's worked example.
(() => {
  const { button, element } = StudTable;
  const { calm, link, say, sets, shuffled } = StudTraining;
  const root = document.querySelector(".stud-drill");
  const { kind, skill } = root.dataset;
  const [{ questions, example }] = sets;
  const A_ROUND = kind === "deal" ? 1 : 10;
  const asked = new Set();
  const [count, bar, host, onward] = [element("span", "stud-count"), element("progress"), element("div", "stud-step"), element("div", "stud-dock stud-after")];
  const levels = skill ? [1, 2, 3].filter((level) => questions.some((question) => question.level === level)) : [];
  const levelButtons = levels.map((number) => button(say("level", { number }), () => start(number, true)));
  let level, marks, total;

  // One that was missed and is due comes first. If the site no longer has it, one like it does.
  function pick() {
    for (const [id, missed] of skill ? StudProgress.due(skill) : []) {
      const like = questions.filter((question) => question.steps.some((step) => step.clause === missed.clause));
      const question = questions.find((question) => question.id === id) ?? shuffled(like)[0];
      if (question) return { question, reviews: id };
      StudProgress.forget(skill, id);
    }
    const skills = [...new Set(questions.map((question) => question.skill))];
    const pool = questions.filter((question) => (skill ? question.level === level : question.skill === skills[marks.length % skills.length]));
    if (pool.every((question) => asked.has(question))) pool.forEach((question) => asked.delete(question));
    return { question: shuffled(pool.filter((question) => !asked.has(question)))[0] };
  }

  function start(chosen, focus) {
    [level, marks] = [chosen, []];
    total = Math.min(A_ROUND, questions.filter((question) => !skill || question.level === level).length);
    levelButtons.forEach((node, at) => (node.ariaPressed = String(levels[at] === level)));
    run(pick(), [], focus);
  }

  function arrive(node, focus) {
    if (!focus) return;
    node.focus({ preventScroll: true });
    count.scrollIntoView();
  }

  function run({ question, reviews }, given, focus = true) {
    const step = question.steps[given.length];
    const [number, of] = kind === "deal" ? [given.length + 1, question.steps.length] : [marks.length + 1, total];
    const began = performance.now();
    asked.add(question);
    Object.assign(root.dataset, { question: question.id, step: given.length });
    count.textContent = `${say(kind === "deal" ? "step" : "question", { number, total: of })}${reviews ? `. ${say("review")}` : ""}`;
    Object.assign(bar, { max: of, value: number - 1, ariaLabel: count.textContent });
    onward.replaceChildren();
    const view = StudStep.ask(host, step, (answer) => {
      given.push({ ...answer, step, seconds: (performance.now() - began) / 1000, slips: StudStep.slipsOf(step, answer) });
      const done = given.length === question.steps.length;
      if (kind === "deal") StudProgress.record(question, given.slice(-1), { repeats: false });
      else if (done) StudProgress.record(question, given, { reviews });
      if (done) marks.push(given);
      const last = done && marks.length >= total;
      const next = button(say(last ? "finish" : "next"), () => (last ? finish() : done ? run(pick(), []) : run({ question, reviews }, given)), "stud-primary");
      const panel = view.reveal(answer, question.clauses);
      // Whoever cannot see the verdict hears it with the button.
      next.setAttribute("aria-describedby", (panel.id = "stud-feedback"));
      next.dataset.go = "next";
      onward.replaceChildren(next);
      next.focus({ preventScroll: true });
      panel.firstChild.scrollIntoView({ block: "nearest", behavior: calm() ? "instant" : "smooth" });
    });
    arrive(view.head, focus);
  }

  function finish() {
    const graded = kind === "deal" ? marks[0].map((answer) => [answer]) : marks;
    const wrong = graded.flat().filter((answer) => !answer.right);
    const right = graded.filter((answers) => answers.every((answer) => answer.right)).length;
    const score = Object.assign(element("p", "stud-score", say("score", { number: right, total: graded.length })), { tabIndex: -1 });
    const [{ clauses }] = questions;
    const rules = [...new Set(wrong.map((answer) => answer.step.clause))].map((id) => element("li", "", link(...clauses[id])));
    const ready = skill && level < levels.at(-1) && StudProgress.standing(skill, level).accurate;
    const again = button(say("again"), () => start(level, true), "stud-primary");
    again.dataset.go = "again";
    host.replaceChildren(element("div", "stud-story", score, ready && element("p", "", say("next-level")), rules.length > 0 && element("p", "", element("b", "", say("to-look-at"))), element("ul", "stud-reasons", ...rules)));
    onward.replaceChildren(again);
    count.textContent = "";
    bar.value = bar.max;
    delete root.dataset.question;
    arrive(score, true);
  }

  const begin = () => start(levels.find((level) => !StudProgress.standing(skill, level).accurate) ?? levels.at(-1));
  root.append(levels.length > 0 ? element("div", "stud-tabs", ...levelButtons) : "", element("div", "stud-meterline", count, bar), host, onward);
  if (kind !== "drill") return begin();

  // The lesson and its drill share a page. The clock starts only when the drill is in sight.
  function show(event) {
    const drilling = location.hash === "#drill";
    for (const view of document.querySelectorAll(".stud-view")) view.hidden = (view.id === "drill") !== drilling;
    for (const tab of document.querySelectorAll("nav.stud-tabs a")) tab.ariaCurrent = String((tab.hash === "#drill") === drilling);
    if (drilling && !marks) begin();
    if (drilling && event) host.querySelector(".stud-head")?.focus({ preventScroll: true });
    if (event) scrollTo(0, 0);
  }
  document.querySelector(".stud-worked").append(...StudStep.solved(example));
  addEventListener("hashchange", show);
  show();
})();
