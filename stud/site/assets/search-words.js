// Reads a phrase into meanings and stems. The words of each language come with the index.
/** @param {SearchData} index */
const StudSearchWords = (index) => {
  const LONGEST_ENDING = 4;
  const SHORTEST_WITH_A_SLIP = 5;
  const WORD = /[\p{L}\p{N}]+/gu;
  /** @type {(text: string) => string} */
  const fold = (text) =>
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/\p{M}|['’]/gu, "");

  // Each listed phrase under its first word, which ends in * if it takes any ending.
  /** @type {Map<string, Map<string, Set<string>>>} */
  const listed = new Map();
  /** @type {(meaning: string, parts: string[]) => void} */
  function list(meaning, [first, ...rest]) {
    const phrases = listed.get(first) ?? new Map();
    const phrase = [first, ...rest].join(" ");
    listed.set(first, phrases.set(phrase, (phrases.get(phrase) ?? new Set()).add(meaning)));
  }
  const games = Object.entries(index.gameNames).map(([id, names]) => [`game:${id}`, names]);
  for (const [meaning, phrases] of [...Object.entries(index.meanings), ...games]) {
    for (const phrase of phrases) {
      const parts = fold(phrase).match(/[\p{L}\p{N}]+\*?/gu);
      if (parts) list(`${meaning}`, parts);
      // What has a hyphen is also typed as one word.
      if (parts && /^\D+-\D+$/.test(phrase)) list(`${meaning}`, [parts.join("")]);
    }
  }

  /** @type {Map<string, {parts: string[], meanings: string[]}[]>} */
  const starting = new Map();
  // The phrases that can begin with a word: the longest and the most exact first.
  /** @param {string} word */
  function phrasesFrom(word) {
    const keys = () => [word, ...[...word].map((_, cut) => `${word.slice(0, word.length - cut)}*`)];
    const found =
      starting.get(word) ??
      keys()
        .flatMap((key) => [...(listed.get(key) ?? [])])
        .map(([phrase, meanings]) => ({ parts: phrase.split(" "), meanings: [...meanings] }))
        .sort((a, b) => b.parts.length - a.parts.length);
    starting.set(word, found);
    return found;
  }
  /** @type {(part: string, word?: string) => boolean} */
  const fits = (part, word = "") =>
    part.endsWith("*") ? word.startsWith(part.slice(0, -1)) : word === part;

  const stems = new Map(Object.entries(index.stems));
  const known = new Set([...listed.keys()].filter((word) => !word.endsWith("*")));
  // Another form of a listed word means the same.
  const byStem = new Map(
    [...known].flatMap((word) => {
      const meanings = [...(listed.get(word)?.get(word) ?? [])];
      const telling = meanings.length && word.length > 3 && !meanings.includes("filler");
      return telling ? [[stems.get(word) ?? word, meanings]] : [];
    }),
  );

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

  // Within a set phrase, even a short word can be put right.
  /** @type {(part: string, typed?: string) => boolean} */
  const isSlipFor = (part, typed = "") =>
    part.length > 2 && typed.length > 1 && !known.has(typed) && oneSlipApart(typed, part);

  // The known word that a typed one stands for: inflected, mistyped or unfinished.
  /** @type {(typed: string, isLast: boolean) => string} */
  function nearest(typed, isLast) {
    const isListed = phrasesFrom(typed).some(({ parts }) => parts.length === 1);
    if (known.has(typed) || isListed || /\d/.test(typed)) return typed;
    let [best, most] = [typed, 0];
    for (const word of known) {
      if (word[0] !== typed[0] && word[1] !== typed[1]) continue;
      const stem = stems.get(word) ?? word;
      const inflected =
        stem.length > 3 && typed.startsWith(stem) && typed.length - stem.length <= LONGEST_ENDING;
      const slipped = typed.length >= SHORTEST_WITH_A_SLIP && oneSlipApart(typed, word);
      const begun = isLast && typed.length > 2 && word.startsWith(typed);
      const shared = Math.max(
        inflected ? stem.length : 0,
        slipped ? typed.length - 1.5 : 0,
        begun ? typed.length - 1 - word.length / 100 : 0,
      );
      if (shared > most) [best, most] = [word, shared];
    }
    return best;
  }

  // A set phrase is matched by its words as they were typed, or as they were put right.
  /** @type {(words: string[], typed?: string[]) => SearchWord[]} */
  function understood(words, typed = words) {
    const found = [];
    for (let at = 0; at < words.length; ) {
      /** @type {(part: string, next: number) => boolean} */
      const follows = (part, next) =>
        fits(part, words[at + next]) ||
        fits(part, typed[at + next]) ||
        (next > 0 && isSlipFor(part, typed[at + next]));
      const phrase = [typed[at], words[at]]
        .flatMap(phrasesFrom)
        .find(({ parts }) => parts.every(follows));
      const taken = words.slice(at, at + (phrase?.parts.length ?? 1));
      const stem = taken.map((word) => stems.get(word) ?? word).join("");
      const meanings = phrase?.meanings ?? byStem.get(stem) ?? [];
      if (!meanings.includes("filler")) found.push({ meanings, stem });
      at += taken.length;
    }
    return found;
  }

  return {
    // A text of the index. Its words become known.
    /** @param {string} text */
    learn(text) {
      const words = fold(text).match(WORD) ?? [];
      for (const word of words) known.add(word);
      return understood(words);
    },
    /** @param {string} query */
    read(query) {
      const words = [...(fold(query).match(WORD) ?? [])];
      return understood(
        words.map((word, at) => nearest(word, at === words.length - 1)),
        words,
      );
    },
  };
};
