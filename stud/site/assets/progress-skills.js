// What a log says of each skill: how its levels stand, what is to be reviewed, and which
// misconceptions were met. All of it is worked out from the log, and none of it is stored.
const StudSkills = (() => {
  const { now, originOf } = StudLog;
  const JUDGED_ON = 20; // answers
  const ENOUGH = 10; // answers to be accurate, and to take the pace from
  const ACCURATE = 0.9;
  const DAY = 86_400;
  const WAITS = [120, DAY, 3 * DAY, 7 * DAY, 21 * DAY];
  const [MOST_ANSWERS, MOST_FOR_REVIEWS, MOST_EXAMS] = [8000, 3000, 50];

  /** @template {Kind} K @param {Entry[]} log @param {K[]} kinds */
  function ofKind(log, ...kinds) {
    const found = log.filter((entry) => kinds.some((kind) => kind === entry.kind));
    return /** @type {Extract<Entry, {kind: K}>[]} */ (found);
  }
  /** @type {(marks: string) => number} */
  const countRight = (marks) => marks.replaceAll("0", "").length;
  /** @type {(marks: string) => boolean} */
  const isAccurate = (marks) =>
    marks.length >= ENOUGH && countRight(marks) >= ACCURATE * marks.length;

  /** @type {<Item>(items: Iterable<Item>, keyOf: (item: Item) => string) => Map<string, Item[]>} */
  function grouped(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
      const key = keyOf(item);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
    return groups;
  }

  /** @type {(values: number[]) => number} */
  function median(values) {
    const sorted = [...values].sort((one, other) => one - other);
    return sorted.length ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : 0;
  }

  /** @type {(of: {skill: string, level: number}) => string} */
  const levelKey = ({ skill, level }) => `${skill} ${level}`;
  /** @type {(log: Entry[]) => (EntryOf<"answer"> | EntryOf<"v1-level">)[]} */
  const withMarks = (log) =>
    ofKind(log, "v1-level", "answer").filter(
      (entry) => entry.kind === "v1-level" || entry.mark !== undefined,
    );
  /** @type {(log: Entry[]) => EntryOf<"scorm-summary"> | undefined} */
  const newestSummary = (log) =>
    ofKind(log, "scorm-summary")
      .sort((one, other) => one.launch - other.launch)
      .at(-1);

  // Whether the summary includes the entry. "*" stands for the devices that it had no room to name.
  /** @type {(entry: Entry, summary: EntryOf<"scorm-summary">) => boolean} */
  function isCovered(entry, { covers }) {
    const { device, serial } = originOf(entry);
    return serial <= (Object.hasOwn(covers, device) ? covers[device] : (covers["*"] ?? -1));
  }

  /** @type {(entries: Entry[], start?: Tally) => Tally} */
  function tally(entries, start = { marks: "", pace: 0 }) {
    const totals = StudVersion1.distinctTotals(ofKind(entries, "v1-level"));
    const answers = ofKind(entries, "answer");
    const marks = [
      start.marks,
      ...totals.map(({ marks }) => marks),
      ...answers.map(({ mark }) => mark),
    ];
    const paces = [
      ...Array(start.pace ? countRight(start.marks) : 0).fill(start.pace),
      ...totals.flatMap((total) => total.paces),
      ...answers.flatMap((answer) => answer.pace ?? []),
    ];
    return { marks: marks.join("").slice(-JUDGED_ON), pace: median(paces.slice(-ENOUGH)) };
  }

  /** @typedef {{skill: string, rules?: string}} Marked an answer, or a total of several */
  /** @type {(log: Entry[]) => Marked[]} */
  const allMarked = (log) => [...withMarks(log), ...(newestSummary(log)?.levels ?? [])];

  // Gives a test of whether marks were earned under their skill's present rules. Those that carry
  // no digest fail it if anything shows that the rules were ever different.
  /** @type {(log: Entry[]) => (marked: Marked) => boolean} */
  function underPresentRules(log) {
    const { skills } = STUD_PAGE.mastery;
    /** @type {(marked: Marked) => boolean} */
    const isOther = ({ skill, rules = "" }) =>
      Object.hasOwn(skills, skill) && !skills[skill].rules.startsWith(rules);
    const changed = new Set(
      allMarked(log)
        .filter(isOther)
        .map(({ skill }) => skill),
    );
    return (marked) =>
      marked.rules
        ? !isOther(marked)
        : !changed.has(marked.skill) && skills[marked.skill]?.undated !== false;
  }

  // The last marks and the pace of each level that was tried, from the marks that `count`.
  /** @type {(log: Entry[], count?: (marked: Marked) => boolean) => Map<string, LevelTally>} */
  function levels(log, count = underPresentRules(log)) {
    const entriesOf = grouped(withMarks(log).filter(count), levelKey);
    const found = new Map();
    for (const [key, entries] of entriesOf)
      found.set(key, { skill: entries[0].skill, level: entries[0].level, ...tally(entries) });
    // The LMS's summary replaces the answers that it covers, which may be on another computer.
    const summary = newestSummary(log);
    if (!summary) return found;
    for (const start of summary.levels.filter(count)) {
      const key = levelKey(start);
      const newer = (entriesOf.get(key) ?? []).filter((entry) => !isCovered(entry, summary));
      const resumed = tally(newer, start);
      // If the marks agree, this computer has all the answers, and its own times are more exact.
      if (resumed.marks !== found.get(key)?.marks) found.set(key, { ...start, ...resumed });
    }
    return found;
  }

  // A missed question moves up a box with each right review, and is learnt after the last one.
  /** @type {(missed: Missed, time: number) => boolean} */
  const isDue = ({ at, box }, time) => box < WAITS.length && time >= at + WAITS[box];

  // Each missed question with its box, and the entries that put any question in or out of a box.
  /** @type {(log: Entry[]) => {missed: Missed[], moves: Entry[]}} */
  function reviews(log) {
    /** @type {[Map<string, Missed>, Entry[]]} */
    const [missed, moves] = [new Map(), []];
    for (const entry of ofKind(log, "answer", "review-dropped", "v1-missed")) {
      const { kind, at, skill, question } = entry;
      const own = `${skill} ${question}`;
      const reviewed = kind === "answer" && entry.reviews ? `${skill} ${entry.reviews}` : own;
      const before = missed.get(reviewed);
      if (kind === "review-dropped") missed.delete(own);
      else if (kind === "v1-missed" || entry.mark === 0) {
        const box = kind === "v1-missed" ? entry.box : 0;
        missed.delete(reviewed);
        missed.set(own, { skill, question, clause: entry.clause ?? "", at, box });
      } else if (entry.mark === 1 && before && isDue(before, at))
        missed.set(reviewed, { ...before, at, box: before.box + 1 });
      else continue;
      moves.push(entry);
    }
    return { missed: [...missed.values()], moves };
  }

  // Version 1's counts are running totals, so the highest includes the others.
  /** @type {(entries: Entry[]) => [string, number][]} */
  function slipCounts(entries) {
    const counts = new Map();
    for (const { slip, times } of ofKind(entries, "v1-slip"))
      counts.set(slip, Math.max(times, counts.get(slip) ?? 0));
    for (const slip of ofKind(entries, "answer").flatMap((entry) => entry.slips ?? []))
      counts.set(slip, (counts.get(slip) ?? 0) + 1);
    return [...counts].sort((one, other) => other[1] - one[1]);
  }

  // Each skill's standing, due reviews and misconceptions. The log must be oldest first.
  /** @param {Entry[]} log */
  function report(log) {
    const count = underPresentRules(log);
    const [tallies, lapsed] = [levels(log, count), levels(log, (marked) => !count(marked))];
    const lapsedIn = grouped(
      allMarked(log).filter((marked) => !count(marked)),
      ({ skill }) => skill,
    );
    const missedIn = grouped(reviews(log).missed, ({ skill }) => skill);
    const entriesOf = grouped(ofKind(log, "answer", "v1-slip"), ({ skill }) => skill);
    return {
      /** @param {string} skill @param {number} level */
      standing(skill, level) {
        const key = levelKey({ skill, level });
        const { marks = "", pace = 0 } = tallies.get(key) ?? {};
        const [total, right] = [marks.length, countRight(marks)];
        const accurate = isAccurate(marks);
        const fluent = accurate && pace > 0 && pace <= STUD_PAGE.skills[skill].seconds;
        // A level that was mastered stays lapsed until it is mastered again.
        const before = lapsed.get(key)?.marks ?? "";
        const isLapsed = isAccurate(before) ? !accurate : before !== "" && !total;
        return { total, right, pace, accurate, fluent, ...(isLapsed && { lapsed: true }) };
      },
      // The digest on the last of a skill's marks that no longer count, if they carry one.
      /** @param {string} skill */
      lapsedUnder: (skill) => lapsedIn.get(skill)?.findLast(({ rules }) => rules)?.rules,
      /** @param {string} skill */
      due: (skill) => (missedIn.get(skill) ?? []).filter((missed) => isDue(missed, now())),
      // Pairs of a misconception and how often it was met, the commonest first.
      /** @param {string} skill */
      slips: (skill) => slipCounts(entriesOf.get(skill) ?? []),
    };
  }

  // The entries to drop from a log that is too long: the oldest, but none that a level or a review
  // still depends on.
  /** @type {(log: Entry[]) => Entry[]} */
  function surplus(log) {
    const summary = newestSummary(log);
    const replaced = ofKind(log, "scorm-summary").filter((entry) => entry !== summary);
    const outgrown = [...replaced, ...ofKind(log, "exam").slice(0, -MOST_EXAMS)];
    const answers = ofKind(log, "answer", "review-dropped");
    if (answers.length <= MOST_ANSWERS) return outgrown;
    const withMark = ofKind(answers, "answer").filter(({ mark }) => mark !== undefined);
    const judged = [...grouped(withMark, levelKey).values()].flatMap((marked) => [
      ...marked.slice(-JUDGED_ON),
      ...marked.filter(({ pace }) => pace !== undefined).slice(-ENOUGH),
    ]);
    const needed = new Set([...judged, ...reviews(log).moves.slice(-MOST_FOR_REVIEWS)]);
    const spare = answers.filter((entry) => !needed.has(entry));
    return [...outgrown, ...spare.slice(0, answers.length - MOST_ANSWERS)];
  }

  return { ACCURATE, grouped, levels, newestSummary, ofKind, report, surplus, withMarks };
})();
