/** What stud/site/floor_sums.py gives the floor guide. A term is described in floor_formulas.py. */
interface SumsData {
  /** The names that the form gives values to. */
  fields: string[];
  /** Each formula's parameters and its term. */
  formulas: Dict<[string[], unknown]>;
  /** By action, the variables that it changes. */
  changes: Dict<string[]>;
  perSeat: string[];
  /** By decision table, the words of each row. */
  says: Dict<Dict<string>>;
  words: Dict<string>;
}

interface StudPage {
  sums: SumsData;
}
