// An exam's result, for the screen, the printer and a spreadsheet.
const StudResult = (() => {
  const { element, link } = StudDom;
  const { address, clock, number, skillName } = StudTraining;
  const { say } = StudExam;
  const DATE_STYLE = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });

  /** @type {(exam: Exam) => ExamScore & {right: number}} */
  function graded(exam) {
    const right = exam.marks.replaceAll("0", "").length;
    // Rounded down, so that a score that is shown as the pass mark has passed.
    const hundredths = Math.floor((10_000 * right) / exam.total);
    return { right, percent: hundredths / 100, passed: hundredths >= exam.pass };
  }

  /** @type {(exam: Exam) => (string | number)[][]} */
  function summary(exam) {
    const { right, percent, passed } = graded(exam);
    /** @type {(value: number) => string} */
    const share = (value) => number(value / 100, { style: "percent", maximumFractionDigits: 2 });
    const date = new Intl.DateTimeFormat(document.documentElement.lang, DATE_STYLE);
    // An exam that was taken under an earlier edition must not be put down to this one.
    const edition =
      exam.edition === STUD_PAGE.mastery.edition ? STUD_PAGE.editionLine : exam.edition;
    return [
      ["name", exam.name],
      ["date", date.format((exam.finished ?? exam.at) * 1000)],
      ["book", STUD_PAGE.book],
      ["games", StudExam.gamesOf(exam.game)],
      ["exam", exam.number],
      ...(edition ? [["edition", edition]] : []),
      ["points", say("tally", { right, total: exam.total })],
      ["percent", share(percent)],
      ["pass-mark", share(exam.pass / 100)],
      ["result", say(passed ? "passed" : "failed")],
      ["taken", clock(Math.floor(exam.seconds))],
      ["breaks", exam.breaks],
      ...(exam.uncredited ? [["credit", say("uncredited")]] : []),
    ];
  }

  /** @type {(exam: Exam, questions: Question[]) => HTMLElement | false} */
  function bySkill(exam, questions) {
    const rows = Object.keys(STUD_PAGE.skills).flatMap((skill) => {
      const marks = questions.flatMap((question, at) =>
        question.skill === skill ? [exam.marks[at] === "1"] : [],
      );
      const tally = say("tally", { right: marks.filter(Boolean).length, total: marks.length });
      const name = element("th", link(skillName(skill), address(STUD_PAGE.skills[skill].page)));
      const tag = marks.every(Boolean) ? "tr" : "tr.stud-wrong";
      return marks.length ? [element(tag, name, element("td", tally))] : [];
    });
    return rows.length > 0 && element("table.stud-grid.stud-skills", element("tbody", ...rows));
  }

  /** @type {(exam: Exam, questions: Question[]) => HTMLElement[]} */
  function sheet(exam, questions) {
    const [tone, word] = graded(exam).passed ? ["right", "passed"] : ["wrong", "failed"];
    const verdict = element(`p.stud-stamp.stud-${tone}`, say(word));
    const late = exam.marks.length < exam.total && element("p", say("timed-out"));
    const parts = [verdict, late, StudExam.facts(summary(exam)), bySkill(exam, questions)];
    return parts.filter((part) => part !== false);
  }

  // Each question that was answered wrongly, with its solution.
  /** @type {(exam: Exam, questions: Question[]) => HTMLElement[]} */
  function review(exam, questions) {
    return questions.flatMap((question, at) => {
      if (exam.marks[at] !== "0") return [];
      const given = (exam.given[at] ?? []).map((answer, step) => ({
        ...answer,
        right: question.steps[step]?.right.includes(answer.key),
      }));
      const place = say("question", { number: at + 1, total: exam.total });
      const title = element("summary", `${place}. ${skillName(question.skill)}`);
      return [element("details.stud-script", title, ...StudStep.solved(question, given))];
    });
  }

  // A spreadsheet would run a cell that begins like a formula, even in quotes.
  /** @type {(value: string | number) => string} */
  const cell = (value) =>
    `"${String(value)
      .replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'")
      .replaceAll('"', '""')}"`;

  /** @type {(exam: Exam, questions: Question[]) => string} */
  function csv(exam, questions) {
    const facts = summary(exam).filter(([word]) => word !== "taken");
    const head = [
      ...facts.map(([word]) => word),
      ...["question", "skill", "given", "right", "point"].map((name) => `column.${name}`),
    ];
    // A site that was built again may lack the questions, but the answers and points are known.
    const rows = Array.from({ length: exam.total }, (_, at) => {
      const { skill, steps = [] } = questions[at] ?? {};
      return [
        at + 1,
        skill ? skillName(skill) : "",
        (exam.given[at] ?? [])
          .map((answer, step) => StudStep.wordsFor(steps[step], answer))
          .join(" | "),
        steps.map(({ answer }) => answer).join(" | "),
        exam.marks[at] ?? 0,
      ];
    });
    const lines = [
      head.map((word) => say(`${word}`)),
      ...rows.map((row) => [...facts.map(([, value]) => value), ...row]),
    ];
    // Where the comma is the decimal mark, spreadsheets expect semicolons.
    const separator = STUD_PAGE.decimal === "," ? ";" : ",";
    return `\ufeff${lines.map((line) => `${line.map(cell).join(separator)}\r\n`).join("")}`;
  }

  return { csv, graded, review, sheet };
})();
