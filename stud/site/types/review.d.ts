// What the routes under /review answer, from review_desk.py.

interface ReviewPlace {
  text: number;
  form: number;
  template: string;
  spans: [number, number][];
}
interface ReviewEntry {
  id: string;
  english: string[];
  forms: string[];
  counts: number[][];
  placeholders: string[];
  state: "untranslated" | "unreviewed" | "approved";
  version: string;
}
interface ReviewReply {
  error?: string;
  entries?: (ReviewEntry & { places: ReviewPlace[] })[];
  saved?: boolean;
  corrected?: boolean;
  entry?: ReviewEntry;
  problems?: string[];
  doubts?: string[];
}
// Text that reads as one piece. That of an attribute has no nodes.
interface TextRun {
  text: string;
  nodes: Text[];
}
