// A trainee's first screen: what to do next. The last copy is kept for when there is no signal.
(() => {
  const { find } = StudDom;
  const { call, logName, recall, remember, switchTo } = StudSchool;
  const [root, host] = [find(".stud-school"), find(".stud-from-school")];
  const COPY = `stud-school.next:${logName()}`;
  const AGAIN_AFTER = 15_000; // milliseconds, so that an exam appears when it is opened
  let shown = "";

  // The school has escaped every text in it.
  /** @type {(html: string) => void} */
  function show(html) {
    if (html !== shown) host.innerHTML = html;
    shown = html;
  }

  async function refresh() {
    /** @type {{status: number, reply: {log: string, html: string, error?: string}}} */
    const { status, reply } = await call("me/next");
    if (status === 200 && reply.log !== logName()) switchTo(reply.log);
    if (status === 200) show(reply.html);
    else show(status === 401 ? "" : recall(COPY));
    if (reply.log === logName() || status === 401) remember(COPY, shown);
    if (status !== 200) StudTraining.notify(reply.error ?? root.dataset.offline ?? "");
    else if (root.dataset.failed) StudTraining.notify("");
    root.dataset.failed = status === 200 ? "" : "true";
  }

  async function signOut() {
    await StudSync.sync();
    const { status } = await call("me/sign-out", {});
    if (status !== 200) return refresh();
    StudSync.forget();
    remember(COPY, "");
    switchTo("");
  }

  host.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[data-sign-out]")) signOut();
  });
  addEventListener("pageshow", refresh);
  addEventListener("online", refresh);
  addEventListener("stud-synced", refresh);
  setInterval(() => document.hidden || refresh(), AGAIN_AFTER);
})();
