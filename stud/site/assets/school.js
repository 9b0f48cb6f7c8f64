// Requests to `stud school`, and which trainee this browser is keeping progress for.
const StudSchool = (() => {
  const [LOG_NAME, TRAINEES_NAME] = ["stud-school.log", "stud-school.name"];
  const PATIENCE = 15_000; // milliseconds

  // The browser's store may be blocked or full, and then these do nothing.
  /** @type {(key: string) => string} */
  function recall(key) {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  }
  /** @type {(key: string, text: string) => void} */
  function remember(key, text) {
    try {
      if (text) localStorage.setItem(key, text);
      else localStorage.removeItem(key);
    } catch {}
  }

  // The sign-in itself is a cookie that no script can read. This only names a log, so that
  // trainees who share a phone keep theirs apart, with no signal too.
  const logName = () => recall(LOG_NAME);
  // A tab that was left open must not go on answering for whoever had the phone before.
  addEventListener("storage", ({ key }) => key === LOG_NAME && location.reload());
  const whenLoaded = logName();
  addEventListener("pageshow", () => logName() !== whenLoaded && location.reload());

  // Keeps progress under another name, or under none, from the next load of the page.
  // Returns whether the page is being loaded again for that.
  /** @type {(trainee?: SchoolTrainee) => boolean} */
  function switchTo({ log = "", name = "" } = {}) {
    remember(TRAINEES_NAME, name);
    remember(LOG_NAME, log);
    if (logName() !== whenLoaded) location.reload();
    return logName() !== whenLoaded;
  }

  /**
   * Gets a route, or posts `data` to it. The status is 0 if the school gave no answer.
   * @template Reply
   * @param {string} path
   * @param {object} [data]
   * @returns {Promise<{status: number, reply: Reply & {error?: string}}>}
   */
  async function call(path, data) {
    const lang = new URL("..", script.src).pathname.split("/").at(-2);
    const post = data && { method: "POST", body: JSON.stringify(data) };
    try {
      const signal = AbortSignal.timeout(PATIENCE);
      const response = await fetch(`/school/${path}?lang=${lang}`, { ...post, signal });
      return { status: response.status, reply: await response.json() };
    } catch {
      return { status: 0, reply: Object() };
    }
  }
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);

  // A drill says whose answers it is taking.
  const name = whenLoaded && recall(TRAINEES_NAME);
  const line = name ? StudDom.fill(STUD_SCHOOL.practising, { name }) : STUD_SCHOOL.unsigned;
  if (document.querySelector(".stud-drill[data-kind]"))
    StudDom.find("h1").after(StudDom.element("p.stud-basis.stud-practising", line));

  return { call, logName, recall, remember, switchTo };
})();
