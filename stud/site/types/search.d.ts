// ---- The search index, from search.py and search_words.py

type SearchRuling = { id: string; when: string[]; says: string };
interface SearchVersion {
  games: string[];
  href: string;
  title: string;
  text: string;
  note: string;
  rulings: SearchRuling[];
  only: string[];
}
interface SearchRule {
  id: string;
  asked: string[];
  cases: { rows: string[]; asked: string[] }[];
  versions: SearchVersion[];
}
type SearchOther = { href: string; title: string; text: string; games: string[]; also: string[] };
interface SearchData {
  games: Dict<string>;
  rules: SearchRule[];
  others: SearchOther[];
  structures: string[];
  says: Dict<string>;
  meanings: Dict<string[]>;
  gameNames: Dict<string[]>;
  implies: Dict<string[]>;
  stems: Dict<string>;
}

// A word or a set phrase, as it was understood.
type SearchWord = { meanings: string[]; stem: string };
type SearchFeatures = Map<string, number>;
interface SearchDescription {
  phrases: SearchFeatures[];
  total: SearchFeatures; // the sum of its phrases and its text
  profile: SearchFeatures; // how strongly each feature belongs to it, from 0 to 1
}
interface SearchJudge {
  likeness: (phrase: SearchFeatures) => number;
  score: (entry: SearchDescription) => number;
}
interface SearchResult {
  href: string;
  title: string;
  text: string;
  game: string;
  ruling?: SearchRuling;
  oneOfSeveral?: boolean;
}
type SearchAnswer = { game: string; rules: SearchResult[]; others: SearchResult[] };

interface Window {
  STUD_SEARCH: SearchData;
}
