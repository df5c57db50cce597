// The reconstructions of docs/findings.md. Each table has the answers with a clear effect.
import { EFFECT_METRICS, isClear } from "../../dist/reconstruct/effects.js";
import { formatEffect } from "../../dist/reconstruct/report/tables.js";
import { METRICS } from "../../dist/study/figures.js";

const sample = (ruleset, games, ...more) => ({ games, nodes: 500, args: [ruleset, "--candidates", "32", ...more] });

export const RECONSTRUCTIONS = {
  "heian-sho": sample("heian-sho", 100, "--max-plies", "400"),
  "heian-deeper": {
    games: 40,
    nodes: 2000,
    args: ["heian-sho", "--answer", "drops=no", "--candidates", "16", "--max-plies", "400"],
  },
  "heian-dai": sample("heian-dai", 40),
  chu: sample("chu/dlp", 50),
  wa: sample("wa/dlp", 60),
  tenjiku: sample("tenjiku/dlp", 50),
};

function cellOf(metric, effect) {
  const text = formatEffect(metric, effect).replace(" to ", ", ");
  return isClear(effect) ? `**${text}**` : text;
}

export function tabulateReconstruction({ nodes }, { combinations, candidates, effects, engine }) {
  const rows = effects
    .filter((effect) => EFFECT_METRICS.some((metric) => isClear(effect[metric])))
    .map((effect) => [
      `${effect.question}=${effect.answer}`,
      ...EFFECT_METRICS.map((metric) => cellOf(metric, effect[metric])),
    ]);
  const count = (wanted) => candidates.filter(({ status }) => status === wanted).length;
  const played = candidates.flatMap(({ figures }) => figures ?? []);
  const won = played.map(({ metrics }) => Math.round(100 * metrics.completion.value));
  return {
    table: [["Answer", ...EFFECT_METRICS.map((metric) => METRICS[metric].title)], ...rows],
    caption:
      `Candidates: ${combinations}, with ${count("excluded")} excluded and ${count("broken")} found broken. ` +
      `${played.length} played ${played[0].games} games each at ${nodes} nodes, engine version ${engine}, ` +
      `with completion from ${Math.min(...won)} to ${Math.max(...won)}%.`,
  };
}
