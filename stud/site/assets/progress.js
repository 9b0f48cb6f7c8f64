// A trainee's progress, kept in the browser. docs/training.md gives the format.
// Nothing that goes wrong with the store may stop a drill: it then works from memory.
window.StudProgress = (() => {
  const { notify, say } = StudTraining;
  const [FORMAT, VERSION] = ["stud-progress", 1];
  const [JUDGED_ON, ENOUGH, ACCURATE, MOST_EXAMS, LONGEST_ANSWER] = [20, 10, 0.9, 20, 300];
  const DAY = 86_400;
  const WAITS = [120, DAY, 3 * DAY, 7 * DAY, 21 * DAY];
  const lms = (() => {
    try {
      return parent.StudLms;
    } catch {
      return undefined; // the site is framed by another one
    }
  })();
  // Learners may share a computer.
  const KEY = lms ? `${FORMAT}:${lms.learner}` : FORMAT;
  const now = () => Math.floor(Date.now() / 1000);
  const blank = () => ({ format: FORMAT, version: VERSION, skills: {}, exams: [], sitting: { at: 0 } });

  const isRecord = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
  const isWhole = (value) => Number.isSafeInteger(value) && value >= 0;
  const isText = (value) => typeof value === "string";
  const fits = (pattern) => (value) => isText(value) && pattern.test(value);
  const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
  const shaped = (fields) => (value) => isRecord(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
  const isMarks = fits(/^[01]{0,100}$/);
  const PARTS = {
    levels: shaped({ at: isWhole, recent: isMarks, seconds: listOf((value) => Number.isFinite(value) && value >= 0) }),
    missed: shaped({ at: isWhole, box: (box) => isWhole(box) && box <= WAITS.length, clause: isText }),
    slips: isWhole,
  };
  const isExam = shaped({
    at: isWhole, number: isWhole, game: isText, name: isText, paper: isText, marks: isMarks, total: (total) => isWhole(total) && total > 0 && total <= 100,
    pass: isWhole, seconds: isWhole, breaks: isWhole, given: listOf(listOf(shaped({ key: isText, text: isText }))),
  });

  // What is sound in a document, and the places of what is not.
  function salvage(found) {
    const [kept, faults] = [blank(), []];
    const sound = (place, value, check) => check(value) || void faults.push(place);
    const entries = (place, value = {}) => (sound(place, value, isRecord) ? Object.entries(value).filter(([name]) => sound(`${place}.${name}`, name, fits(/^[a-z0-9/-]+$/))) : []);
    for (const [id, skill] of entries("skills", found.skills)) {
      if (!sound(`skills.${id}`, skill, isRecord)) continue;
      for (const [part, check] of Object.entries(PARTS)) {
        const place = `skills.${id}.${part}`;
        skillIn(kept, id)[part] = Object.fromEntries(entries(place, skill[part]).filter(([name, value]) => sound(`${place}.${name}`, value, check)));
      }
    }
    if (sound("exams", found.exams ?? [], Array.isArray)) kept.exams = (found.exams ?? []).filter((exam, at) => sound(`exams.${at}`, exam, isExam));
    const isSitting = (sitting) => (sitting?.marks === undefined ? shaped({ at: isWhole }) : isExam)(sitting);
    if (found.sitting !== undefined && sound("sitting", found.sitting, isSitting)) kept.sitting = found.sitting;
    return { kept, faults };
  }

  function read(text) {
    let found;
    try {
      found = JSON.parse(text);
    } catch {
      return { problem: "not-progress" };
    }
    if (found?.format !== FORMAT || !isWhole(found.version) || !found.version) return { problem: "not-progress" };
    return found.version > VERSION ? { problem: "newer" } : salvage(found);
  }

  function skillIn(progress, id) {
    if (!Object.hasOwn(progress.skills, id)) progress.skills[id] = { levels: {}, missed: {}, slips: {} };
    return progress.skills[id];
  }

  // Of two records of one thing, the later is kept. So it does no harm to merge the same twice.
  function merge(into, other) {
    for (const [id, skill] of Object.entries(other.skills)) {
      const own = skillIn(into, id);
      for (const part of ["levels", "missed"]) {
        for (const [name, entry] of Object.entries(skill[part])) if (!(own[part][name]?.at >= entry.at)) own[part][name] = entry;
      }
      for (const [name, times] of Object.entries(skill.slips)) if (!(own.slips[name] >= times)) own.slips[name] = times;
    }
    const fresh = other.exams.filter((exam) => !into.exams.some((own) => own.at === exam.at && own.number === exam.number));
    into.exams = [...into.exams, ...fresh].sort((one, another) => one.at - another.at).slice(-MOST_EXAMS);
    if (other.sitting.at > into.sitting.at) into.sitting = other.sitting;
    return into;
  }

  // SCORM 1.2 keeps 4,096 characters: enough for each level's marks and pace, and for the exam.
  function brief({ skills, exams, sitting }) {
    const short = (exam) => (exam.marks === undefined ? exam : { ...exam, name: "", given: [] });
    const level = ([number, { at, recent, seconds }]) => [Number(number), at, parseInt(`1${recent.slice(-JUDGED_ON)}`, 2), Math.round(10 * median(seconds))].map((value) => value.toString(36)).join(".");
    const levels = Object.entries(skills).filter(([id]) => id in STUD_PAGE.skills).map(([id, skill]) => [id, Object.entries(skill.levels).map(level).join(" ")]);
    return JSON.stringify({ version: VERSION, levels: Object.fromEntries(levels), exams: exams.slice(-1).map(short), sitting: short(sitting) });
  }

  function fromBrief(text) {
    try {
      const { levels, exams, sitting } = JSON.parse(text);
      const level = (word) => {
        const [number, at, marks, pace] = word.split(".").map((value) => parseInt(value, 36));
        return [number, { at, recent: marks.toString(2).slice(1), seconds: pace ? [pace / 10] : [] }];
      };
      const skills = Object.entries(levels).map(([id, words]) => [id, { levels: Object.fromEntries(words.split(" ").filter(Boolean).map(level)) }]);
      return salvage({ skills: Object.fromEntries(skills), exams, sitting }).kept;
    } catch {
      return blank();
    }
  }

  let memory = blank();
  let storing = true;

  // Read afresh each time, since another tab may have added to it.
  function load() {
    try {
      const text = storing ? localStorage.getItem(KEY) : undefined;
      const { kept, faults, problem } = isText(text) ? read(text) : { kept: text === null ? blank() : memory, faults: [] };
      if (problem === "newer") {
        storing = false;
        notify(say("newer"));
      } else if (problem || faults.length) {
        memory = kept ?? blank();
        localStorage.setItem(`${KEY}.damaged`, text);
        localStorage.setItem(KEY, JSON.stringify(memory));
        notify(say("damaged"));
      } else memory = kept;
    } catch {
      unstored();
    }
    return lms ? merge(memory, fromBrief(lms.suspended())) : memory;
  }

  function unstored() {
    storing = false;
    if (!lms) notify(say("blocked"));
  }

  function change(how) {
    how(load());
    try {
      if (storing) localStorage.setItem(KEY, JSON.stringify(memory));
    } catch {
      unstored();
    }
    lms?.suspend(brief(memory));
  }

  function median(values) {
    const sorted = [...values].sort((one, another) => one - another);
    return sorted.length ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : 0;
  }

  // `reviews` is the missed question that this one was asked for. It may be only like it.
  function record(question, answers, { reviews = question.id, repeats = true } = {}) {
    const wrong = answers.find((answer) => !answer.right);
    const times = answers.map((answer) => answer.seconds).filter(Number.isFinite);
    change((progress) => {
      const { levels, missed, slips } = skillIn(progress, question.skill);
      const { recent = "", seconds = [] } = levels[question.level] ?? {};
      const pace = !wrong && times.length ? [Math.round(10 * Math.min(times.reduce((sum, time) => sum + time) / times.length, LONGEST_ANSWER)) / 10] : [];
      levels[question.level] = { at: now(), recent: (recent + (wrong ? 0 : 1)).slice(-JUDGED_ON), seconds: [...seconds, ...pace].slice(-ENOUGH) };
      for (const name of answers.flatMap((answer) => answer.slips)) slips[name] = (slips[name] ?? 0) + 1;
      const before = missed[reviews];
      if (wrong && repeats) {
        delete missed[reviews];
        missed[question.id] = { at: now(), box: 0, clause: wrong.step.clause };
      } else if (before && isDue(before)) missed[reviews] = { ...before, at: now(), box: before.box + 1 };
    });
  }

  // Past the last box, a question is learnt. It stays, so that an old export cannot bring it back.
  const isDue = ({ at, box }) => box < WAITS.length && now() >= at + WAITS[box];
  const due = (skill, progress = load()) => Object.entries(progress.skills[skill]?.missed ?? {}).filter(([, missed]) => isDue(missed));

  function standing(skill, level, progress = load()) {
    const { recent = "", seconds = [] } = progress.skills[skill]?.levels[level] ?? {};
    const [total, right, pace] = [recent.length, recent.replaceAll("0", "").length, median(seconds)];
    const accurate = total >= ENOUGH && right >= ACCURATE * total;
    return { total, right, pace, accurate, fluent: accurate && pace > 0 && pace <= STUD_PAGE.skills[skill].seconds };
  }

  function imported(text) {
    const { kept, faults, problem } = read(text);
    if (problem || faults.length) return { word: problem ?? "file-damaged", place: faults?.[0] };
    change((progress) => merge(progress, { ...kept, sitting: { at: 0 } }));
    return { word: "imported" };
  }

  return {
    ACCURATE, due, imported, lms, load, record, standing,
    erase: () => change((progress) => Object.assign(progress, blank())),
    forget: (skill, id) => change((progress) => delete progress.skills[skill]?.missed[id]),
    sit: (sitting) => change((progress) => (progress.sitting = { ...sitting, at: now() })),
    close: (exam) => change((progress) => {
      progress.exams = [...progress.exams, { ...exam, at: now() }].slice(-MOST_EXAMS);
      progress.sitting = { at: now() };
    }),
  };
})();
