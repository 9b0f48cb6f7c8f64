// The types of the data that the scripts in assets/ are given and that they keep. Only the type
// checker reads this file. Python writes a page's data; each group here names its module.

/** What an element may be given as content. Anything falsy is left out. */
type Child = Node | string | false | 0 | null | undefined;
type Dict<Value> = Record<string, Value>;

// ---- Tables, from pictures.py

type Pile = { name: string; amount: string; chips?: number[] };
/**
 * A card is its code, followed by `*` if it is marked, and `?` if others cannot see it. Where a
 * hand plays both ways, `*` marks the high and `_` the low, and `key` says what each makes.
 */
interface SeatPicture {
  name?: string;
  stack?: string;
  cards?: string[];
  piles?: Pile[];
  key?: [half: "high" | "low", text: string][];
  note?: string;
  aside?: string;
  state?: string;
}
interface TablePicture {
  dealer?: { name: string; cards?: string[] };
  title?: string;
  placard?: string;
  meter?: Pile;
  middle?: Pile[];
  near?: Pile;
  seats?: SeatPicture[];
  plain?: boolean;
}
type Reason = [text: string, clause?: string];
type Clause = [title: string, href: string, text?: string, houseNote?: string, rows?: string[][]];

// ---- A page's data, from pages.py, examples.py and training/words.py

type ExampleStep = [keyword: string, text: string];
type ExampleFrame = { steps: number[]; refused: boolean; table: TablePicture; reasons: Reason[] };
declare const STUD_PAGE: StudPage;
interface StudPage {
  cards: Dict<string>;
  clauses: Dict<Clause>;
  examples: Dict<{ steps: ExampleStep[]; frames: ExampleFrame[] }[]>;
  words: Dict<string>;
  slips: Dict<string>;
  skills: Dict<{ game: string; title: string; page: string; seconds: number }>;
  book: string;
  decimal: string;
  exam: { questions: number; minutes: number; pass: number };
}

// ---- Questions, from training/questions.py

/** A pick is a card's code, `seat:N`, `option:N` or `number:N`. A key is sorted picks, spaced. */
interface Step {
  prompt: string;
  way: "option" | "options" | "seat" | "seats" | "cards" | "amount" | "count";
  story?: string[];
  settled?: string[];
  table?: TablePicture;
  focus?: number;
  closeUp?: boolean;
  chips?: Chip[];
  options?: string[];
  right: string[];
  answer: string;
  slips?: [key: string, misconceptions: string[]][];
  causes?: [key: string, sentences: string[]][];
  deciding?: string[];
  reasons: Reason[];
  asides?: [pick: string, reasons: Reason[]][];
  rules?: [key: string, clauses: string[]][];
  parts?: [pick: string, clause: string][];
  clause: string;
  spoiled?: boolean;
}
interface Question {
  id: string;
  skill: string;
  level: number;
  steps: Step[];
  openEnded?: boolean;
  clauses: Dict<Clause>;
}
type QuestionSet = { questions?: Question[]; example?: Question; clauses?: Dict<Clause> };
type PackedPart = string | number | boolean | null | number[] | Dict<number>;

type Given = { key: string; text?: string };
type Answer = Given & { right: boolean };
type TimedAnswer = Answer & { seconds: number };

// ---- The engine's replies, from ask/reply.py and training/practice.py

type AskReply =
  | { error: string }
  | { verdict: string[]; table?: TablePicture; reasons: Reason[]; clauses: Dict<Clause> };
type Move = { do: string; at?: number; cents?: number; bet?: number; cards?: number[] };
interface Control {
  label: string;
  move: Move;
  enabled: boolean;
  spot: number | null;
  keyed: boolean;
  cards: string[];
}
type Chip = [cents: number, label: string, colour: number];
interface PracticeReply {
  sitting: unknown;
  frames: { table: TablePicture; lines: Reason[]; refused: boolean }[];
  controls: Control[];
  chips: Chip[];
  clauses: Dict<Clause>;
}

// ---- The progress log. docs/training.md says what its fields mean.

type Tally = { marks: string; pace: number };
type LevelTally = Tally & { skill: string; level: number; rules?: string };
type Missed = { skill: string; question: string; clause: string; at: number; box: number };
interface EntryFields {
  answer: {
    skill: string;
    level: number;
    question: string;
    asking: string;
    step: number;
    given: string;
    right: boolean;
    seconds: number;
    clause?: string;
    slips?: string[];
    mark?: number;
    pace?: number;
    reviews?: string;
    rules?: string;
  };
  "review-dropped": { skill: string; question: string };
  exam: {
    finished?: number;
    number: number;
    game: string;
    name: string;
    paper: string;
    total: number;
    pass: number;
    marks: string;
    given: Given[][];
    seconds: number;
    breaks: number;
    uncredited?: boolean;
    edition?: string;
  };
  "scorm-summary": { launch: number; covers: Dict<number>; levels: LevelTally[] };
  "v1-level": { skill: string; level: number; marks: string; paces: number[]; fromScorm?: boolean };
  "v1-missed": { skill: string; question: string; box: number; clause: string };
  "v1-slip": { skill: string; slip: string; times: number };
}
type Kind = keyof EntryFields;
type EntryOf<K extends Kind> = { id: string; kind: K; at: number } & EntryFields[K];
type Entry = { [K in Kind]: EntryOf<K> }[Kind];
type Exam = EntryOf<"exam">;
/** The valid entries of a file and the places of the others, or the `problem` with all of it. */
type ReadLog = { log: Entry[]; faults: string[]; problem?: string };

// ---- SCORM

type ExamScore = { percent: number; passed: boolean };
/** What the launcher offers the pages in its frame. */
interface Lms {
  learner: string;
  name: string;
  givesCredit: boolean;
  resumed: Dict<unknown>;
  memory: Map<string, string>;
  suspend(data: object): void;
  report(score: ExamScore): void;
}
type ScormCall = "Initialize" | "Finish" | "GetValue" | "SetValue" | "Commit" | "GetLastError";
type ScormApi = Record<`LMS${ScormCall}`, (...texts: string[]) => unknown>;

interface Window {
  API?: ScormApi;
  StudLms?: Lms;
  STUD_SETS?: PackedPart[][];
}
