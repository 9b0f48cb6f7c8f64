// Keeps the device's copy of the site whole and current. A version is used only once every file of
// it has been stored, and a page that is open keeps the version with which it began.
const StudCopy = (() => {
  const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
  const LIST = "offline.json";
  const CHECK_TIMEOUT_MS = 20_000;
  const FILES_AT_ONCE = 3; // leaves the line room for what the reader taps
  const REPORT_EVERY = 10; // files
  // Here, one address is used for one program after another.
  const onThisComputer = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

  /** @type {() => CopyState} */
  const emptyState = () => ({ wanted: [], copy: null, pinned: [], published: null, checkedAt: 0 });
  const state = emptyState();
  // If the browser refuses its storage, the site is read from the network.
  const loaded = StudFiles.readState().then((stored) => Object.assign(state, stored), console.warn);
  /** @type {Pick<CopyStatus, "answer" | "progress" | "stopped" | "retired">} */
  const now = { answer: null, progress: null, stopped: null, retired: false };
  /** The pages that this worker has opened from the copy. One that is loading is not yet listed. */
  const opened = new Set(/** @type {string[]} */ ([]));
  /** The pages that stand in for one that could not be fetched. */
  const diverted = new Set(/** @type {string[]} */ ([]));
  const openPages = () => worker.clients.matchAll({ includeUncontrolled: true });
  const save = async () => now.retired || StudFiles.writeState(state);

  // The path in `files` that an address stands for. Some hosts leave out the ".html".
  /** @type {(url: string, files: FileDigests) => string | undefined} */
  function pathIn(url, files) {
    const path = url.slice(StudFiles.ROOT.length).replace(/[?#].*/s, "");
    const spellings = /(^|\/)$/.test(path) ? [`${path}index.html`] : [path, `${path}.html`];
    return spellings.find((spelling) => Object.hasOwn(files, spelling));
  }

  async function report() {
    const { copy, published, checkedAt } = state;
    const held = copy && { ...copy, files: undefined };
    for (const page of await openPages()) {
      if (!page.url.startsWith(StudFiles.ROOT)) continue;
      const own = { fromCopy: opened.has(page.id), diverted: diverted.has(page.id) };
      page.postMessage({ copy: held, published, checkedAt, ...now, ...own });
    }
  }

  async function remove() {
    Object.assign(state, emptyState(), { published: state.published });
    now.stopped = null;
    await StudFiles.clear();
  }

  // Asks the host which version it has.
  async function check() {
    const askedAt = Date.now();
    try {
      const signal = AbortSignal.timeout(CHECK_TIMEOUT_MS);
      const url = `${StudFiles.ROOT}${LIST}?at=${askedAt}`;
      const sent = await fetch(url, { cache: "no-store", redirect: "manual", signal });
      const text = await sent.text();
      if (askedAt >= state.checkedAt || state.checkedAt > Date.now())
        await accept(sent, text, askedAt);
    } catch {
      if (askedAt >= state.checkedAt) now.answer = "none";
    }
    await report();
  }

  /** @type {(sent: Response, text: string, askedAt: number) => Promise<void>} */
  async function accept(sent, text, askedAt) {
    /** @type {Published | null | undefined} */
    const list = await new Response(text).json().catch(() => undefined);
    now.answer = list?.version && list.languages ? "list" : "other";
    if (list && now.answer === "list") {
      Object.assign(state, { published: list, checkedAt: askedAt });
      await save().catch(console.warn); // a full device must still be told of new rules
    } else if (list === null || (onThisComputer && sent.status === 404)) {
      // `stud serve` is here now, or some other program.
      now.retired = true;
      await remove();
      await worker.registration.unregister();
    }
  }

  /** @type {(published: Published, languages: string[]) => Promise<WholeCopy | undefined>} */
  async function download(published, languages) {
    const isWanted = () =>
      state.published?.version === published.version &&
      languages.every((code) => state.wanted.includes(code));
    const files = { ...published.files };
    for (const code of languages) {
      const [path, { digest }] = [`${code}/${LIST}`, published.languages[code]];
      Object.assign(files, await (await StudFiles.file(path, digest)).json(), { [path]: digest });
    }
    const [left, total] = [await StudFiles.missing(files), Object.keys(files).length];
    /** @type {unknown[]} */
    const failures = [];
    async function fetchSome() {
      while (left.length && !failures.length && isWanted()) {
        const [[path, digest]] = left.splice(0, 1);
        now.progress = (total - left.length - 1) / total;
        if (left.length % REPORT_EVERY === 0) report();
        await StudFiles.file(path, digest).catch((error) => failures.push(error));
      }
    }
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, fetchSome));
    if (failures.length) throw failures[0];
    const { version, edition } = published;
    return isWanted() ? { version, edition, languages, files } : undefined;
  }

  /** @type {(copy: WholeCopy) => Promise<void>} */
  async function switchTo(copy) {
    const [listed, old] = [await openPages(), state.copy];
    if (old && old.version !== copy.version) {
      const reading = listed.filter(({ url }) => pathIn(url, old.files)).map(({ id }) => id);
      state.pinned.push({ pages: [...reading, ...opened], files: old.files });
      opened.clear();
    }
    state.copy = copy;
    await save();
    await tidy();
  }

  // Drops the files that neither the copy nor an open page needs.
  async function tidy() {
    for (const pin of [...state.pinned]) {
      const pages = await Promise.all(pin.pages.map((id) => worker.clients.get(id)));
      if (!pages.some(Boolean)) state.pinned = state.pinned.filter((other) => other !== pin);
    }
    await save();
    await StudFiles.keepOnly([state.copy?.files ?? {}, ...state.pinned.map(({ files }) => files)]);
  }

  // The languages to download next. New rules for those that are held do not wait for another.
  /** @type {(published: Published) => string[] | undefined} */
  function due({ version, languages }) {
    const { copy } = state;
    const wanted = state.wanted.filter((code) => code in languages);
    const held = wanted.filter((code) => copy?.languages.includes(code));
    if (copy && copy.version !== version) return held;
    return wanted.length > held.length ? wanted : undefined;
  }

  async function catchUp() {
    try {
      while (state.published) {
        const languages = due(state.published);
        if (!languages) break;
        const copy = await download(state.published, languages);
        if (copy) await switchTo(copy);
        await report();
      }
      now.stopped = null;
      if (state.pinned.length) await tidy();
    } catch (error) {
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      now.stopped = isFull ? "no-room" : "interrupted";
    }
    now.progress = null;
  }

  /** @type {Promise<void> | undefined} */
  let catchingUp;

  /** @type {(request: CopyRequest) => Promise<void>} */
  async function handle(request) {
    await loaded;
    if (request.remove) return remove().then(report);
    if (request.save && !state.wanted.includes(request.save)) state.wanted.push(request.save);
    await report();
    if (now.retired) return;
    await check();
    if (now.answer !== "list") return;
    catchingUp ??= catchUp().finally(() => (catchingUp = undefined));
    await catchingUp;
    await report();
  }

  return { check, diverted, handle, loaded, onThisComputer, opened, pathIn, save, state, worker };
})();
