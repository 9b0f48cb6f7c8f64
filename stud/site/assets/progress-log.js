// The log that holds a trainee's progress: what its entries are, and how two logs become one.
// docs/training.md gives the format. Nothing here touches the page or the store.
const StudLog = (() => {
  const FORMAT = "stud-progress";
  const VERSION = 2;

  /** @typedef {(value: unknown) => boolean} Check */
  /** @param {unknown} value @returns {value is Dict<unknown>} */
  const isRecord = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
  /** @param {unknown} value @returns {value is number} */
  const isSeconds = (value) => typeof value === "number" && Number.isFinite(value) && value >= 0;
  /** @param {unknown} value @returns {value is number} */
  const isWhole = (value) => isSeconds(value) && Number.isSafeInteger(value);
  /** @type {Check} */
  const isBoolean = (value) => typeof value === "boolean";
  /** @param {unknown} value */
  const isText = (value) => typeof value === "string";
  /** @type {(pattern: RegExp) => Check} */
  const matches = (pattern) => (value) => isText(value) && pattern.test(value);
  /** @type {(least: number, most: number) => Check} */
  const between = (least, most) => (value) => isWhole(value) && value >= least && value <= most;
  /** @type {(check: Check) => Check} */
  const optional = (check) => (value) => value === undefined || check(value);
  /** @type {(check: Check) => Check} */
  const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
  /** @type {(check: Check) => Check} */
  const recordOf = (check) => (value) => isRecord(value) && Object.values(value).every(check);
  /** @type {(fields: Dict<Check>) => Check} */
  const shaped = (fields) => (value) =>
    isRecord(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
  const isId = matches(/^[a-z0-9]{1,16}\.[a-z0-9]{1,11}(?:\.[a-z0-9]{1,16})?$/);
  const isName = matches(/^[a-z0-9/-]{1,100}$/);
  const isMarks = matches(/^[01]{0,100}$/);
  const isTime = between(0, 1e11);
  const isLevel = between(1, 9);
  const isDigest = matches(/^[0-9a-f]{4,64}$/);

  /** @type {{[K in Kind]: Record<keyof EntryFields[K], Check>}} */
  const FIELDS = {
    answer: {
      skill: isName,
      level: isLevel,
      question: isName,
      asking: isText,
      step: isWhole,
      given: isText,
      right: isBoolean,
      seconds: isSeconds,
      clause: optional(isText),
      slips: optional(listOf(isName)),
      mark: optional(between(0, 1)),
      pace: optional(isSeconds),
      reviews: optional(isName),
      rules: optional(isDigest),
    },
    changes: { edition: isDigest, stage: matches(/^(?:read|passed)$/) },
    "review-dropped": { skill: isName, question: isName },
    exam: {
      finished: optional(isTime),
      number: isWhole,
      game: isText,
      name: isText,
      paper: isText,
      total: between(1, 100),
      pass: isWhole,
      marks: isMarks,
      given: listOf(listOf(shaped({ key: isText, text: optional(isText) }))),
      seconds: isSeconds,
      breaks: isWhole,
      uncredited: optional(isBoolean),
      edition: optional(isText),
    },
    "scorm-summary": {
      launch: isWhole,
      covers: recordOf(isWhole),
      levels: listOf(
        shaped({
          skill: isName,
          level: isLevel,
          marks: isMarks,
          pace: isSeconds,
          rules: optional(isDigest),
        }),
      ),
    },
    "v1-level": {
      skill: isName,
      level: isLevel,
      marks: isMarks,
      paces: listOf(isSeconds),
      fromScorm: optional(isBoolean),
    },
    "v1-missed": { skill: isName, question: isName, box: between(0, 5), clause: isText },
    "v1-slip": { skill: isName, slip: isName, times: isWhole },
  };

  // The entry with just its known fields, in a fixed order. Undefined if `found` is not valid.
  /** @type {(found: unknown) => Entry | undefined} */
  function checked(found) {
    if (!isRecord(found) || !isText(found.kind) || !Object.hasOwn(FIELDS, found.kind))
      return undefined;
    const fields = {
      id: isId,
      kind: isText,
      at: isTime,
      ...FIELDS[/** @type {Kind} */ (found.kind)],
    };
    if (!shaped(fields)(found)) return undefined;
    const present = Object.keys(fields).filter((name) => found[name] !== undefined);
    const entry = /** @type {Entry} */ (
      Object.fromEntries(present.map((name) => [name, found[name]]))
    );
    return entry.kind === "exam" && entry.marks.length > entry.total ? undefined : entry;
  }

  // An id is the name of the device that made the entry, and a serial number that grows there.
  /** @type {(device: string, serial: number) => string} */
  const makeId = (device, serial) => `${device}.${serial.toString(36)}`;
  /** @type {(entry: Entry) => {device: string, serial: number}} */
  function originOf({ id }) {
    const [device, serial] = id.split(".");
    return { device, serial: parseInt(serial, 36) };
  }

  // A short hash, for an entry that must get the same id on every device.
  /** @type {(value: unknown) => string} */
  function digest(value) {
    let hash = 0xcbf29ce484222325n;
    for (const letter of JSON.stringify(value))
      hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n);
    return hash.toString(36);
  }

  /** @type {(one: (string | number)[], other: (string | number)[]) => number} */
  function compareRanks(one, other) {
    const at = one.findIndex((value, place) => value !== other[place]);
    if (at < 0) return 0;
    return one[at] < other[at] ? -1 : 1;
  }

  // Orders the copies of one entry. Only an exam changes once it is written, and its earliest
  // finish ranks highest, because finishing shows the answers.
  /** @type {(entry: Entry) => (string | number)[]} */
  function rank(entry) {
    const text = JSON.stringify(entry);
    if (entry.kind !== "exam") return [entry.kind, text];
    const { finished = Infinity, marks, given, seconds, breaks } = entry;
    const steps = given.flat().length;
    return [entry.kind, -finished, marks.length, steps, seconds, breaks, text.length, text];
  }

  // Of two copies of one entry, the one that has got further, in whichever order they come.
  /** @type {<Copy extends Entry>(one: Copy, other?: Copy) => Copy} */
  const further = (one, other) => (other && compareRanks(rank(one), rank(other)) < 0 ? other : one);

  /** @type {(one: Entry, other: Entry) => number} */
  const inOrder = (one, other) => one.at - other.at || compareRanks([one.id], [other.id]);

  // Each entry of any of the logs, once, the oldest first.
  /** @type {(...logs: Entry[][]) => Entry[]} */
  function union(...logs) {
    const byId = new Map();
    for (const entry of logs.flat()) byId.set(entry.id, further(entry, byId.get(entry.id)));
    return [...byId.values()].sort(inOrder);
  }

  /** @type {(text: string) => unknown} */
  function parsed(text) {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  }

  /** @type {(problem: string) => ReadLog} */
  const refused = (problem) => ({ log: [], faults: [], problem });

  // Reads a progress file of any version.
  /** @type {(text: string) => ReadLog} */
  function read(text) {
    const found = parsed(text);
    if (!isRecord(found) || found.format !== FORMAT || !isWhole(found.version) || !found.version)
      return refused("not-progress");
    if (found.version > VERSION) return refused("newer");
    if (found.version === 1) return StudVersion1.fromFile(found);
    if (!Array.isArray(found.log)) return { log: [], faults: ["log"] };
    const entries = found.log.map(checked);
    return {
      log: entries.filter((entry) => entry !== undefined),
      faults: entries.flatMap((entry, at) => (entry ? [] : [`log.${at}`])),
    };
  }

  /** @type {(log: Entry[]) => string} */
  const write = (log) => JSON.stringify({ format: FORMAT, version: VERSION, log });
  const now = () => Math.floor(Date.now() / 1000);
  /** @type {(entry: Entry) => boolean} */
  const isOpenExam = (entry) => entry.kind === "exam" && entry.finished === undefined;

  return {
    FORMAT,
    VERSION,
    checked,
    digest,
    further,
    isOpenExam,
    isRecord,
    makeId,
    now,
    originOf,
    parsed,
    read,
    union,
    write,
  };
})();
