// What `stud school` sends to the site's scripts, from stud/school/web/.

type Cursor = { serial: number; id: string };
/** From school_pages.py. */
declare const STUD_SCHOOL: Record<
  "waiting" | "offline" | "stillSignedIn" | "practising" | "unsigned",
  string
>;
type SchoolTrainee = { log?: string; name?: string };
interface SyncReply extends SchoolTrainee {
  entries: unknown[];
  cursor: Cursor;
  more: boolean;
  refused: string[];
  startAgain: boolean;
  error?: string;
}
type MarkedQuestion = { question: Question; given: string[]; title?: string; mark?: number | null };
type SchoolView = { html?: string; questions?: MarkedQuestion[]; error?: string };
interface AskedStep {
  sitting: number;
  name: string;
  number: number;
  total: number;
  skill: string;
  at: number;
  step: Pick<Step, "prompt" | "way" | "story" | "table" | "focus" | "closeUp" | "options">;
  cards: number;
  secondsLeft: number;
}
