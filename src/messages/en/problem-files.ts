// What is wrong with a file of mate problems.
import { catalogue } from "../phrase.js";

export const problemFiles = catalogue("problem-files", {
  noProblem: "The file holds no problem.",
  badLine: (line: number) => `Line ${line} should be one JSON object with a "position" text.`,
  atLine: (line: number, problem: string) => `Line ${line}: ${problem}`,
  atRecord: (number: number, problem: string) => `Record ${number}: ${problem}`,
});
