// Keeps the log in `localStorage`, an entry to a key, so that two tabs never write over each other.
// Nothing that goes wrong with the store may stop a drill: what it will not take stays in memory.
const StudStore = (() => {
  const { FORMAT, checked, further, isRecord, parsed } = StudLog;
  const { lms, notify, randomName, say } = StudTraining;
  // Learners may share a computer.
  const learner = lms?.learner ?? (typeof StudSchool === "undefined" ? "" : StudSchool.logName());
  const KEY = lms || learner ? `${FORMAT}:${learner}` : FORMAT;
  // Under `stud school`, an entry that the school has is stored with `sent`, and no other is dropped.
  const isInClass = !lms && Boolean(learner);
  const [ENTRY, DEVICE, DAMAGED] = [`${KEY}/`, `${KEY}.device`, `${KEY}.damaged`];
  // What the store refuses is kept here. Under an LMS this map outlives the page.
  /** @type {Map<string, string>} */
  const memory = lms?.memory ?? new Map();
  /** @type {Map<string, {text: string, entry?: Entry, isSent: boolean}>} */
  const alreadyRead = new Map();
  let isOurs = true;

  // Gives undefined if the store refuses, or belongs to a newer version of the site.
  /** @type {<Result>(use: (store: Storage) => Result) => Result | undefined} */
  function stored(use) {
    try {
      return isOurs ? use(localStorage) : undefined;
    } catch {
      if (!lms) notify(say("blocked"));
      return undefined;
    }
  }

  /** @type {(key: string) => string | undefined} */
  const getText = (key) => memory.get(key) ?? stored((store) => store.getItem(key)) ?? undefined;

  /** @type {(key: string, text: string) => boolean} */
  function setText(key, text) {
    memory.set(key, text);
    stored((store) => {
      if (store.getItem(key) !== text) store.setItem(key, text);
      memory.delete(key);
    });
    return !memory.has(key);
  }

  /** @type {(key: string) => void} */
  function removeText(key) {
    memory.delete(key);
    stored((store) => store.removeItem(key));
  }

  // The ids of this learner's entries. Another learner's id may be this one's, a slash and more.
  function ids() {
    const keys = new Set([...(stored(Object.keys) ?? []), ...memory.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(ENTRY) && !key.includes("/", ENTRY.length))
      .map((key) => key.slice(ENTRY.length));
  }

  // Copies damaged text to a key of its own. Returns whether the copy was stored.
  /** @type {(text: string) => boolean} */
  function setAside(text) {
    notify(say("damaged"));
    const before = getText(DAMAGED);
    if (before?.includes(text)) return !memory.has(DAMAGED);
    return setText(DAMAGED, before ? `${before}\n${text}` : text);
  }

  // The entry with this id as it is now: another tab may have changed it.
  /** @type {(id: string) => Entry | undefined} */
  function get(id) {
    const text = getText(ENTRY + id);
    if (text === undefined) return undefined;
    if (alreadyRead.get(id)?.text !== text) {
      const fields = parsed(text);
      alreadyRead.set(id, {
        text,
        entry: isRecord(fields) ? checked({ ...fields, id }) : undefined,
        isSent: isRecord(fields) && fields.sent === true,
      });
    }
    const entry = alreadyRead.get(id)?.entry;
    if (!entry && setAside(text)) removeText(ENTRY + id);
    return entry;
  }

  // Adds entries, unless the stored copies have got as far. Returns whether all were stored.
  /** @type {(entries: Entry[]) => boolean} */
  function add(entries) {
    const results = entries.map((entry) => {
      const own = get(entry.id);
      if (own && further(own, entry) === own && !memory.has(ENTRY + entry.id)) return true;
      return setText(ENTRY + entry.id, JSON.stringify({ ...further(entry, own), id: undefined }));
    });
    if (isInClass) dispatchEvent(new Event("stud-logged"));
    return results.every(Boolean);
  }

  /** @type {(entry: Entry) => boolean} */
  const isUnsent = ({ id }) => isInClass && !(get(id) && alreadyRead.get(id)?.isSent);

  // Notes whether the school has these entries, and adds any that are new here.
  /** @type {(entries: Entry[], sent: boolean) => boolean} */
  function markSent(entries, sent) {
    const results = entries.map((entry) => {
      const text = JSON.stringify({ ...further(entry, get(entry.id)), id: undefined, sent });
      return setText(ENTRY + entry.id, text);
    });
    return results.every(Boolean);
  }

  // Converts version 1's data, which was all under `KEY`. An empty log of this version is left
  // there, which stops a page of version 1 from writing to it.
  function migrate() {
    const text = getText(KEY);
    const empty = StudLog.write([]);
    if (text === empty) return;
    const { log, faults, problem } = StudLog.read(text ?? empty);
    if (problem === "newer") {
      isOurs = false;
      notify(say("newer"));
      return;
    }
    const isCopied = text !== undefined && (problem || faults.length) ? setAside(text) : true;
    if (add(log) && isCopied) setText(KEY, empty);
  }

  function device() {
    if (!/^[a-z0-9]{8}$/.test(getText(DEVICE) ?? "")) setText(DEVICE, randomName());
    return getText(DEVICE) ?? "";
  }

  const all = () => StudLog.union(ids().flatMap((id) => get(id) ?? []));

  /** @type {(entries: Entry[]) => void} */
  function remove(entries) {
    for (const entry of entries) if (!isUnsent(entry)) removeText(ENTRY + entry.id);
  }

  function erase() {
    for (const key of [...ids().map((id) => ENTRY + id), DEVICE, DAMAGED, KEY]) removeText(key);
    migrate();
  }

  // Calls `listener` when another tab, or the school, has changed the log.
  /** @type {(listener: () => void) => void} */
  function onChange(listener) {
    let timer = 0;
    addEventListener("stud-synced", listener);
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith(ENTRY)) return;
      // An import changes thousands of keys at once.
      clearTimeout(timer);
      timer = setTimeout(listener, 50);
    });
  }

  migrate();
  return { add, all, device, erase, get, isInClass, isUnsent, learner, markSent, onChange, remove };
})();
