// A trainee's progress: adding answers and exams to the log, and moving it between devices.
const StudProgress = (() => {
  const { checked, isOpenExam, makeId, now, originOf } = StudLog;
  const { lms } = StudTraining;
  const LONGEST_ANSWER = 300; // seconds, after which the trainee was away

  /** @type {(seconds: number) => number} */
  const tenths = (seconds) => Math.round(10 * seconds) / 10;

  // Adds entries, and drops any that the log no longer needs. Returns whether they were stored.
  /** @type {(entries: Entry[], before?: Entry[]) => boolean} */
  function add(entries, before = StudStore.all()) {
    const log = StudLog.union(before, entries);
    const surplus = new Set(StudSkills.surplus(log).map(({ id }) => id));
    StudStore.remove(log.filter(({ id }) => surplus.has(id)));
    const isStored = StudStore.add(entries.filter(({ id }) => !surplus.has(id)));
    // What a newer version of the course wrote is left alone.
    if (lms && !(Number(lms.resumed.version) > StudLog.VERSION)) {
      const kept = log.filter(({ id }) => !surplus.has(id));
      lms.suspend(StudSuspendData.pack(kept, lms.name));
    }
    return isStored;
  }

  /** @type {(entry: object) => Entry} */
  function valid(entry) {
    const known = checked(entry);
    if (!known) throw new Error(`This is no valid entry: ${JSON.stringify(entry)}`);
    return known;
  }

  // The serial number is the time, or one more than the last if the clock has been put back.
  /** @type {(log: Entry[], fields: object) => Entry} */
  function newEntry(log, fields) {
    const device = StudStore.device();
    const own = log.filter(({ id }) => id.startsWith(`${device}.`)).map(originOf);
    const serial = own.reduce((least, origin) => Math.max(least, origin.serial + 1), Date.now());
    return valid({ id: makeId(device, serial), at: now(), ...fields });
  }

  /**
   * Logs the last of `answers`, which are those given so far to the steps of `question`. The
   * question gets its one mark at the first wrong step, or else at the last.
   * @param {Question} question
   * @param {TimedAnswer[]} answers
   * @param {{asking: string, reviews?: string, setsPace?: boolean}} options `asking` identifies
   *   this attempt, so that no second tab logs a step twice. `reviews` is the missed question, if
   *   any, that this one repeats or stands in for.
   */
  function recordAnswer(question, answers, { asking, reviews, setsPace = true }) {
    const log = StudStore.all();
    const attempt = StudSkills.ofKind(log, "answer").filter((entry) => entry.asking === asking);
    const logged = new Map(attempt.map((entry) => [entry.step, entry]));
    const at = answers.length - 1;
    if (logged.has(at)) return;
    const [step, answer] = [question.steps[at], answers[at]];
    const times = answers.map(({ seconds }) => Math.min(seconds, LONGEST_ANSWER));
    const slips = StudStep.slipsOf(step, answer);
    const isRightSoFar = answers
      .slice(0, at)
      .every((earlier, place) => (logged.get(place) ?? earlier).right);
    const isMarked = isRightSoFar && (!answer.right || answers.length === question.steps.length);
    const entry = newEntry(log, {
      kind: "answer",
      skill: question.skill,
      level: question.level,
      question: question.id,
      asking,
      step: at,
      given: answer.key,
      right: answer.right,
      seconds: tenths(times[at]),
      clause: answer.right ? undefined : step.clause,
      slips: slips.length ? slips : undefined,
      mark: isMarked ? Number(answer.right) : undefined,
      pace:
        isMarked && answer.right && setsPace
          ? tenths(times.reduce((sum, time) => sum + time) / times.length)
          : undefined,
      reviews,
      rules: STUD_PAGE.mastery.skills[question.skill]?.rules,
    });
    add([entry], log);
  }

  // Gives up a missed question, when the site has none like it any more.
  /** @type {(missed: Missed) => void} */
  const dropReview = ({ skill, question }) =>
    add([newEntry(StudStore.all(), { kind: "review-dropped", skill, question })]);

  // Whether this edition's changes have been read, or their drill passed.
  /** @type {(stage: EntryOf<"changes">["stage"]) => boolean} */
  const hasReached = (stage) =>
    StudSkills.ofKind(StudStore.all(), "changes").some(
      (entry) => entry.edition === STUD_PAGE.mastery.edition && entry.stage === stage,
    );

  /** @type {(stage: EntryOf<"changes">["stage"]) => void} */
  function recordChanges(stage) {
    const { edition } = STUD_PAGE.mastery;
    if (!hasReached(stage)) add([newEntry(StudStore.all(), { kind: "changes", edition, stage })]);
    updateNotice();
  }

  // Tells edition.js, which runs on every page and has no log to read.
  function updateNotice() {
    if (STUD_PAGE.mastery.link)
      dispatchEvent(new CustomEvent("stud-changes-read", { detail: hasReached("read") }));
  }

  const exams = () => StudSkills.ofKind(StudStore.all(), "exam");

  // A new exam is dated after the last one, even if this computer's clock is behind.
  /** @type {(fields: Partial<Exam>) => Exam} */
  function newExam(fields) {
    const at = Math.max(now(), (exams().at(-1)?.at ?? 0) + 1);
    const blank = { kind: "exam", at, marks: "", given: [], seconds: 0, breaks: 0 };
    return /** @type {Exam} */ (newEntry(StudStore.all(), { ...blank, ...fields }));
  }

  // An open exam is never exported: a copy could be resumed after its answers were shown.
  /** @type {(log: Entry[]) => Entry[]} */
  const portable = (log) => log.filter((entry) => !isOpenExam(entry));
  const exportText = () => StudLog.write(portable(StudStore.all()));

  // Imports all of a file or none of it. Returns the `word` to show, and the `place` of any damage.
  /** @type {(text: string) => {word: string, place?: string}} */
  function importText(text) {
    const { log, faults, problem } = StudLog.read(text);
    if (problem || faults.length) return { word: problem ?? "file-damaged", place: faults[0] };
    // A later exam in the file would end the learner's own, and so give them another paper.
    const begun = lms && exams().findLast((exam) => !exam.uncredited);
    if (begun && isOpenExam(begun)) return { word: "exam-first" };
    return { word: add(portable(log)) ? "imported" : "not-stored" };
  }

  if (lms) add(StudSuspendData.unpack(lms.resumed, lms.name));
  updateNotice();
  StudStore.onChange(updateNotice);

  const report = () => StudSkills.report(StudStore.all());
  /** @type {(exam: Exam) => boolean} */
  const saveExam = (exam) => add([valid(exam)]);

  return {
    dropReview,
    exams,
    exportText,
    hasReached,
    importText,
    newExam,
    recordAnswer,
    recordChanges,
    report,
    saveExam,
    updateNotice,
  };
})();
