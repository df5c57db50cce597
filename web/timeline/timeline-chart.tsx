import type { VNode } from "preact";
import type { Evidence } from "../../src/evidence/index.js";
import { EVIDENCE, FOLK_GAMES, formatYears, SHOGIS, SUGOROKUS, wordEvidence } from "../../src/evidence/inside.js";
import { inLanguage } from "../shell/language.js";
import { say } from "../shell/words.js";
import { ERAS, LAST_YEAR } from "./eras.js";
import { t } from "./strings.js";

/** Marks nearer than this many years go on different rows. */
const CLEARANCE = 22;

const LANES = (
  [
    ["shogis", SHOGIS],
    ["folkGames", FOLK_GAMES],
    ["sugorokus", SUGOROKUS],
  ] as const
).map(([name, games]) => {
  const rows: Evidence[][] = [];
  for (const item of EVIDENCE.filter((known) => games.some(({ id }) => id === known.games[0]))) {
    const free = rows.find((row) => row[row.length - 1].to + CLEARANCE < item.from);
    if (free) free.push(item);
    else rows.push([item]);
  }
  return { name, rows };
});

function span(from: number, to: number): { left: string; width: string } {
  const share = (years: number): string => `${(100 * years) / (LAST_YEAR - ERAS[0].from)}%`;
  return { left: share(from - ERAS[0].from), width: share(to - from) };
}

/** All the evidence at a glance. It repeats the list below it, so a keyboard and a screen reader pass it by. */
export function TimelineChart({
  found,
  linkTo,
}: {
  found: ReadonlySet<string>;
  linkTo: (item: Evidence) => string;
}): VNode {
  return (
    <div class="chart" aria-hidden="true">
      {ERAS.map((era) => (
        <div key={era.from} class="band" style={span(era.from, era.to)}>
          <span>{inLanguage(era.english.split(" ")[0], era.kanji.slice(0, 2))}</span>
          <span>{era.from}</span>
        </div>
      ))}
      {LANES.map(({ name, rows }) => (
        <div key={name} class={`lane ${name}`}>
          <span>{t[name]}</span>
          {rows.map((row) => (
            <div key={row[0].id}>
              {row.map((item) => (
                // biome-ignore lint/a11y/useAnchorContent: the chart is hidden from screen readers
                <a
                  key={item.id}
                  href={linkTo(item)}
                  tabIndex={-1}
                  class={found.has(item.id) ? undefined : "faded"}
                  style={span(item.from, item.to)}
                  title={`${formatYears(item)} · ${wordEvidence(item, say).title}`}
                />
              ))}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
