// Asks a few questions from the page's pool, taking each kind in turn.
for (const root of document.querySelectorAll(".stud-quiz")) {
  const QUESTIONS = 10;
  const { button, draw, explain, fill } = StudTable;
  const part = (selector) => root.querySelector(selector);
  const next = part('[data-go="next"]');
  const nextLabel = next.textContent;
  let asked, position, score;

  function pick() {
    const pool = STUD_PAGE.questions;
    const kinds = [...new Set(pool.map((question) => question.kind))];
    const picked = [];
    for (let turn = 0; turn < QUESTIONS; turn++) {
      const kind = kinds[turn % kinds.length];
      const unused = pool.filter((question) => question.kind === kind && !picked.includes(question));
      picked.push(unused[Math.floor(Math.random() * unused.length)]);
    }
    return picked;
  }

  function start() {
    [asked, position, score] = [pick(), 0, 0];
    ask();
  }

  function ask() {
    const question = asked[position];
    const count = part(".stud-count");
    root.dataset.question = STUD_PAGE.questions.indexOf(question);
    count.textContent = fill(count.dataset.template, { number: position + 1, total: asked.length });
    part(".stud-prompt").textContent = part(".stud-choices").ariaLabel = question.prompt;
    draw(part(".stud-stage"), question.table);
    const choices = question.choices.map((label, index) => button(label, () => answer(index)));
    part(".stud-choices").replaceChildren(...choices);
    for (const line of part(".stud-story").children) line.replaceChildren();
    part(".stud-story").className = "stud-story stud-waiting";
    next.hidden = true;
  }

  function answer(chosen) {
    const question = asked[position];
    const [right, last] = [chosen === question.answer, position === asked.length - 1];
    score += right;
    [...part(".stud-choices").children].forEach((node, index) => {
      node.disabled = true;
      node.classList.toggle("stud-right", index === question.answer);
      node.classList.toggle("stud-wrong", index === chosen && !right);
    });
    draw(part(".stud-stage"), question.solved);
    const verdict = part(".stud-verdict");
    const values = { answer: question.choices[question.answer], number: score, total: asked.length };
    verdict.textContent = fill(right ? verdict.dataset.right : verdict.dataset.wrong, values);
    explain(part(".stud-reasons"), question.reasons);
    // A rule opens beside the quiz, so that the score is not lost.
    for (const link of root.querySelectorAll(".stud-reasons a")) link.target = "_blank";
    if (last) part(".stud-score").textContent = fill(part(".stud-score").dataset.template, values);
    part(".stud-story").className = `stud-story ${right ? "stud-right" : "stud-wrong"}`;
    next.textContent = last ? next.dataset.again : nextLabel;
    next.hidden = false;
    next.focus({ preventScroll: true });
    verdict.scrollIntoView({ block: "nearest" });
  }

  next.addEventListener("click", () => {
    if (++position < asked.length) ask();
    else start();
    part(".stud-prompt").focus({ preventScroll: true });
    root.scrollIntoView();
  });
  start();
}
