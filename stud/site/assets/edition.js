// Hides the notice of a changed edition once its changes have been read. The progress log is the
// record of that. Most pages do not load the log, so the last that was heard of it is kept here.
(() => {
  const notice = /** @type {HTMLElement} */ (document.querySelector(".stud-changed"));
  const key = `stud-changes-read:${notice.dataset.edition}`;

  /** @type {(use: (store: Storage) => void) => void} */
  function withStore(use) {
    try {
      use(localStorage);
    } catch {
      // With no store, the notice comes back on the next page.
    }
  }

  const recall = () => withStore((store) => (notice.hidden = store.getItem(key) !== null));
  addEventListener("stud-changes-read", (event) => {
    notice.hidden = /** @type {CustomEvent<boolean>} */ (event).detail;
    withStore((store) => (notice.hidden ? store.setItem(key, "") : store.removeItem(key)));
  });
  addEventListener("pageshow", recall);
  recall();
})();
