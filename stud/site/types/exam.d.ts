interface Question {
  /** In the pool of a SCORM package's exam, and so in no drill. */
  forCredit?: boolean;
}
interface StudPage {
  editionLine: string;
}
