// A page's side of the offline copy: starts the service worker, shows how complete the copy is,
// and says when the rules have changed.
(() => {
  const { button, element, fill, find, link } = StudDom;
  const SHOWN_FOR_MS = 2000; // before the page shares the line with a download
  const FIRST_RETRY_MS = 4000;
  const CHECK_EVERY_MS = 5 * 60_000;
  const TRUSTED_FOR_MS = 2 * 24 * 3_600_000; // a copy that cannot be checked

  const home = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const root = new URL("..", home);
  const [notice, footer] = [find(".stud-update"), find(".stud-offline")];
  const { edition, language, changes, ...words } = /** @type {Dict<string>} */ (footer.dataset);
  const locale = document.documentElement.lang;

  /** @type {(name: string, store?: "localStorage" | "sessionStorage") => {value: string | null}} */
  function remembered(name, store = "localStorage") {
    const key = `stud-${name}:${root.pathname}`;
    /** @type {string | null} */
    let unstored = null; // where the browser refuses its storage
    return {
      get value() {
        try {
          return window[store].getItem(key) ?? unstored;
        } catch {
          return unstored;
        }
      },
      set value(text) {
        try {
          window[store].setItem(key, `${text}`);
        } catch {
          unstored = text;
        }
      },
    };
  }
  const seen = remembered("edition-seen");
  const choice = remembered("keep-a-copy");
  const warned = remembered("copy-unconfirmed", "sessionStorage");
  const wantsCopy = () => (choice.value ? choice.value === "yes" : !navigator.connection?.saveData);

  /** @type {CopyStatus | undefined} */
  let status;
  const closed = new Set(/** @type {string[]} */ ([]));
  const isHeld = () => Boolean(status?.copy?.languages.includes(language));
  /** @type {(template: string) => string} */
  function withTime(template) {
    const when = new Date(status?.checkedAt ?? 0);
    const time = when.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    return fill(template, { time });
  }

  // The notices that apply, the most pressing first.
  function notices() {
    const kinds = [];
    if (status?.published) {
      const { copy, published, checkedAt, answer } = status;
      // A page from the network is later than a check that was made before it.
      if (published.edition !== edition && (isHeld() || checkedAt > performance.timeOrigin))
        kinds.push(isHeld() && copy?.edition !== published.edition ? "coming" : "replaced");
      const isOld = answer === "none" && Date.now() - checkedAt > TRUSTED_FOR_MS;
      if (isHeld() && (answer === "other" || isOld) && warned.value !== `${checkedAt}`)
        kinds.push("unconfirmed");
    }
    if (status?.diverted) kinds.push("diverted");
    if (seen.value !== edition) kinds.push("arrived");
    return kinds;
  }

  /** @type {(kind: string) => void} */
  function close(kind) {
    closed.add(kind);
    if (kind === "arrived") seen.value = edition;
    if (kind === "unconfirmed") warned.value = `${status?.checkedAt}`;
    showNotice();
  }

  function showNotice() {
    const kind = notices().find((each) => !closed.has(each)) ?? "";
    if (kind === notice.dataset.kind) return;
    notice.dataset.kind = kind;
    // An old page does not know whether the new edition lists its changes.
    const hasChanges = kind === "replaced" ? status?.published?.changes : changes;
    const isNews = kind === "arrived" || kind === "replaced";
    const actions = element(
      "span",
      kind === "replaced" ? button(words.reload, () => location.reload()) : null,
      isNews && hasChanges ? link(words.whatChanged, new URL("changes.html", home).href) : null,
    );
    const closer = button("×", () => close(kind));
    closer.ariaLabel = words.close;
    notice.replaceChildren(...(kind ? [element("p", withTime(words[kind])), closer, actions] : []));
    // The notice stays in view, and must not hide the rule to which a link leads.
    document.documentElement.style.scrollPaddingTop = kind ? `${notice.offsetHeight}px` : "";
    const target = document.querySelector(":target");
    const top = target?.getBoundingClientRect().top ?? -1;
    if (top >= 0 && top < notice.getBoundingClientRect().bottom) target?.scrollIntoView();
  }

  /** @type {(keep: boolean) => void} */
  function choose(keep) {
    choice.value = keep ? "yes" : "no";
    send(keep ? { save: language } : { remove: true });
  }

  /** @type {(status: CopyStatus) => [state: string, text: string]} */
  function summary({ published, progress, stopped, answer }) {
    if (stopped === "no-room") return ["no-room", words.noRoom];
    if (isHeld()) return ["complete", withTime(words.complete)];
    if (!wantsCopy()) {
      const megabytes = Math.ceil((published?.languages[language]?.bytes ?? 0) / 1e6);
      const size = megabytes.toLocaleString(locale, { style: "unit", unit: "megabyte" });
      return ["declined", megabytes ? fill(words.declined, { megabytes: size }) : ""];
    }
    if (progress === null && (stopped || (answer && answer !== "list")))
      return ["paused", words.paused];
    const share = Math.floor((progress ?? 0) * 100) / 100;
    const percent = share.toLocaleString(locale, { style: "percent" });
    return ["saving", fill(words.saving, { percent })];
  }

  const line = element("span");
  const toggle = button("", () => choose(footer.dataset.state === "declined"));

  /** @type {(status: CopyStatus) => void} */
  function showCopy(status) {
    const [state, text] = summary(status);
    footer.dataset.state = state;
    line.textContent = text;
    toggle.textContent = state === "declined" ? words.save : words.remove;
    // With no signal, a slip of the finger would leave the reader with nothing.
    toggle.hidden = isHeld() && status.answer === "none";
    if (!line.isConnected) footer.append(line, toggle);
  }

  const script = new URL("offline-worker.js", root).href;
  // Another site, further up the same host, may have a worker that reaches this page too.
  /** @type {(worker: unknown) => boolean} */
  const isOurs = (worker) => worker instanceof ServiceWorker && worker.scriptURL === script;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let [pause, timer, askedAt] = [FIRST_RETRY_MS, 0, 0];

  /** @type {(request: CopyRequest) => void} */
  function send(request) {
    const { active, waiting, installing } = registration ?? {};
    const workers = [navigator.serviceWorker.controller, active, waiting, installing];
    workers.find(isOurs)?.postMessage(request);
    askedAt = Date.now();
  }

  // Has the worker check for new rules, and go on with any download. Until the copy is whole and
  // current, this is repeated at growing intervals, which also restarts a worker that was ended.
  function refresh() {
    clearTimeout(timer);
    if (document.hidden) return;
    const { answer, copy, published } = status ?? {};
    const isCurrent = answer === "list" && copy?.version === published?.version;
    const isSettled = isHeld() ? isCurrent : !wantsCopy();
    if (!isSettled || Date.now() - askedAt >= CHECK_EVERY_MS)
      send(wantsCopy() ? { save: language } : {});
    timer = setTimeout(refresh, pause);
    pause = isSettled ? FIRST_RETRY_MS : Math.min(pause * 1.5, CHECK_EVERY_MS);
  }

  function refreshNow() {
    [pause, askedAt] = [FIRST_RETRY_MS, 0];
    refresh();
  }

  async function start() {
    navigator.serviceWorker.onmessage = ({ data, source }) => {
      if (!isOurs(source)) return;
      // Another program has this address now, and the page is not from it.
      if (data.retired && (data.fromCopy || isHeld())) location.reload();
      status = /** @type {CopyStatus} */ (data);
      showNotice();
      showCopy(status);
    };
    if (isOurs(navigator.serviceWorker.controller)) send({});
    await new Promise((loaded) => addEventListener("load", loaded));
    await new Promise((done) => setTimeout(done, SHOWN_FOR_MS));
    registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
    refresh();
    addEventListener("online", refreshNow);
    document.addEventListener("visibilitychange", refreshNow);
    // Asked only of an installed site, since some browsers put the question to the reader.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
  }

  if (!seen.value || location.pathname.replace(/\.html$/, "") === `${home.pathname}changes`)
    seen.value = edition;
  showNotice();
  // A folder, plain HTTP and a browser that forbids storage have no worker, and need none.
  if (location.protocol !== "file:" && "serviceWorker" in navigator) start().catch(console.warn);
})();
