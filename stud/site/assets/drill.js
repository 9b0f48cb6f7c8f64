// Runs a drill, a quiz or a hand to deal, a round at a time, and shows a lesson's worked example.
(() => {
  const { button, element, find, findAll, link } = StudDom;
  const { calm, randomName, say, sets, shuffled, tabStore } = StudTraining;
  const root = find(".stud-drill");
  const { kind, skill = "" } = root.dataset;
  const [{ questions, example }] = sets;
  const A_ROUND = kind === "deal" ? 1 : 10;
  const savedRound = tabStore(`stud-round:${kind}:${questions[0].skill}`);
  const asked = new Set();
  const [count, bar] = [element("span.stud-count"), element("progress")];
  const [host, onward] = [element("div.stud-step"), element("div.stud-dock.stud-after")];
  const levels = skill
    ? [1, 2, 3].filter((level) => questions.some((question) => question.level === level))
    : [];
  const levelButtons = levels.map((number) =>
    button(say("level", { number }), () => startRound(number)),
  );

  /** @typedef {TimedAnswer & {rules: string[]}} DrillAnswer */
  /** @typedef {{id: string, reviews?: string}} Choice */
  // The round, with the answers to each finished question.
  /** @type {{level: number, done: DrillAnswer[][]}} */
  let round;
  // The question on the screen, the answers to its steps so far, and the step that is shown.
  /** @type {Choice & {asking: string, answers: DrillAnswer[], step: number}} */
  let current;

  const byId = new Map(questions.map((question) => [question.id, question]));
  const save = () => savedRound.set({ ...round, current, asked: [...asked] });
  const inLevel = () => questions.filter((question) => !skill || question.level === round.level);
  const roundLength = () => Math.min(A_ROUND, inLevel().length);

  // A missed question that is due again. If the site no longer has it, one on the same clause.
  /** @type {() => Choice | undefined} */
  function dueReview() {
    for (const missed of skill ? StudProgress.report().due(skill) : []) {
      const like = questions.filter((question) =>
        question.steps.some((step) => step.clause === missed.clause),
      );
      const question = byId.get(missed.question) ?? shuffled(like)[0];
      if (question) return { id: question.id, reviews: missed.question };
      StudProgress.dropReview(missed);
    }
    return undefined;
  }

  // A quiz takes its skills in turn.
  function freshQuestion() {
    const skills = [...new Set(questions.map((question) => question.skill))];
    const pool = inLevel().filter(
      (question) => question.skill === skills[round.done.length % skills.length],
    );
    if (pool.every(({ id }) => asked.has(id))) for (const { id } of pool) asked.delete(id);
    return { id: shuffled(pool.filter(({ id }) => !asked.has(id)))[0].id };
  }

  /** @type {(focus: boolean, chosen?: Choice) => void} */
  function nextQuestion(focus, chosen = dueReview() ?? freshQuestion()) {
    current = { ...chosen, asking: randomName(), answers: [], step: 0 };
    showStep(focus);
  }

  /** @type {(level: number, focus?: boolean) => void} */
  function startRound(level, focus = true) {
    round = { level, done: [] };
    nextQuestion(focus);
  }

  /** @type {(node: HTMLElement) => void} */
  function arriveAt(node) {
    node.focus({ preventScroll: true });
    count.scrollIntoView();
  }

  /** @type {(focus: boolean) => void} */
  function showStep(focus) {
    const { id, reviews, asking, answers, step } = current;
    const question = /** @type {Question} */ (byId.get(id));
    const [number, total] =
      kind === "deal" ? [step + 1, question.steps.length] : [round.done.length + 1, roundLength()];
    const began = performance.now();
    asked.add(id);
    save();
    for (const [at, node] of levelButtons.entries())
      node.ariaPressed = String(levels[at] === round.level);
    Object.assign(root.dataset, { question: id, step });
    // An error may end a hand early, and the number of steps would give that away.
    bar.hidden = Boolean(question.openEnded);
    const word = question.openEnded ? "step-alone" : kind === "deal" ? "step" : "question";
    const place = say(word, { number, total });
    count.textContent = reviews ? `${place}. ${say("review")}` : place;
    Object.assign(bar, { max: total, value: number - 1, ariaLabel: count.textContent });
    onward.replaceChildren();
    const view = StudStep.ask(host, question.steps[step], (answer) => {
      const rules = StudStep.rulesFor(question.steps[step], answer);
      answers.push({ ...answer, rules, seconds: (performance.now() - began) / 1000 });
      StudProgress.recordAnswer(question, answers, { asking, reviews });
      save();
      showVerdict(view, question);
    });
    if (answers[step]) showVerdict(view, question);
    else if (focus) arriveAt(view.head);
  }

  /** @type {(view: ReturnType<typeof StudStep.ask>, question: Question) => void} */
  function showVerdict(view, question) {
    const { answers, step } = current;
    const isLastStep = step + 1 === question.steps.length;
    const endsRound = isLastStep && round.done.length + 1 >= roundLength();
    function goOn() {
      if (!isLastStep) {
        current.step++;
        return showStep(true);
      }
      round.done.push(answers);
      return endsRound ? showScore() : nextQuestion(true);
    }
    const next = button(say(endsRound ? "finish" : "next"), goOn, "stud-primary");
    const panel = view.reveal(answers[step], question.clauses);
    // A screen reader speaks the verdict when the button gets the focus.
    panel.id = "stud-feedback";
    next.setAttribute("aria-describedby", panel.id);
    next.dataset.go = "next";
    onward.replaceChildren(next);
    next.focus({ preventScroll: true });
    find(".stud-verdict", panel).scrollIntoView({
      block: "nearest",
      behavior: calm() ? "instant" : "smooth",
    });
  }

  function showScore() {
    savedRound.set(null);
    const graded = kind === "deal" ? round.done[0].map((answer) => [answer]) : round.done;
    const right = graded.filter((answers) => answers.every((answer) => answer.right)).length;
    const score = element("p.stud-score", say("score", { number: right, total: graded.length }));
    score.tabIndex = -1;
    const [{ clauses }] = questions;
    const wrong = graded.flat().filter((answer) => !answer.right);
    const rules = [...new Set(wrong.flatMap((answer) => answer.rules))]
      .filter((id) => clauses[id])
      .map((id) => element("li", link(clauses[id][0], clauses[id][1])));
    const hasNextLevel = levels.some((level) => level > round.level);
    const isReady = hasNextLevel && StudProgress.report().standing(skill, round.level).accurate;
    const again = button(say("again"), () => startRound(round.level), "stud-primary");
    again.dataset.go = "again";
    const advice = [
      isReady && element("p", say("next-level")),
      rules.length > 0 && element("p", element("b", say("to-look-at"))),
    ];
    host.replaceChildren(
      element("div.stud-story", score, ...advice, element("ul.stud-reasons", ...rules)),
    );
    onward.replaceChildren(again);
    count.textContent = "";
    bar.value = bar.max;
    delete root.dataset.question;
    arriveAt(score);
  }

  function begin() {
    /** @type {typeof round & {current: typeof current, asked: string[]} | undefined} */
    const saved = savedRound.get();
    // The site may have been built again since the round was saved.
    const stillExists = saved?.current && byId.get(saved.current.id)?.steps[saved.current.step];
    // An assignment links to one level.
    const address = new URL(location.href);
    const assigned = Number(address.searchParams.get("level"));
    if (levels.includes(assigned)) {
      // A reload must then keep whichever level the trainee has gone on to.
      address.searchParams.delete("level");
      history.replaceState(history.state, "", address);
      if (!stillExists || saved.level !== assigned) return startRound(assigned, false);
    }
    if (!stillExists || (skill && !levels.includes(saved.level))) {
      const report = StudProgress.report();
      const unlearnt = levels.find((level) => !report.standing(skill, level).accurate);
      return startRound(unlearnt ?? levels[levels.length - 1], false);
    }
    [round, current] = [saved, saved.current];
    for (const id of saved.asked) asked.add(id);
    const review = !current.answers.length && dueReview();
    return review ? nextQuestion(false, review) : showStep(false);
  }

  root.append(
    levels.length > 0 ? element("div.stud-tabs", ...levelButtons) : "",
    element("div.stud-meterline", count, bar),
    host,
    onward,
  );
  if (kind !== "drill") return begin();

  // The lesson and its drill share a page. The clock starts only when the drill is in sight.
  /** @type {(event?: Event) => void} */
  function showTab(event) {
    const drilling = location.hash === "#drill";
    for (const view of findAll(".stud-view")) view.hidden = (view.id === "drill") !== drilling;
    for (const tab of findAll("nav.stud-tabs a"))
      tab.ariaCurrent = String((tab.getAttribute("href") === "#drill") === drilling);
    if (drilling && !round) begin();
    if (drilling && event) findAll(".stud-head", host).at(0)?.focus({ preventScroll: true });
    if (event) scrollTo(0, 0);
  }
  if (example) find(".stud-worked").append(...StudStep.solved(example));
  addEventListener("hashchange", showTab);
  showTab();
})();
