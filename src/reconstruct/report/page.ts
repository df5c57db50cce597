import { element } from "../../diagrams/svg.js";
import { inEnglish } from "../../messages/phrase.js";
import { VERSION } from "../../rules/version.js";
import { METRICS } from "../../study/figures.js";
import { htmlPage, htmlTable, methodList } from "../../study/report/page.js";
import { text } from "../../study/report/plots.js";
import type { Candidate } from "../candidates.js";
import { EFFECT_METRICS, isClear } from "../effects.js";
import type { Reconstruction, Survey } from "../reconstruction.js";
import { candidatePlot, effectPlot } from "./plots.js";
import { effectsTable, playedTable, questionsTable, ruledOutTable, type Table } from "./tables.js";

const STYLE =
  ".figure svg { width: auto; } .prose td { white-space: normal; min-width: 6em; } .named tbody th { white-space: normal; min-width: 14em; } .card { margin-bottom: 14px; } h3 { margin-top: 14px; } .files { columns: 14em; padding: 0; list-style: none; } .files a { color: inherit; }";

/** One page that needs no script and no network. It links to the `files` beside it, and reads whole without them. */
export function reportOf(
  name: string,
  found: Reconstruction,
  citations: readonly string[],
  files: readonly string[],
): string {
  const { results, effects, questions } = found;
  const ruledOut = ruledOutTable(found);
  const body = [
    text("p", `Reconstruction · report by Zushiki ${VERSION}`, "kicker"),
    text("h1", name),
    results ? methodList(results) : "",
    effects.length > 0 ? element("p", {}, text("b", describeEffects(found))) : "",
    text("p", describeCounts(found)),
    found.sampled ? text("p", describeSample(found), "warning") : "",
    text("p", "Play can show that a reading is unworkable. It cannot show that a workable one was ever used."),
    text("h2", "The questions"),
    ...questions.map(
      ({ id, title, note }) => text("h3", `${id}: ${inEnglish(title)}`) + (note ? text("p", inEnglish(note)) : ""),
    ),
    card("The answers", htmlTable(questionsTable(found)), "prose"),
    ...(effects.length === 0
      ? []
      : [
          text("h2", "Which disputes matter"),
          text(
            "p",
            "Each effect is the change that an answer makes, on average over the candidates played, with the other questions held level. Its 95% interval covers the luck of the games, not the engine's faults, and one in twenty will leave out zero by chance.",
          ),
          ...EFFECT_METRICS.flatMap((metric) => [
            text("h3", METRICS[metric].title),
            text("p", METRICS[metric].meaning),
            card(`The effects on ${METRICS[metric].title.toLowerCase()}`, effectPlot(found, metric), "figure"),
          ]),
          card("Effects", htmlTable(effectsTable(found))),
        ]),
    ...(results
      ? [
          text("h2", "Fidelity beside play"),
          text(
            "p",
            "How much of a candidate is emended or guessed, and how it plays, answer different questions. They are not added up.",
          ),
          card("A plot of the candidates", candidatePlot(found), "figure"),
          card("The candidates played", htmlTable(playedTable(found)), "named"),
        ]
      : []),
    ...section("Ruled out", ruledOut),
    text("h2", "Sources"),
    ...citations.map((citation) => text("p", citation)),
    text("h2", "Files"),
    text(
      "p",
      "Each candidate is a ruleset file under its number, such as candidates/0001.json, which any command takes.",
    ),
    element(
      "ul",
      { class: "files" },
      files.map((file) => element("li", {}, element("a", { href: file }, file))).join(""),
    ),
  ];
  return htmlPage(`Reconstruction: ${name}`, body, STYLE);
}

/** "24 candidates: 8 excluded, 2 broken, 14 playable." */
export function describeCounts({ candidates, combinations, pinned }: Survey): string {
  const counts = ["excluded", "broken", "playable", "untested"].flatMap((status) => {
    const { length } = candidates.filter((candidate) => candidate.status === status);
    return length > 0 ? `${length} ${status}` : [];
  });
  const all = `${combinations.toLocaleString("en-US")} ${combinations === 1 ? "candidate" : "candidates"}`;
  const settled = Object.entries(pinned).map(([question, answer]) => `${question}=${answer}`);
  const scope = settled.length > 0 ? ` with ${settled.join(", ")}` : "";
  const listed = combinations > candidates.length ? `A sample of ${candidates.length} of the ${all}` : all;
  return [`${listed}${scope}: ${counts.join(", ")}.`, ...describeScreening(candidates)].join(" ");
}

/** An untested candidate that was never set up may yet prove broken. */
function describeScreening(candidates: readonly Candidate[]): string[] {
  const untested = candidates.filter(({ status }) => status === "untested");
  const { length } = untested.filter(({ screened }) => !screened);
  if (untested.length === 0) return [];
  return length === 0
    ? ["The untested were all screened, and none is broken."]
    : [`Of the untested, ${length} ${length === 1 ? "has" : "have"} not been set up or searched for a forced win.`];
}

export function describeSample({ played }: Reconstruction): string {
  return `There were too many to play them all. These ${played.length} are a balanced sample, in which each answer is given as nearly equally often as the evidence allows.`;
}

export function describeEffects({ effects }: Reconstruction): string {
  const clear = new Set(
    effects
      .filter((effect) => EFFECT_METRICS.some((metric) => isClear(effect[metric])))
      .map(({ question }) => question),
  );
  const unknown = effects.filter((effect) => EFFECT_METRICS.every((metric) => effect[metric] === null));
  const confounded = new Set(unknown.map(({ question }) => question));
  return [
    clear.size > 0 && `Play changes measurably with the answer to: ${[...clear].join(", ")}.`,
    confounded.size > 0 &&
      `The candidates played are too few to tell the effect of the answer to: ${[...confounded].join(", ")}.`,
    clear.size + confounded.size === 0 && "No answer changed play by more than these games could tell.",
  ]
    .filter(Boolean)
    .join(" ");
}

function section(title: string, table: Table): string[] {
  return table.length > 1 ? [text("h2", title), card(title, htmlTable(table), "prose")] : [];
}

function card(name: string, content: string, kind = ""): string {
  return element("div", { class: `card scroll ${kind}`, tabindex: 0, role: "group", "aria-label": name }, content);
}
