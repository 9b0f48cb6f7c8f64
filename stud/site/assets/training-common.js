// What the training scripts share: their words, and the questions that the page has loaded.
const StudTraining = (() => {
  const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  /** @type {(word: string, values?: Dict<unknown>) => string} */
  const say = (word, values = {}) => StudDom.fill(STUD_PAGE.words[word], values);
  /** @type {(path: string) => string} */
  const address = (path) => new URL(path, root).href;
  /** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
  const number = (value, options) => value.toLocaleString(document.documentElement.lang, options);
  /** @type {(seconds: number) => string} */
  const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
  const randomBytes = () => [...crypto.getRandomValues(new Uint8Array(8))];
  const randomName = () =>
    randomBytes()
      .map((byte) => (byte % 36).toString(36))
      .join("");

  // The SCORM launcher, if this page is in its frame and an LMS has answered it.
  function findLms() {
    try {
      return parent.StudLms;
    } catch {
      return undefined; // the site is framed by another one
    }
  }
  const lms = findLms();

  // Keeps a value through a reload and a change of language in this tab, if the browser allows.
  /** @param {string} name */
  function tabStore(name) {
    const key = lms ? `${name}:${lms.learner}` : name;
    /** @type {<Result>(use: (store: Storage) => Result) => Result | undefined} */
    function attempt(use) {
      try {
        return use(sessionStorage);
      } catch {
        return undefined;
      }
    }
    return {
      get: () => attempt((store) => JSON.parse(store.getItem(key) ?? "null")),
      /** @type {(value: unknown) => void} */
      set: (value) => attempt((store) => store.setItem(key, JSON.stringify(value))),
    };
  }

  // Undoes packing.py: in a list or an object, each value is the index of an earlier part.
  /** @type {(packed: PackedPart[]) => QuestionSet} */
  function unpack(packed) {
    /** @type {unknown[]} */
    const parts = [];
    for (const part of packed) {
      if (Array.isArray(part)) parts.push(part.map((at) => parts[at]));
      else if (part && typeof part === "object")
        parts.push(Object.fromEntries(Object.entries(part).map(([name, at]) => [name, parts[at]])));
      else parts.push(part);
    }
    return /** @type {QuestionSet} */ (parts.at(-1));
  }

  // The clauses, with their addresses made absolute.
  /** @type {(clauses?: Dict<Clause>) => Dict<Clause>} */
  function linked(clauses = {}) {
    /** @type {(clause: Clause) => Clause} */
    const resolved = ([title, path, ...rest]) => [title, address(path), ...rest];
    return Object.fromEntries(Object.entries(clauses).map(([id, one]) => [id, resolved(one)]));
  }

  const sets = (window.STUD_SETS ?? []).map(unpack).map(({ questions = [], example, clauses }) => {
    const links = linked(clauses);
    /** @type {(question: Question) => Question} */
    const own = (question) => ({ ...question, clauses: links });
    return { questions: questions.map(own), example: example && own(example) };
  });

  /** @type {<Item>(items: Item[], random?: () => number) => Item[]} */
  function shuffled(items, random = Math.random) {
    const left = [...items];
    return items.map(() => left.splice(Math.floor(random() * left.length), 1)[0]);
  }

  /** @type {(id: string) => string} */
  function skillName(id) {
    const { game, title } = STUD_PAGE.skills[id];
    return say("skill", { game, skill: title });
  }

  /** @type {(name: string, type: string, text: string) => void} */
  function download(name, type, text) {
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(StudDom.link("", href), { download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @type {(text: string) => void} */
  function notify(text) {
    const notice = document.querySelector(".stud-notice");
    if (notice && notice.textContent !== text) notice.textContent = text;
  }

  return {
    address,
    calm,
    clock,
    download,
    linked,
    lms,
    notify,
    number,
    randomName,
    say,
    sets,
    shuffled,
    skillName,
    tabStore,
  };
})();
