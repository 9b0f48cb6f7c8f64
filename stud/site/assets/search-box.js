// The search box in the header, and on search.html. The index is loaded only when one is used.
(() => {
  const { find, findAll } = StudDom;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("..", script.src).href;
  const NEEDED = [
    "search/index.js",
    "assets/search-words.js",
    "assets/search-ranking.js",
    "assets/search-results.js",
  ];

  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();
  // A script that failed to arrive is asked for again the next time.
  /** @param {string} path */
  function load(path) {
    const loaded =
      loading.get(path) ??
      new Promise((onload, onerror) => {
        const tag = Object.assign(document.createElement("script"), { onload, onerror });
        document.head.append(Object.assign(tag, { src: root + path }));
      });
    loading.set(path, loaded);
    loaded.catch(() => loading.delete(path));
    return loaded;
  }

  /** @type {(form: HTMLFormElement, game: string) => Promise<void>} */
  async function start(form, game) {
    const status = find(".stud-search-status", form.parentElement ?? form);
    if (form.dataset.started) return;
    form.dataset.started = "yes";
    status.textContent = status.dataset.loading ?? "";
    try {
      await Promise.all(NEEDED.map(load));
    } catch {
      delete form.dataset.started;
      status.textContent = status.dataset.failed ?? "";
      form.addEventListener("input", () => start(form, game), { once: true });
      return;
    }
    StudSearchResults(form, root, game);
  }

  const dialog = /** @type {HTMLDialogElement} */ (find(".stud-search"));
  const opener = find(".stud-search-open");
  const [onPage] = /** @type {HTMLFormElement[]} */ (findAll(".stud-search-page form"));
  const form = onPage ?? /** @type {HTMLFormElement} */ (find("form", dialog));
  const input = /** @type {HTMLInputElement} */ (find("input", form));

  function open() {
    if (!onPage) {
      dialog.showModal();
      start(form, location.href.slice(root.length).split("/")[0]);
    }
    input.focus();
    input.select();
  }
  opener.addEventListener("click", (event) => {
    event.preventDefault();
    open();
  });
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input,textarea,select");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey || dialog.open) return;
    event.preventDefault();
    open();
  });

  // The arrow keys walk from the box through the results.
  form.parentElement?.addEventListener("keydown", (event) => {
    const stops = [input, ...findAll(".stud-results a", form.parentElement ?? form)];
    const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    const next = stops[at + (event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : NaN)];
    if (at < 0 || !next) return;
    event.preventDefault();
    next.focus();
  });

  if (onPage) {
    const asked = new URLSearchParams(location.search);
    input.value = asked.get("q") ?? "";
    start(form, asked.get("game") ?? "");
    // The address keeps the search, so Back from a rule returns to it.
    form.addEventListener("input", () => {
      for (const [name, value] of new FormData(form)) asked.set(name, `${value}`);
      history.replaceState(null, "", `?${asked}`);
    });
    return;
  }

  find(".stud-search-close", dialog).addEventListener("click", () => dialog.close());
  // Enter puts a phone's keyboard away and leaves the results, which are there already.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    findAll(".stud-results a", dialog)[0]?.focus();
  });
  dialog.addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link || target === dialog) dialog.close();
    // The address will not change, so the page must be told to open the rule again.
    if (link?.href === location.href) window.dispatchEvent(new HashChangeEvent("hashchange"));
  });
})();
