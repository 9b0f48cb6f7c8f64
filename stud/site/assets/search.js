// Searches an index whose words were stemmed when the site was built. Nothing here is per language.
/** @param {SearchIndex} index */
const StudSearch = ({ config, docs }) => {
  const MOST_RESULTS = 40;
  const LONGEST_ENDING = 4;
  const WORD = /[\p{L}\p{N}\p{M}]+/gu;
  /** @type {(text: string) => string} */
  const fold = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  /** @type {(text: string) => string} */
  const escaped = (text) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

  /** @type {(text: string) => string} */
  const opening = (text) => text.replace(/^(.{160}\S*).+/s, "$1…");

  const words = new Map(Object.entries(config.words));
  const entries = docs.map((doc) => ({ ...doc, stems: new Map(Object.entries(doc.stems)) }));
  const here = location.pathname.split("/").at(-2);

  // Whether one letter was changed, added or dropped, or two were swapped.
  /** @type {(a: string, b: string) => boolean} */
  function oneSlipApart(a, b) {
    let at = 0;
    while (at < a.length && a[at] === b[at]) at++;
    if (a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2))
      return true;
    const [restA, restB] = [a.slice(at + 1), b.slice(at + 1)];
    return restA === restB || restA === b.slice(at) || a.slice(at) === restB;
  }

  // How likely `typed` is to mean `word`: as it is, inflected, unfinished or mistyped.
  /** @type {(typed: string, word: string, stem: string) => number} */
  function likelihood(typed, word, stem) {
    if (word === typed) return 1;
    const root = [word, stem].find((start) => start.length > 2 && typed.startsWith(start));
    if (root && typed.length - root.length <= LONGEST_ENDING)
      return (words.has(typed) ? 0.3 : 0.9) * (root.length / typed.length);
    if (typed.length > 2 && word.startsWith(typed)) return 0.5;
    return typed.length > 4 && oneSlipApart(typed, word) ? 0.25 : 0;
  }

  // The stems that a typed word may stand for, each with how likely that is.
  /** @type {(typed: string) => Map<string, number>} */
  function readings(typed) {
    const found = new Map();
    for (const [word, stem] of words) {
      const chance = likelihood(typed, word, stem);
      if (chance > (found.get(stem) ?? 0)) found.set(stem, chance);
    }
    return found;
  }

  /** @type {(text: string, stems: Set<string>) => string} */
  function marked(text, stems) {
    const parts = text.split(/([\p{L}\p{N}\p{M}]+)/u);
    return parts
      .map((part) =>
        stems.has(words.get(fold(part)) ?? "") ? `<mark>${part}</mark>` : escaped(part),
      )
      .join("");
  }

  /** @param {string} query */
  return (query) => {
    const meant = (fold(query).match(WORD) ?? []).slice(0, 12).map(readings);
    const fits = meant.map((stems) =>
      entries.map((entry) =>
        Math.max(0, ...[...stems].map(([stem, p]) => p * (entry.stems.get(stem) ?? 0))),
      ),
    );
    // A rare word counts for more than a common one. A word that is in no entry is ignored.
    const rarity = fits.map((fit) => {
      const count = fit.filter((weight) => weight >= 0.5).length || fit.filter(Boolean).length;
      return count && Math.log(1 + entries.length / count);
    });
    const whole = rarity.reduce((sum, weight) => sum + weight, 0);
    const id = query.trim().toLowerCase().replace(/^[#@]/, "");

    const scored = entries.map((entry, index) => {
      /** @type {(worth: (weight: number) => number) => number} */
      const sum = (worth) =>
        fits.reduce((total, fit, word) => total + rarity[word] * worth(fit[index]), 0);
      const covered = sum((weight) => Math.min(1, 2 * weight)) / whole;
      const anchor = entry.location.split("#")[1] ?? "";
      const byId = id.includes(".") && anchor.startsWith(id) ? (anchor === id ? 2000 : 1000) : 0;
      const ofTitle =
        entry.titled.filter((stem) => meant.some((stems) => (stems.get(stem) ?? 0) > 0.4)).length /
        entry.titled.length;
      const byWords =
        covered >= 0.5 ? sum((weight) => weight) * covered ** 2 * (1 + (ofTitle || 0) ** 2) : 0;
      const sameGame = entry.location.startsWith(`${here}/`) ? 2 : 1;
      const untrueHere = entry.notFor?.includes(here ?? "") ? 0.25 : 1;
      return { entry, score: (byId + byWords) * entry.boost ** 0.25 * sameGame * untrueHere };
    });

    const telling = meant.filter((_, word) => rarity[word] >= Math.max(...rarity) / 2);
    const stems = new Set(
      telling.flatMap((found) => [...found].flatMap(([stem, p]) => (p > 0.4 ? [stem] : []))),
    );
    return scored
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_RESULTS)
      .map(({ entry: { location, title, under, text } }) => {
        // The theme shows no text under a lone result, so it all goes in the title.
        const small = `<small><i>${escaped(under)}</i>${marked(opening(text), stems)}</small>`;
        return [{ location, title: marked(title, stems) + small, text: "", score: 1, terms: {} }];
      });
  };
};
