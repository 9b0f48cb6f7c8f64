// Shows what the school has sent: a piece of a page, and any questions with their solutions.
const StudSchoolView = (() => {
  const { element, find } = StudDom;

  /** @type {(marked: MarkedQuestion) => HTMLElement} */
  function solution({ question, given, title, mark }) {
    const answers = given.map((key, at) => ({
      key,
      right: question.steps[at].right.includes(key),
    }));
    const clauses = StudTraining.linked(question.clauses);
    const steps = element("div.stud-worked", ...StudStep.solved({ ...question, clauses }, answers));
    if (!title) return steps;
    const tone = mark ? "right" : "wrong";
    return element(`details.stud-script.stud-${tone}`, element("summary", title), steps);
  }

  // The school has escaped every text in `html`.
  /** @type {(view: SchoolView) => void} */
  function show({ html = "", questions = [] }) {
    find(".stud-from-school").innerHTML = html;
    find(".stud-marked-questions").replaceChildren(...questions.map(solution));
  }

  return { show };
})();
