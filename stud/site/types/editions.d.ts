// From editions.py and changes.py.

interface SkillRules {
  /** The digest of the skill's rules. */
  rules: string;
  /** Whether an answer that carries no digest may count: no earlier edition had other rules. */
  undated: boolean;
  /** Why answers lapsed, by the digest that they carry. */
  why: Dict<string>;
}
interface StudPage {
  mastery: {
    edition: string;
    skills: Dict<SkillRules>;
    lapsed: string;
    stage: string;
    link: string | null;
  };
}
interface EntryFields {
  changes: { edition: string; stage: "read" | "passed" };
}
