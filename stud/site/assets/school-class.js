// A trainee's first screen: what to do next. The last copy is kept for when there is no signal.
(() => {
  const { find } = StudDom;
  const { call, logName, recall, remember, switchTo } = StudSchool;
  const host = find(".stud-from-school");
  const COPY = `stud-school.next:${logName()}`;
  const AGAIN_AFTER = 15_000; // milliseconds, so that an exam appears when it is opened
  let [shown, hasFailed] = ["", false];

  // The school has escaped every text in it.
  /** @type {(html: string) => void} */
  function show(html) {
    if (html !== shown) host.innerHTML = html;
    shown = html;
  }

  async function refresh() {
    /** @type {{status: number, reply: SchoolTrainee & {html: string, error?: string}}} */
    const { status, reply } = await call("me/next");
    if (status === 401) remember(COPY, "");
    if ((status === 200 || status === 401) && switchTo(reply)) return;
    if (status === 200) remember(COPY, reply.html);
    show(status === 200 ? reply.html : recall(COPY));
    if (status !== 200) StudTraining.notify(reply.error ?? STUD_SCHOOL.offline);
    else if (hasFailed) StudTraining.notify("");
    hasFailed = status !== 200;
  }

  async function signOut() {
    await StudSync.sync();
    const { status } = await call("me/sign-out", {});
    if (status !== 200) return StudTraining.notify(STUD_SCHOOL.stillSignedIn);
    StudSync.forget();
    refresh();
  }

  host.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[data-sign-out]")) signOut();
  });
  addEventListener("pageshow", refresh);
  addEventListener("online", refresh);
  addEventListener("stud-synced", refresh);
  setInterval(() => document.hidden || refresh(), AGAIN_AFTER);
})();
