// Runs the timed exam. It is saved as it goes, so a closed page takes it up where it was.
(() => {
  const { button, element } = StudTable;
  const { download, notify, say } = StudTraining;
  const { lms } = StudProgress;
  const part = (selector) => document.querySelector(`.stud-exam ${selector}`);
  const [form, hall, result] = ["form", ".stud-drill", ".stud-result"].map(part);
  const [count, clock, host] = [element("span", "stud-count"), Object.assign(element("b"), { role: "timer" }), element("div", "stud-step")];
  const ALLOWED = STUD_PAGE.exam.minutes * 60;
  const SAVED_EVERY = 5;
  let sitting, questions, began, timer;

  const only = (view) => [form, hall, result].forEach((node) => (node.hidden = node !== view));

  function paperOf(exam) {
    const drawn = StudExam.draw(exam.number, exam.game);
    return StudExam.digest(drawn) === exam.paper ? drawn : [];
  }

  function tick() {
    sitting.seconds = Math.max(sitting.seconds, Math.min(Math.floor((Date.now() - began) / 1000), ALLOWED));
    clock.textContent = say("left", { time: StudResult.clock(Math.max(ALLOWED - sitting.seconds, 0)) });
    if (sitting.seconds >= ALLOWED) finish();
    else if (sitting.seconds % SAVED_EVERY === 0) StudProgress.sit(sitting);
  }

  function sit(exam) {
    [sitting, questions, began] = [exam, paperOf(exam), Date.now() - 1000 * exam.seconds];
    only(hall);
    timer = setInterval(tick, 1000);
    ask([]);
    if (timer) tick();
  }

  function mark(given) {
    // A sleeping tab's clock does not tick, and a late answer must not count.
    tick();
    if (!timer) return;
    const question = questions[sitting.marks.length];
    const answers = question.steps.map((step, at) => ({ step, right: given[at]?.right, slips: given[at] ? StudStep.slipsOf(step, given[at]) : [] }));
    sitting.given = [...sitting.marks].map((_, at) => sitting.given[at] ?? []).concat([given.map(({ key, text }) => ({ key, text }))]);
    sitting.marks += Number(answers.every((answer) => answer.right));
    StudProgress.record(question, answers);
    ask([]);
  }

  function ask(given) {
    const question = questions[sitting.marks.length];
    if (!question) return finish();
    StudProgress.sit(sitting);
    Object.assign(hall.dataset, { question: question.id, skill: question.skill, step: given.length });
    count.textContent = say("question", { number: sitting.marks.length + 1, total: sitting.total });
    const { head } = StudStep.ask(host, question.steps[given.length], (answer) => (given.length + 1 < question.steps.length ? ask : mark)([...given, answer]));
    head.focus({ preventScroll: true });
    count.scrollIntoView();
  }

  function finish() {
    timer = clearInterval(timer);
    StudProgress.close(sitting);
    lms?.report(StudResult.graded(sitting));
    show(StudProgress.load().exams.at(-1));
  }

  function show(exam) {
    const asked = paperOf(exam);
    only(result);
    result.firstElementChild.replaceChildren(...StudResult.sheet(exam, asked));
    part(".stud-review").replaceChildren(...StudResult.review(exam, asked));
    part("[data-csv]").onclick = () => download(`stud-exam-${exam.number}.csv`, "text/csv", StudResult.csv(exam, asked));
    result.firstElementChild.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function welcome() {
    const last = StudProgress.load().exams.at(-1);
    only(form);
    StudExam.suggestIn(form);
    form.elements.candidate.value ||= lms?.name ?? last?.name ?? "";
    Object.assign(part("[data-last]"), { hidden: !last, onclick: () => show(last) });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { number, game } = StudExam.chosenIn(form);
    const drawn = StudExam.draw(number, game);
    const name = form.elements.candidate.value.trim();
    sit({ number, game, name, paper: StudExam.digest(drawn), total: drawn.length, pass: STUD_PAGE.exam.pass, marks: "", given: [], seconds: 0, breaks: 0 });
  });
  part("[data-again]").addEventListener("click", welcome);
  addEventListener("pagehide", () => timer && StudProgress.sit(sitting));
  const skip = button(say("skip"), () => mark([]));
  skip.dataset.go = "skip";
  hall.append(element("div", "stud-meterline", count, clock), host, skip);

  const { sitting: begun } = StudProgress.load();
  if (begun.marks !== undefined && paperOf(begun).length) return sit({ ...begun, name: begun.name || (lms?.name ?? ""), breaks: begun.breaks + 1 });
  if (begun.marks !== undefined) {
    StudProgress.sit({});
    notify(say("changed"));
  }
  welcome();
})();
