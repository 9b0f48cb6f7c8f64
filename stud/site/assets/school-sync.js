// Sends a trainee's new answers to the school, and fetches those of their other devices. An entry
// is sent until the school has said that it is kept, and the school keeps each id once.
const StudSync = (() => {
  const { call, recall, remember, switchTo } = StudSchool;
  const [MOST_ENTRIES, MOST_CHARACTERS] = [500, 250_000];
  const AGAIN_AFTER = 10_000; // milliseconds
  const isSyncing = typeof StudStore !== "undefined" && StudStore.isInClass;
  const CURSOR = isSyncing ? `stud-school.cursor:${StudStore.learner}` : "";
  // Entries that the school will not take. They stay here, and are offered again on the next page.
  const refused = new Set();
  /** @type {Cursor | undefined} */
  let cursor = Object(isSyncing && StudLog.parsed(recall(CURSOR))).cursor;
  let queue = Promise.resolve(true);
  let [isQueued, timer] = [false, 0];

  // A practice exam is sent once it is finished, and then never changes.
  const unsent = () =>
    StudStore.all().filter(
      (entry) => StudStore.isUnsent(entry) && !StudLog.isOpenExam(entry) && !refused.has(entry.id),
    );

  function batch() {
    const entries = unsent().slice(0, MOST_ENTRIES);
    while (entries.length > 1 && JSON.stringify(entries).length > MOST_CHARACTERS)
      entries.length >>= 1;
    return entries;
  }

  // Returns whether the two logs are now the same.
  async function exchange() {
    for (;;) {
      const entries = batch();
      /** @type {{status: number, reply: SyncReply}} */
      const { status, reply } = await call("me/sync", { log: StudStore.learner, cursor, entries });
      // Somebody else has signed in, or the card was cancelled. The log stays, for the next card.
      if (status === 409 || status === 401) switchTo(reply);
      if (status === 422) StudTraining.notify(reply.error ?? "");
      if (status !== 200) return false;
      // The school was put back to a backup, so it may lack what it once had.
      if (reply.startAgain) StudStore.markSent(StudStore.all(), false);
      for (const id of reply.refused) refused.add(id);
      const fetched = reply.entries.flatMap((entry) => StudLog.checked(entry) ?? []);
      const taken = entries.filter(({ id }) => !refused.has(id));
      const isStored = StudStore.markSent([...taken, ...fetched], true);
      cursor = reply.cursor;
      if (isStored) remember(CURSOR, JSON.stringify({ cursor }));
      if (fetched.length > taken.length) StudStore.remove(StudSkills.surplus(StudStore.all()));
      if (fetched.length) dispatchEvent(new Event("stud-synced"));
      if (!reply.more && !batch().length) return true;
    }
  }

  // One exchange runs at a time, and one more may wait behind it.
  function sync() {
    if (!isSyncing || isQueued) return queue;
    isQueued = true;
    queue = queue.then(async () => {
      isQueued = false;
      clearTimeout(timer);
      const isDone = await exchange();
      if (!isDone) timer = setTimeout(sync, AGAIN_AFTER);
      document.documentElement.dataset.synced = String(isDone);
      return isDone;
    });
    return queue;
  }

  // Takes the trainee's progress off this device, but for what the school does not have.
  function forget() {
    if (isSyncing) StudStore.remove(StudStore.all());
    remember(CURSOR, "");
  }

  addEventListener("stud-logged", () => unsent().length && sync());
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", sync);
  sync();
  return { forget, sync };
})();
