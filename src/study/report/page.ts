import { element, escapeMarkup } from "../../diagrams/svg.js";
import { mechanicsOf } from "../../game/inside.js";
import { describeRuleset } from "../../rules/describe-ruleset.js";
import { VERSION } from "../../rules/version.js";
import { figureRows, METRICS, type MetricName, metricsOf } from "../figures.js";
import { describePlayer, type Results } from "../results.js";
import { intervalPlot, outcomeBars, survivalCurves, text } from "./plots.js";
import { STYLE } from "./style.js";

const TENSION: readonly MetricName[] = [
  "leadChanges",
  "drama",
  "decisivenessThreshold",
  "decisivenessMoves",
  "stability",
];
/** Below this share of distinct games, the report warns that its intervals are too narrow. */
const ENOUGH_VARIETY = 0.9;

/** One page that needs no other file, no script and no network. */
export function reportOf(results: Results): string {
  const { figures } = results;
  const title =
    figures.length > 3 ? `${figures.length} rulesets compared` : figures.map(({ name }) => name).join(" · ");
  const plots = (names: readonly MetricName[]): string =>
    element(
      "div",
      { class: "cards" },
      names.map((name) => card(METRICS[name].title, METRICS[name].meaning, intervalPlot(name, figures))).join(""),
    );
  const tension = metricsOf(figures).filter((name) => TENSION.includes(name));
  const overview = [
    card("Who won", "A game stopped at the length limit is unfinished, never drawn.", outcomeBars(figures)),
    card(
      "How long games lasted",
      "The share of games still going after so many plies. A ply is one move by one player.",
      survivalCurves(results),
    ),
  ];
  const body = [
    text("p", `Self-play study · report by Zushiki ${VERSION}`, "kicker"),
    text("h1", title),
    methodList(results),
    rulesetList(results),
    text("p", "Play can show that a reading is unworkable. It cannot show that a workable one was ever used."),
    ...figures
      .filter(({ distinctGames, games }) => distinctGames < ENOUGH_VARIETY * games)
      .map(({ ruleset, distinctGames, games }) =>
        text(
          "p",
          `${ruleset}: only ${distinctGames} of the ${games} games differ. Its intervals speak of these few lines of play.`,
          "warning",
        ),
      ),
    element("div", { class: "cards pair" }, overview.join("")),
    text("h2", "Results and play"),
    text("p", "A dot is the figure, and the band round it and the numbers in brackets are its 95% interval."),
    plots(metricsOf(figures).filter((name) => !TENSION.includes(name))),
    ...(tension.length === 0
      ? []
      : [
          text("h2", "The course of a game"),
          text(
            "p",
            "A lead runs from 0 to 100%, a certain win, by the engine's own score. So these measure the engine as much as the game.",
          ),
          plots(tension),
        ]),
    text("h2", "Every figure"),
    element("div", { class: "card scroll", tabindex: 0, role: "group", "aria-label": "Every figure" }, table(results)),
  ];
  return htmlPage(`Study: ${title}`, body);
}

export function htmlPage(title: string, body: readonly string[], style = ""): string {
  return [
    '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeMarkup(title)}</title>\n<style>${STYLE}${style}</style>\n</head>`,
    `<body>\n<main>\n${body.join("\n")}\n</main>\n</body>\n</html>\n`,
  ].join("\n");
}

function card(title: string, meaning: string, plot: string): string {
  return element("section", { class: "card" }, text("h3", title) + text("p", meaning) + plot);
}

export function methodList({ method, figures, subjects, engine }: Results): string {
  const withDice = subjects.filter(({ game }) => mechanicsOf(game).dice).length;
  const opening = `${method.openingPlies} random plies${withDice > 0 ? ", or the dice" : ""}`;
  const facts = {
    Games: `${figures[0].games} of each ruleset`,
    Players: describePlayer(method),
    ...(method.weights && { Weights: method.weights }),
    ...(method.rival && { Rival: describePlayer(method.rival) }),
    Opening: withDice === subjects.length ? "The dice" : opening,
    "Length limit": `${method.maxPlies} plies`,
    Seed: method.seed,
    "Engine version": engine,
  };
  return definitions(Object.entries(facts));
}

/** A label hides what a file or `--set` changed, and a reader of the page has nothing else. */
function rulesetList({ subjects }: Results): string {
  return definitions(subjects.map(({ label, game }) => [label, describeRuleset(game.ruleset)]));
}

function definitions(facts: readonly (readonly [string, string | number])[]): string {
  const items = facts.map(([term, fact]) => element("div", {}, text("dt", term) + text("dd", `${fact}`)));
  return element("dl", {}, items.join(""));
}

function table({ figures }: Results): string {
  return htmlTable([["Ruleset", ...figures.map(({ ruleset }) => ruleset)], ...figureRows(figures)]);
}

/** The first row and the first column are headings. */
export function htmlTable([headings, ...body]: readonly (readonly string[])[]): string {
  const head = headings.map((heading) => text("th", heading));
  const rows = body.map(([heading, ...cells]) =>
    element("tr", {}, text("th", heading) + cells.map((cell) => text("td", cell)).join("")),
  );
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, head.join(""))) + element("tbody", {}, rows.join("")),
  );
}
