// Runs the timed exam. It is saved at every step, and each tab follows the one saved copy.
(() => {
  const { button, element, find } = StudDom;
  const { download, lms, notify } = StudTraining;
  const { isPractice, say } = StudExam;
  const { isOpenExam, now } = StudLog;
  const root = find(".stud-exam");
  /** @type {(selector: string) => HTMLElement} */
  const part = (selector) => find(selector, root);
  const [lobby, hall, result] = [".stud-lobby", ".stud-drill", ".stud-result"].map(part);
  /** @type {[HTMLFormElement, HTMLInputElement]} */
  const [form, nameField] = [find("form", root), find("[name=candidate]", root)];
  const [candidate, count] = [element("p.stud-candidate"), element("span.stud-count")];
  // The same question has other answers in other games.
  const [gameName, host] = [element("p.stud-game"), element("div.stud-step")];
  const clock = Object.assign(element("b"), { role: "timer" });
  const ALLOWED = STUD_PAGE.exam.minutes * 60;
  const SAVED_EVERY = 5000; // milliseconds
  // A SCORM package's exam earns no credit in review mode, or when opened outside its LMS.
  const isUncredited = !isPractice && !lms?.givesCredit;
  const FILE_NAME = isPractice ? "stud-practice-exam" : "stud-exam";

  // The exam that this tab is running, if any.
  /** @type {Exam | undefined} */
  let sitting;
  /** @type {Question[]} */
  let questions = [];
  let [timer, lastTick, lastSave, askedAt] = [0, 0, 0, 0];

  // Shows one view, and notes the exam on the screen so that a reload comes back to it.
  /** @type {(view: HTMLElement, exam?: Exam) => void} */
  function showOnly(view, exam) {
    for (const node of [lobby, hall, result]) node.hidden = node !== view;
    history.replaceState({ exam: exam?.id }, "");
  }

  // The exam's questions, or none if the site has since been built with others.
  /** @type {(exam: Exam) => Question[]} */
  function questionsOf(exam) {
    const drawn = StudExam.draw(exam.number, exam.game);
    return StudExam.digest(drawn) === exam.paper ? drawn : [];
  }

  /** @type {(id: string) => Exam | undefined} */
  function storedExam(id) {
    const entry = StudStore.get(id);
    return entry?.kind === "exam" ? entry : undefined;
  }

  /** @type {(exam: Exam) => Given[]} */
  const answersSoFar = (exam) => exam.given[exam.marks.length] ?? [];
  /** @type {(exam: Exam) => string} */
  const placeIn = (exam) => `${exam.marks.length} ${answersSoFar(exam).length}`;

  function save() {
    lastSave = Date.now();
    if (sitting) StudProgress.saveExam(sitting);
  }

  // Advances the clock, and takes over what other tabs have saved. Returns whether the step on the
  // screen can still be answered.
  function catchUp() {
    if (!sitting) return false;
    const [place, saved] = [placeIn(sitting), storedExam(sitting.id) ?? sitting];
    const elapsed = Math.max(Date.now() - lastTick, 0) / 1000;
    lastTick = Date.now();
    if (!isOpenExam(saved)) {
      showResult(saved);
      return false;
    }
    const used = Math.max(Number((sitting.seconds + elapsed).toFixed(3)), saved.seconds);
    const [seconds, breaks] = [Math.min(used, ALLOWED), Math.max(sitting.breaks, saved.breaks)];
    sitting = { ...StudLog.further(sitting, saved), seconds, breaks };
    clock.textContent = say("left", { time: StudTraining.clock(Math.ceil(ALLOWED - seconds)) });
    if (seconds >= ALLOWED || sitting.marks.length === sitting.total) finish(sitting);
    else if (placeIn(sitting) !== place) askStep(sitting);
    else return true;
    return false;
  }

  /** @type {(exam: Exam) => void} */
  function sit(exam) {
    [sitting, questions, lastTick] = [exam, questionsOf(exam), Date.now()];
    candidate.textContent = exam.name;
    showOnly(hall, exam);
    timer = setInterval(
      () => catchUp() && Math.abs(Date.now() - lastSave) >= SAVED_EVERY && save(),
      1000,
    );
    save();
    if (catchUp()) askStep(sitting);
  }

  /** @type {(exam: Exam) => void} */
  function resume({ id }) {
    const exam = storedExam(id);
    if (!exam) showLobby();
    else if (isOpenExam(exam)) sit({ ...exam, breaks: exam.breaks + 1 });
    else showResult(exam);
  }

  function stop() {
    clearInterval(timer);
    sitting = undefined;
  }

  function pause() {
    catchUp();
    save();
    stop();
  }

  /** @type {(exam: Exam) => void} */
  function askStep(exam) {
    const [question, step] = [questions[exam.marks.length], answersSoFar(exam).length];
    askedAt = performance.now();
    Object.assign(hall.dataset, { question: question.id, skill: question.skill, step });
    count.textContent = say("question", { number: exam.marks.length + 1, total: exam.total });
    gameName.textContent = STUD_PAGE.skills[question.skill].game;
    StudStep.ask(host, question.steps[step], takeAnswer).head.focus({ preventScroll: true });
    candidate.scrollIntoView();
  }

  // Without an answer, the rest of the question is skipped.
  /** @type {(answer?: Answer) => void} */
  function takeAnswer(answer) {
    // A sleeping tab's clock does not tick, and a late answer must not count.
    if (!catchUp() || !sitting) return;
    const at = sitting.marks.length;
    const question = questions[at];
    const given = answer
      ? [...answersSoFar(sitting), { key: answer.key, text: answer.text }]
      : answersSoFar(sitting);
    const seconds = (performance.now() - askedAt) / 1000;
    const answers = (answer ? given : [...given, { key: "" }]).map(({ key }, step) => ({
      key,
      seconds,
      right: question.steps[step].right.includes(key),
    }));
    const asking = `${sitting.id}/${at}`;
    StudProgress.recordAnswer(question, answers, { asking, setsPace: false });
    const earlier = sitting.given;
    sitting.given = [...Array.from({ length: at }, (_, place) => earlier[place] ?? []), given];
    if (!answer || given.length === question.steps.length)
      sitting.marks += Number(answers.every(({ right }) => right));
    if (sitting.marks.length === sitting.total) return finish(sitting);
    save();
    askStep(sitting);
  }

  /** @type {(open: Exam) => void} */
  function finish(open) {
    const exam = { ...open, finished: now(), seconds: Math.floor(open.seconds) };
    if (!exam.uncredited) lms?.report(StudResult.graded(exam));
    StudProgress.saveExam(exam);
    showResult(exam);
  }

  /** @type {(exam: Exam) => void} */
  function showResult(exam) {
    stop();
    const asked = questionsOf(exam);
    showOnly(result, exam);
    const sheet = find(":scope > *", result);
    sheet.replaceChildren(...StudResult.sheet(exam, asked));
    part(".stud-review").replaceChildren(...StudResult.review(exam, asked));
    part("[data-csv]").onclick = () =>
      download(`${FILE_NAME}-${exam.number}.csv`, "text/csv", StudResult.csv(exam, asked));
    sheet.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  // The open exams that may go on here. One begun for credit needs credit, and the reverse.
  function resumable() {
    const exams = StudProgress.exams().filter((exam) => Boolean(exam.uncredited) === isUncredited);
    const latest = exams.slice(-1);
    if (latest.some((exam) => isOpenExam(exam) && !questionsOf(exam).length))
      notify(say("changed"));
    // Under an LMS only the latest can be open: an earlier one was ended on another computer.
    return (lms ? latest : exams).filter((exam) => isOpenExam(exam) && questionsOf(exam).length);
  }

  /** @type {(exam: Exam) => HTMLElement} */
  function offerToResume(exam) {
    const name = exam.name || say("no-name");
    const words = { name, number: exam.marks.length + 1, total: exam.total };
    const node = button(say("resume", words), () => resume(exam));
    node.dataset.go = "resume";
    return element("div.stud-story", element("p", say("unfinished", words)), node);
  }

  function showLobby() {
    const last = StudProgress.exams().findLast((exam) => !isOpenExam(exam));
    showOnly(lobby);
    part(".stud-unfinished").replaceChildren(...resumable().reverse().map(offerToResume));
    Object.assign(part("[data-last]"), { hidden: !last, onclick: () => last && showResult(last) });
    if (last)
      part("[data-last]").textContent = say("last-result", { name: last.name || say("no-name") });
  }

  function welcomeNextCandidate() {
    form.reset();
    if (isPractice) StudExam.suggestIn(form);
    if (lms?.name) Object.assign(nameField, { value: lms.name, readOnly: true });
    showLobby();
  }

  function nextPaper() {
    if (isPractice) return StudExam.chosenIn(form);
    // The result shows the answers, so an exam that does not count must not use up the pool.
    return isUncredited ? StudExam.randomPractice() : StudExam.nextAttempt(StudProgress.exams());
  }

  nameField.addEventListener("input", () => (part(".stud-problem").textContent = ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = nameField.value.trim();
    if (!lms?.name && !/[\p{L}\p{N}]/u.test(name)) {
      part(".stud-problem").textContent = say("name-needed");
      return nameField.focus();
    }
    // A learner could otherwise keep two launches open, and pick the better paper.
    const [begun] = lms ? resumable() : [];
    if (begun) return resume(begun);
    const { number, game } = nextPaper();
    const drawn = StudExam.draw(number, game);
    const terms = { paper: StudExam.digest(drawn), total: drawn.length, pass: STUD_PAGE.exam.pass };
    const [edition, uncredited] = [STUD_PAGE.mastery.edition, isUncredited || undefined];
    sit(StudProgress.newExam({ number, game, name, ...terms, edition, uncredited }));
  });
  part("[data-again]").addEventListener("click", welcomeNextCandidate);

  const skip = button(say("skip"), () => takeAnswer());
  skip.dataset.go = "skip";
  const leave = button(say("leave"), () => {
    pause();
    if (result.hidden) welcomeNextCandidate();
  });
  leave.dataset.go = "leave";
  // Under an LMS there is no next candidate to hand the page to.
  leave.hidden = Boolean(lms);
  hall.append(candidate, element("div.stud-meterline", count, clock), gameName, host, skip, leave);

  // Only a reload or an LMS goes straight into an exam. Any other visit lists the open ones.
  /** @type {(isReturning: boolean) => void} */
  function open(isReturning) {
    const shown = isReturning ? history.state?.exam : undefined;
    welcomeNextCandidate();
    const running = resumable().find((exam) => lms || exam.id === shown);
    const finished = StudProgress.exams().find((exam) => exam.id === shown && !isOpenExam(exam));
    const exam = running ?? finished;
    if (exam) resume(exam);
  }

  if (isUncredited) part(".stud-uncredited").hidden = false;
  StudStore.onChange(() => (lobby.hidden ? catchUp() : showLobby()));
  addEventListener("pagehide", pause);
  addEventListener("pageshow", ({ persisted }) => persisted && open(false));
  const [visit] = performance.getEntriesByType("navigation");
  open(visit instanceof PerformanceNavigationTiming && visit.type === "reload");
})();
