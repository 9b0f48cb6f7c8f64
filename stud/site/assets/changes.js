// The page of changes: draws its examples, and runs the drill on them.
(() => {
  const { button, element, find, findAll } = StudDom;
  const { say, sets, shuffled } = StudTraining;
  const [{ questions }, { questions: examples }] = sets;
  const A_SHORT_ROUND = 6; // questions, unless there are more changes than that
  const MOST_OF_ONE_CHANGE = 3;
  const [list, root] = [find(".stud-changes-list"), find(".stud-drill")];
  const [state, reader] = [find(".stud-changes-state"), find("[data-read]")];
  const [count, bar] = [element("span.stud-count"), element("progress")];
  const [host, onward] = [element("div.stud-step"), element("div.stud-dock.stud-after")];
  /** @type {(question: Question) => string} */
  const changeOf = (question) => question.steps[0].clause;

  // Every change is asked, and asked again while the round is short.
  function newRound() {
    const byChange = [...StudSkills.grouped(shuffled(questions), changeOf).values()];
    const each = Math.min(Math.floor(A_SHORT_ROUND / byChange.length) || 1, MOST_OF_ONE_CHANGE);
    // Questions with the same words differ only in the order of their options.
    /** @type {(question: Question) => string} */
    const shown = ({ steps: [step] }) => JSON.stringify([step.prompt, step.story, step.table]);
    const distinct = byChange.map((all) => [...new Map(all.map((q) => [shown(q), q])).values()]);
    return shuffled(distinct.flatMap((some) => some.slice(0, each)));
  }

  /** @type {(node: HTMLElement) => void} */
  function arriveAt(node) {
    node.focus({ preventScroll: true });
    count.scrollIntoView();
  }

  /** @type {(round: Question[], marks: boolean[]) => void} */
  function ask(round, marks) {
    const question = round[marks.length];
    count.textContent = say("question", { number: marks.length + 1, total: round.length });
    Object.assign(bar, { max: round.length, value: marks.length, ariaLabel: count.textContent });
    root.dataset.question = question.id;
    onward.replaceChildren();
    const view = StudStep.ask(host, question.steps[0], (answer) => {
      const after = [...marks, answer.right];
      const isLast = after.length === round.length;
      if (isLast && isPassed(after)) StudProgress.recordChanges("passed");
      const goOn = () => (isLast ? showScore(after) : ask(round, after));
      const next = button(say(isLast ? "finish" : "next"), goOn, "stud-primary");
      const panel = view.reveal(answer, question.clauses);
      panel.id = "stud-feedback";
      // A screen reader speaks the verdict when the button gets the focus.
      next.setAttribute("aria-describedby", panel.id);
      next.dataset.go = "next";
      onward.replaceChildren(next);
      next.focus({ preventScroll: true });
      find(".stud-verdict", panel).scrollIntoView({ block: "nearest" });
    });
    arriveAt(view.head);
  }

  /** @type {(marks: boolean[]) => boolean} */
  const isPassed = (marks) => marks.filter(Boolean).length >= StudSkills.ACCURATE * marks.length;

  /** @type {(marks: boolean[]) => void} */
  function showScore(marks) {
    const words = say("score", { number: marks.filter(Boolean).length, total: marks.length });
    const score = Object.assign(element("p.stud-verdict", words), { tabIndex: -1 });
    const result = isPassed(marks) ? say("passed") : root.dataset.failed;
    host.replaceChildren(element("div.stud-story", score, element("p", result)));
    onward.replaceChildren(
      button(say("again"), () => ask(newRound(), []), isPassed(marks) ? "" : "stud-primary"),
      button(root.dataset.back, () => history.back()),
    );
    count.textContent = "";
    bar.value = bar.max;
    delete root.dataset.question;
    arriveAt(score);
  }

  // The list is out of sight during the drill, since it gives the answers.
  function show() {
    const { isRead = "", isPassed: passed = "" } = state.dataset;
    const drilling = Boolean(history.state?.drill) && questions.length > 0;
    const hasRead = StudProgress.hasReached("read");
    state.textContent = StudProgress.hasReached("passed") ? passed : hasRead ? isRead : "";
    if (hasRead) reader.textContent = reader.dataset.again ?? "";
    reader.hidden = hasRead && !questions.length;
    list.hidden = state.hidden = drilling;
    const begins = drilling && root.hidden;
    root.hidden = !drilling;
    if (begins) ask(newRound(), []);
  }

  for (const stage of findAll("[data-change]")) {
    const example = examples.find((each) => changeOf(each) === stage.dataset.change);
    if (example?.steps[0].table) stage.replaceWith(StudStep.scene(example.steps[0]).stage);
    else stage.remove();
  }
  reader.addEventListener("click", () => {
    StudProgress.recordChanges("read");
    if (questions.length) history.pushState({ drill: true }, "");
    else StudProgress.recordChanges("passed");
    show();
  });
  root.append(element("div.stud-meterline", count, bar), host, onward);
  addEventListener("popstate", show);
  StudStore.onChange(show);
  show();
})();
