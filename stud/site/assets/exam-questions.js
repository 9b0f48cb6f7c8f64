// Picks an exam's questions from its number, the same in any language. A practice exam has some of
// the drills' questions. An attempt in a SCORM package has some of that package's own pool.
const StudExam = (() => {
  const { element, find } = StudDom;
  const { sets, shuffled } = StudTraining;
  // Attempts are numbered from here, in a series for each learner. Its last digits count them.
  const [FIRST_ATTEMPT, ATTEMPTS] = [1_000_000_000, 100];
  const every = sets.flatMap(({ questions }) => questions);
  const forCredit = every.filter((question) => question.forCredit);
  const forPractice = every.filter((question) => !question.forCredit);
  const isPractice = !forCredit.length;

  // On the staff's site, a word that speaks of the exam calls it a practice exam.
  /** @type {typeof StudTraining.say} */
  function say(word, values) {
    const own = `practice.${word}`;
    return StudTraining.say(isPractice && own in STUD_PAGE.words ? own : word, values);
  }

  /** @type {(seed: number) => () => number} */
  function seeded(seed) {
    let state = seed;
    return () => {
      state = (state + 0x9e3779b9) | 0;
      let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
      mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
      return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
    };
  }

  /**
   * The questions of one paper, taken from each skill and each level in turn.
   * @param {Question[]} pool
   * @param {number} seed
   * @param {Map<Question, number>} asked How often each was on an earlier paper. Of a skill's
   *   questions, only those that were asked least often are taken.
   */
  function paper(pool, seed, asked = new Map()) {
    const random = seeded(seed);
    const left = shuffled(pool, random);
    const skills = shuffled([...new Set(left.map((question) => question.skill))].sort(), random);
    /** @type {(question: Question) => number} */
    const times = (question) => asked.get(question) ?? 0;
    const drawn = [];
    for (let turn = 0; drawn.length < STUD_PAGE.exam.questions && left.length; turn++) {
      const own = left.filter((question) => question.skill === skills[turn % skills.length]);
      const fewest = Math.min(...own.map(times));
      const newest = own.filter((question) => times(question) === fewest);
      const level = 1 + (((turn % skills.length) + Math.floor(turn / skills.length)) % 3);
      const question = newest.find((question) => question.level === level) ?? newest[0];
      if (question) drawn.push(...left.splice(left.indexOf(question), 1));
    }
    return drawn;
  }

  // The questions of the exam with this number. `game` may be "". An attempt's number leads to the
  // learner's earlier papers too, so any computer can avoid their questions.
  /** @type {(number: number, game: string) => Question[]} */
  function draw(number, game) {
    /** @type {(question: Question) => boolean} */
    const isOfGame = ({ skill }) => skill.startsWith(game);
    if (number < FIRST_ATTEMPT) return paper(forPractice.filter(isOfGame), number);
    const asked = new Map();
    for (let earlier = number - (number % ATTEMPTS); earlier < number; earlier++) {
      for (const question of paper(forCredit, earlier, asked))
        asked.set(question, (asked.get(question) ?? 0) + 1);
    }
    return paper(forCredit, number, asked);
  }

  // Identifies the questions, to tell whether a site that was built again has the same paper.
  /** @type {(questions: Question[]) => string} */
  const digest = (questions) =>
    questions.reduce((sum, { id }) => (sum * 31 + parseInt(id, 16)) % 2 ** 40, 0).toString(36);

  /** @type {(game: string) => string} */
  function gamesOf(game) {
    const skills = Object.entries(STUD_PAGE.skills).filter(([id]) => id.startsWith(game));
    return [...new Set(skills.map(([, skill]) => skill.game))].join(" · ");
  }

  /** @type {(form: HTMLFormElement) => HTMLInputElement} */
  const numberField = (form) => find("[name=number]", form);
  /** @type {(form: HTMLFormElement) => {number: number, game: string}} */
  const chosenIn = (form) => ({
    number: Number(numberField(form).value),
    game: String(new FormData(form).get("game") ?? ""),
  });
  /** @type {(count: number) => number} */
  const randomBelow = (count) => crypto.getRandomValues(new Uint32Array(1))[0] % count;
  const randomPractice = () => ({ number: randomBelow(1_000_000), game: "" });

  // The attempt that follows a learner's `exams`.
  /** @type {(exams: Exam[]) => {number: number, game: string}} */
  function nextAttempt(exams) {
    const last = exams.findLast(({ number }) => number >= FIRST_ATTEMPT);
    const first = FIRST_ATTEMPT + ATTEMPTS * randomBelow(10_000_000);
    return { number: last ? last.number + 1 : first, game: "" };
  }

  /** @type {(form: HTMLFormElement) => void} */
  const suggestIn = (form) =>
    (numberField(form).value = `${1000 + Math.floor(Math.random() * 9000)}`);

  // A table in which each row is a word's id and a value.
  /** @type {(rows: (string | number)[][]) => HTMLElement} */
  function facts(rows) {
    const lines = rows.map(([word, value]) =>
      element("tr", element("th", say(`${word}`)), element("td", `${value}`)),
    );
    return element("table.stud-grid.stud-facts", element("tbody", ...lines));
  }

  return {
    chosenIn,
    digest,
    draw,
    facts,
    gamesOf,
    isPractice,
    nextAttempt,
    randomPractice,
    say,
    suggestIn,
  };
})();
