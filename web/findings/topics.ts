import titles from "virtual:findings";
import { inLanguage } from "../shell/language.js";

/** An open question that play was used to study: a section of the findings. */
export interface Topic {
  readonly id: string;
  readonly games: readonly string[];
  readonly title: string;
}

/** Each topic's address, the games that it concerns, and how to know its heading. */
const KNOWN: readonly (readonly [id: string, games: readonly string[], heading: RegExp])[] = [
  ["heian-sho", ["heian-sho"], /heian sho/i],
  ["heian-dai", ["heian-dai"], /heian dai/i],
  ["chu", ["chu"], /chu playable/i],
  ["wa", ["wa"], /\bwa\b/i],
  ["tenjiku", ["tenjiku"], /tenjiku/i],
  ["manuscript", ["maka", "tai"], /1834|maka|manuscript/i],
  ["musashi", ["juroku-musashi", "yasasukari-musashi"], /musashi/i],
  ["hasami-tobi", ["hasami", "tobi"], /hasami|tobi/i],
  ["sugoroku", ["ban-sugoroku"], /sugoroku/i],
  ["chu-problems", ["chu"], /mate problems/i],
];

/** In the order of the sections. */
export function topics(): Topic[] {
  return titles.map(([english, japanese], index) => {
    const [id, games] = KNOWN.find(([, , heading]) => heading.test(english)) ?? [String(index + 1), []];
    return { id, games, title: inLanguage(english, japanese) };
  });
}
