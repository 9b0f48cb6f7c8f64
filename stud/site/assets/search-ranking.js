// Ranks the rules for a phrase, and under them the terms, lessons and pages. See docs/search.md.
/** @param {SearchData} index */
const StudSearchRanking = (index) => {
  const LONGEST_QUERY = 200;
  const MOST_RULES = 8;
  const MOST_OTHERS = 5;
  // What each feature of a phrase counts for, beside a meaning's 1.
  const WORTH = { stem: 0.5, implied: 0.5, neighbours: 0.35, denied: 0.7, role: 0.8, doer: 0.4 };
  // What a rule's text counts for beside one question, and how fast repeats stop counting.
  const PROFILE = { text: 0.35, ruling: 0.15, saturation: 0.8 };
  // A score is the share of the query that a rule covers, plus the query's likeness to the rule's
  // two nearest phrases and to all of them together.
  const SCORE = { nearest: 0.6, second: 0.2, total: 0.6, least: 0.25 };
  // Factors for a rule of one betting structure or venue, and for one that every game has.
  const WANTED = { named: 1.15, unnamed: 0.85, otherNamed: 0.7, inEveryGame: 1.25 };
  const PEOPLE = ["dealer", "player"];

  const words = StudSearchWords(index);
  const gameCount = Object.keys(index.games).length;
  const implies = new Map(Object.entries(index.implies));

  /** @type {(phrase: SearchWord[]) => SearchFeatures} */
  function featuresOf(phrase) {
    const found = new Map();
    /** @type {(feature: string, worth: number) => void} */
    const add = (feature, worth) => found.set(feature, Math.max(worth, found.get(feature) ?? 0));
    const names = phrase.map(({ meanings, stem }) => (meanings.length ? meanings : [`=${stem}`]));
    // Whoever is named last is the one to whom it happened: "the dealer gave a player six cards".
    const people = names.flat().filter((name) => PEOPLE.includes(name));
    const doer = people[0] === people.at(-1) ? "" : people[0];
    if (people.length) add(`to ${people.at(-1)}`, WORTH.role);
    if (doer) add(`by ${doer}`, WORTH.role);
    phrase.forEach(({ meanings, stem }, at) => {
      const share = (meanings.includes(doer) ? WORTH.doer : 1) / Math.sqrt(names[at].length);
      const isPerson = meanings.some((name) => PEOPLE.includes(name));
      if (meanings.length && !isPerson) add(`=${stem}`, WORTH.stem);
      for (const name of names[at]) {
        add(name, share);
        for (const wider of implies.get(name) ?? []) add(wider, WORTH.implied);
        for (const next of names[at + 1] ?? []) {
          if (name === "not") add(`not ${next}`, WORTH.denied);
          else add([name, next].sort().join(" "), WORTH.neighbours * share);
        }
      }
    });
    return found;
  }

  /** @type {Map<string, SearchFeatures>} */
  const learnt = new Map();
  /** @param {string} text */
  function learn(text) {
    const features = learnt.get(text) ?? featuresOf(words.learn(text));
    learnt.set(text, features);
    return features;
  }

  /** @type {(phrases: string[], text: string, rulings?: string) => SearchDescription} */
  function described(phrases, text, rulings = "") {
    const counts = new Map();
    /** @type {(source: string, weight: number) => void} */
    const count = (source, weight) => {
      for (const [feature, worth] of learn(source))
        counts.set(feature, (counts.get(feature) ?? 0) + weight * worth);
    };
    for (const phrase of phrases) count(phrase, 1);
    count(text, PROFILE.text);
    count(rulings, PROFILE.ruling);
    const profile = new Map(counts);
    for (const [feature, sum] of counts) profile.set(feature, sum / (sum + PROFILE.saturation));
    return { phrases: phrases.map(learn), total: counts, profile };
  }

  const rules = index.rules.flatMap((rule) =>
    rule.versions.map((version) => {
      const asked = [version.title, ...rule.asked, ...rule.cases.flatMap((each) => each.asked)];
      const rulings = version.rulings.flatMap((ruling) => [...ruling.when, ruling.says]).join(" ");
      return { rule, ...version, ...described(asked, `${version.text} ${version.note}`, rulings) };
    }),
  );
  const others = index.others.map((other) => ({
    ...other,
    ...described([other.title, ...other.also], other.text),
  }));

  // One version of each rule that a game has, and how much each feature tells them apart.
  /** @param {string} game */
  function shelfOf(game) {
    const own = rules.filter(({ rule, games }) =>
      game ? games.includes(game) : games === rule.versions[0].games,
    );
    const spread = new Map();
    for (const { profile } of own)
      for (const [feature, weight] of profile)
        spread.set(feature, (spread.get(feature) ?? 0) + weight);
    /** @param {string} feature */
    const rarity = (feature) => Math.log((1 + own.length) / (1 + (spread.get(feature) ?? 0)));
    return { own, rarity };
  }
  /** @type {Map<string, ReturnType<typeof shelfOf>>} */
  const shelves = new Map();

  /** @type {(query: SearchFeatures, rarity: (feature: string) => number) => SearchJudge} */
  function judge(query, rarity) {
    const weighted = [...query].map(([name, worth]) => ({ name, weight: worth * rarity(name) }));
    const whole = weighted.reduce((sum, { weight }) => sum + weight, 0) || 1;
    const length = Math.hypot(...weighted.map(({ weight }) => weight)) || 1;
    /** @param {SearchFeatures} phrase */
    function likeness(phrase) {
      let [shared, squares] = [0, 0];
      for (const { name, weight } of weighted)
        if (phrase.has(name)) shared += weight * (phrase.get(name) ?? 0) * rarity(name);
      if (!shared) return 0;
      for (const [name, worth] of phrase) squares += (worth * rarity(name)) ** 2;
      return shared / (length * Math.sqrt(squares));
    }
    /** @param {SearchDescription} entry */
    function score({ phrases, total, profile }) {
      const covered = weighted.reduce((sum, f) => sum + f.weight * (profile.get(f.name) ?? 0), 0);
      if (!covered) return 0;
      const [nearest, second = nearest] = phrases.map(likeness).sort((a, b) => b - a);
      const alike = SCORE.nearest * nearest + SCORE.second * second + SCORE.total * likeness(total);
      return covered / whole + alike;
    }
    return { likeness, score };
  }

  // The case that the query is about or, if it is about none, the table's first.
  /** @type {(entry: (typeof rules)[number], likeness: SearchJudge["likeness"]) => SearchRuling | undefined} */
  function rulingFor({ rule, rulings }, likeness) {
    /** @param {string[]} asked */
    const fit = (asked) => Math.max(0, ...asked.map((phrase) => likeness(learn(phrase))));
    const [best] = rule.cases.toSorted((a, b) => fit(b.asked) - fit(a.asked));
    const rows = best && fit(best.asked) > fit(rule.asked) ? best.rows : [];
    return rows.flatMap((row) => rulings.filter(({ id }) => id === row))[0] ?? rulings[0];
  }

  /** @type {<Entry>(entries: Entry[], score: (entry: Entry) => number, most: number) => Entry[]} */
  function best(entries, score, most) {
    const scored = entries.map((entry) => ({ entry, points: score(entry) }));
    const least = Math.max(SCORE.least, ...scored.map(({ points }) => points / 3));
    return scored
      .filter(({ points }) => points >= least)
      .sort((a, b) => b.points - a.points)
      .slice(0, most)
      .map(({ entry }) => entry);
  }

  // The rules whose id is, or begins with, what was typed. The game's own version is preferred.
  /** @type {(query: string, game: string) => typeof rules} */
  function withId(query, game) {
    const id = query.trim().toLowerCase().replace(/^[#@]/, "");
    if (!id.includes(".")) return [];
    return index.rules
      .filter((rule) => rule.id.startsWith(id))
      .sort((a, b) => Number(b.id === id) - Number(a.id === id))
      .map((rule) => rules.filter((entry) => entry.rule === rule))
      .map((versions) => versions.find(({ games }) => games.includes(game)) ?? versions[0]);
  }

  /** @type {(query: string, reading?: string) => SearchAnswer} */
  return (query, reading = "") => {
    const typed = words.read(query.slice(0, LONGEST_QUERY));
    const name = typed.flatMap(({ meanings }) => meanings).find((m) => m.startsWith("game:"));
    const game =
      name?.slice("game:".length) ?? (Object.hasOwn(index.games, reading) ? reading : "");
    const rest = typed.filter(({ meanings }) => meanings.length !== 1 || meanings[0] !== name);
    const features = featuresOf(rest.length ? rest : typed);

    const shelf = shelves.get(game) ?? shelfOf(game);
    shelves.set(game, shelf);
    const { likeness, score } = judge(features, shelf.rarity);
    const named = index.structures.some((structure) => features.has(structure));
    /** @param {(typeof rules)[number]} entry */
    function wanted({ rule, only }) {
      const share = rule.versions.flatMap(({ games }) => games).length / gameCount;
      const usual = game ? 1 : WANTED.inEveryGame ** share;
      if (only.some((kind) => features.has(kind))) return usual * WANTED.named;
      return usual * (only.length ? (named ? WANTED.otherNamed : WANTED.unnamed) : 1);
    }
    const cited = withId(query, game);
    const found = cited.length
      ? cited
      : best(shelf.own, (entry) => score(entry) * wanted(entry), MOST_RULES);
    const further = others.filter(({ games }) => !game || games.includes(game));
    return {
      game,
      rules: found.map((entry) => {
        const own = entry.games.includes(game) ? game : entry.games[0];
        return {
          href: `${own}/${entry.href}`,
          title: entry.title,
          text: entry.text,
          game: own,
          ruling: rulingFor(entry, likeness),
          oneOfSeveral: entry.rulings.length > 1,
        };
      }),
      others: best(cited.length ? [] : further, score, MOST_OTHERS).map(
        ({ href, title, text, games }) => ({ href, title, text, game: games[1] ? "" : games[0] }),
      ),
    };
  };
};
