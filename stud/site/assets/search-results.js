// Shows the results for a search form as it is typed in: in the header's dialog, or on search.html.
/** @type {(form: HTMLFormElement, root: string, game: string) => void} */
const StudSearchResults = (form, root, game) => {
  const { element, fill, find } = StudDom;
  const ENOUGH_LETTERS = 140;
  const index = window.STUD_SEARCH;
  const search = StudSearchRanking(index);
  const around = form.parentElement ?? form;
  const [status, list] = [find(".stud-search-status", around), find(".stud-results", around)];
  const input = /** @type {HTMLInputElement} */ (find("input", form));

  const games = Object.assign(element("select"), { name: "game", ariaLabel: index.says.game });
  for (const [id, name] of [["", index.says.anyGame], ...Object.entries(index.games)])
    games.add(new Option(name, id, false, id === game));
  games.hidden = games.length < 3;
  form.append(games);

  // Whole sentences only, so that none loses its "if" or its "unless".
  /** @param {string} text */
  function opening(text) {
    const end = text.slice(ENOUGH_LETTERS).search(/[.。] (?=\p{Lu})/u);
    return end < 0 ? text : `${text.slice(0, ENOUGH_LETTERS + end + 1)} …`;
  }

  /** @type {(result: SearchResult, searched: string) => HTMLElement} */
  function item({ href, title, text, game, ruling, oneOfSeveral }, searched) {
    const link = element(
      "a",
      element("b", title),
      game && game !== searched && !games.hidden ? element("small", index.games[game]) : "",
      element("span", ruling ? text : opening(text)),
    );
    if (ruling) {
      const conditions = oneOfSeveral ? ruling.when.map((when) => element("i", when)) : [];
      link.append(element("span.stud-result-ruling", ...conditions, element("span", ruling.says)));
    }
    if (oneOfSeveral) link.append(element("small", index.says.oneCase));
    link.href = root + href;
    return element("li", link);
  }

  function show() {
    const { game, rules, others } = search(input.value, games.value);
    const number = rules.length + others.length;
    /** @param {SearchResult[]} results */
    const listOf = (results) => element("ol", ...results.map((r) => item(r, games.value && game)));
    list.replaceChildren(
      ...(rules.length ? [listOf(rules)] : []),
      ...(others.length ? [element("h2", index.says.further), listOf(others)] : []),
    );
    // A query that names another game than the one chosen says so.
    const named = game && game !== games.value ? `${index.games[game]} · ` : "";
    const says = number ? fill(index.says.found, { number }) : index.says.nothing;
    status.textContent = input.value.trim() ? named + says : "";
  }
  form.addEventListener("input", show);
  show();
};
