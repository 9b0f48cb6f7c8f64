// Progress in SCORM's `cmi.suspend_data`. Its 4,096 characters cannot hold the log, so they hold
// the latest exam, and a summary of the levels that says which answers of which devices it covers.
const StudSuspendData = (() => {
  const { VERSION, checked, digest, isRecord, makeId, originOf } = StudLog;
  const ROOM = 4000; // the launcher adds the best result
  const MOST_DEVICES = 12;
  const [LEVELS, MARKS, NAME_LENGTH] = [4, 2 ** 21, 4]; // room for levels 1 to 3, and 20 marks
  const RULES_LENGTH = 4;
  const SHORT_PICKS = { "seat:": "S", "option:": "O", "number:": "N" };

  /** @type {(key: string) => string} */
  const shortKey = (key) =>
    Object.entries(SHORT_PICKS).reduce((text, [long, short]) => text.replaceAll(long, short), key);
  /** @type {(key: string) => string} */
  const longKey = (key) =>
    Object.entries(SHORT_PICKS).reduce((text, [long, short]) => text.replaceAll(short, long), key);

  // Leaves out the answers' words, which follow from their keys, and the name that the LMS knows.
  /** @type {(exam: Exam, learnerName: string) => object} */
  function packExam({ kind, name, given, ...rest }, learnerName) {
    const keys = given.map((steps) => steps.map(({ key }) => shortKey(key)).join(",")).join(";");
    const ownName = name === learnerName ? undefined : name;
    return { ...rest, seconds: Math.floor(rest.seconds), name: ownName, given: keys };
  }

  /** @type {(exam: Dict<unknown>, learnerName: string) => object} */
  function unpackExam(exam, learnerName) {
    const questions = String(exam.given).split(";");
    const keys = questions.map((steps) => steps.split(",").filter(Boolean));
    const given = keys.map((steps) => steps.map((key) => ({ key: longKey(key) })));
    return { name: learnerName, ...exam, kind: "exam", given };
  }

  // A level is one number: its pace in tenths, then its marks behind a 1 that keeps their leading
  // zeros, then the level itself.
  /** @type {(tally: LevelTally) => string} */
  const packLevel = ({ level, marks, pace }) =>
    ((Math.round(10 * pace) * MARKS + parseInt(`1${marks}`, 2)) * LEVELS + level).toString(36);

  /** @type {(skill: string, level: number, marks: number, tenths: number) => LevelTally} */
  const tallyOf = (skill, level, marks, tenths) => ({
    skill,
    level,
    marks: marks.toString(2).slice(1),
    pace: tenths / 10,
  });

  // Every game's skills would not fit under their ids.
  /** @type {(skill: string) => string} */
  const shortName = (skill) => digest(skill).slice(-NAME_LENGTH);

  // `digests` has the start of the digest of each skill's rules, in the order of `text`.
  /** @type {(text: string, digests: string) => LevelTally[]} */
  function unpackSkills(text, digests) {
    const skills = new Map(Object.keys(STUD_PAGE.skills).map((id) => [shortName(id), id]));
    return text.split(" ").flatMap((word, at) => {
      const rules = digests.slice(RULES_LENGTH * at, RULES_LENGTH * (at + 1)) || undefined;
      const skill = skills.get(word.slice(0, NAME_LENGTH));
      if (!skill) return [];
      return word
        .slice(NAME_LENGTH)
        .split(".")
        .map((digits) => {
          const number = parseInt(digits, 36);
          const rest = Math.floor(number / LEVELS);
          const tally = tallyOf(skill, number % LEVELS, rest % MARKS, Math.floor(rest / MARKS));
          return rules ? { ...tally, rules } : tally;
        });
    });
  }

  // The longer form that an LMS may hold from an earlier package: three numbers for each level.
  /** @type {(levels: object) => LevelTally[]} */
  const unpackLevels = (levels) =>
    Object.entries(levels).flatMap(([skill, words]) =>
      String(words)
        .split(" ")
        .map((word) => {
          const [level, marks = 1, tenths] = word.split(".").map((digits) => parseInt(digits, 36));
          return tallyOf(skill, level, marks, tenths);
        }),
    );

  // The last serial number of each device. The devices used longest ago share one, under "*".
  /** @type {(log: Entry[], before?: Dict<number>) => Dict<number>} */
  function coverage(log, before = {}) {
    const { "*": unnamed = -1, ...named } = before;
    const last = new Map(Object.entries(named));
    for (const { device, serial } of StudSkills.withMarks(log).map(originOf))
      last.set(device, Math.max(serial, last.get(device) ?? 0));
    const newestFirst = [...last].sort((one, other) => other[1] - one[1]);
    const others = Math.max(unnamed, newestFirst[MOST_DEVICES]?.[1] ?? -1);
    return {
      ...Object.fromEntries(newestFirst.slice(0, MOST_DEVICES)),
      ...(others >= 0 && { "*": others }),
    };
  }

  // The data for the LMS to keep.
  /** @type {(log: Entry[], learnerName: string) => object} */
  function pack(log, learnerName) {
    const before = StudSkills.newestSummary(log);
    const exam = StudSkills.ofKind(log, "exam").findLast(({ uncredited }) => !uncredited);
    const [launch, covers] = [(before?.launch ?? 0) + 1, coverage(log, before?.covers)];
    /** @type {Dict<unknown> & {skills: string, rules: string}} */
    const data = { version: VERSION, launch, covers, skills: "", rules: "" };
    const fits = () => JSON.stringify(data).length <= ROOM;
    if (exam) data.exam = packExam(exam, learnerName);
    // An exam overflows only if many very long amounts were keyed. Its answers are then left out.
    if (exam && !fits()) data.exam = packExam({ ...exam, given: [] }, learnerName);
    const bySkill = StudSkills.grouped(StudSkills.levels(log).values(), ({ skill }) => skill);
    for (const [skill, levels] of bySkill) {
      if (!Object.hasOwn(STUD_PAGE.skills, skill)) continue;
      const { skills, rules } = data;
      data.skills = `${skills} ${shortName(skill)}${levels.map(packLevel).join(".")}`.trim();
      data.rules += STUD_PAGE.mastery.skills[skill].rules.slice(0, RULES_LENGTH);
      if (!fits()) Object.assign(data, { skills, rules });
    }
    return data;
  }

  // The valid entries in the data that the LMS kept, of either version.
  /** @type {(data: Dict<unknown>, learnerName: string) => Entry[]} */
  function unpack(data, learnerName) {
    if (data.version === 1) {
      return StudVersion1.fromSuspendData(data).map((entry) =>
        entry.kind === "exam" ? { ...entry, name: learnerName } : entry,
      );
    }
    if (data.version !== VERSION) return [];
    const { launch, covers, exam } = data;
    const skills = unpackSkills(String(data.skills ?? ""), String(data.rules ?? ""));
    const levels = [...unpackLevels(data.levels ?? {}), ...skills];
    const id = `${makeId("scorm", Number(launch))}.${digest([covers, levels])}`;
    const entries = [
      { id, kind: "scorm-summary", at: 0, launch, covers, levels },
      isRecord(exam) && unpackExam(exam, learnerName),
    ];
    return entries.map(checked).filter((entry) => entry !== undefined);
  }

  return { pack, unpack };
})();
