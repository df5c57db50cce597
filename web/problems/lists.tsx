// The pages that lead to a problem: all the shogis, one game's grades, and a file of one's own.
import pictures from "virtual:gallery-pictures";
import type { ComponentChildren, VNode } from "preact";
import { rulesetPhrase, SHOGIS } from "../../src/evidence/inside.js";
import { type Game, listGames, type Ruleset } from "../../src/index.js";
import { gameName } from "../board/names.js";
import { sentences } from "../board/report.js";
import { MiniatureBoard } from "../gallery/miniature.js";
import { linkTo } from "../rulebook/links.js";
import { Icon } from "../shell/icons.js";
import { useTitle } from "../shell/pending.js";
import { href, navigate } from "../shell/router.js";
import { say } from "../shell/words.js";
import { ownVersions } from "../versions/store.js";
import type { OwnFile } from "./own-files.js";
import { lastAdded, OwnShelf, Remarks } from "./own-shelf.js";
import type { Shelf } from "./problem-table.js";
import { countSolved, howSolved, nextUnsolved } from "./progress.js";
import { gameIdOf, hasGenerated, type Problem } from "./sets.js";
import { t } from "./strings.js";

/** Problems of this length or more are one grade. */
const LONG = 9;
/** A file of one's own is listed in runs of so many. */
const RUN = 100;

/** `without` is a game that was asked for, and has no royal. */
export function AllGames({ without }: { without?: Game }): VNode {
  useTitle(t.problems);
  return (
    <div class="page narrow problems">
      <header class="stack">
        <h1>{t.problems}</h1>
        {without && <p class="banner">{t.noRoyal(gameName(without))}</p>}
        <p>{t.lead}</p>
      </header>
      <ul class="problem-games">
        {SHOGIS.filter(({ id }) => hasGenerated(id)).map((entry) => {
          const solved = countSolved(entry.id);
          return (
            <li key={entry.id}>
              <a class="card" href={href("problems", entry.id)}>
                <MiniatureBoard miniature={pictures[entry.id]} />
                <strong>{gameName(entry)}</strong>
                <span class="soft small">{solved > 0 ? t.solvedCount(solved) : say(entry.size)}</span>
              </a>
            </li>
          );
        })}
      </ul>
      <OwnShelf />
    </div>
  );
}

export function Grades({ shelf, outOf }: { shelf: Shelf; outOf: number | undefined }): VNode {
  const { game, problems } = shelf;
  const gradeOf = ({ line = [] }: Problem): number => Math.min(LONG, line.length);
  const grades = [...new Set(problems.map(gradeOf))];
  const usual = gameIdOf(game.id);
  return (
    <List shelf={shelf} title={t.problemsOf(gameName(game))} up={[href("problems"), t.otherGames]}>
      {problems.length === 0 && (
        <p class="banner">
          {t.noneHere} {outOf !== undefined && <a href={href("problems", usual)}>{t.toUsual}</a>}
        </p>
      )}
      {grades.map((grade) => (
        <Numbers
          key={grade}
          shelf={shelf}
          heading={grade === LONG ? t.orMore(grade) : t.grade(grade)}
          problems={problems.filter((problem) => gradeOf(problem) === grade)}
        />
      ))}
      <section class="stack">
        {problems.length > 0 && (
          <p class="soft small">
            {sentences(t.provenance, outOf === undefined ? t.oneSolution : t.rechecked(problems.length, outOf))}
          </p>
        )}
        <Rulesets game={game} />
      </section>
      <OwnShelf game={game} />
    </List>
  );
}

export function OwnList({ shelf, file }: { shelf: Shelf; file: OwnFile }): VNode {
  const { game, problems } = shelf;
  const added = lastAdded.value;
  const runs = problems.filter((_, index) => index % RUN === 0).map(({ number }) => number);
  return (
    <List shelf={shelf} title={file.name} up={[linkTo("problems", game.ruleset), t.problemsOf(gameName(game))]}>
      {added?.kept.some(({ id }) => id === file.id) && <Remarks added={added} />}
      {runs.map((first) => {
        const run = problems.slice(first - 1, first - 1 + RUN);
        return <Numbers key={first} shelf={shelf} heading={t.run(first, first + run.length - 1)} problems={run} />;
      })}
    </List>
  );
}

interface ListProps {
  readonly shelf: Shelf;
  readonly title: string;
  readonly up: readonly [address: string, text: string];
  readonly children: ComponentChildren;
}

function List({ shelf: { game, problems, file, link }, title, up, children }: ListProps): VNode {
  useTitle(title);
  const solved = countSolved(game.id, problems);
  const next = nextUnsolved(game.id, problems);
  return (
    <div class="page narrow problems">
      <header class="stack">
        <a class="small up" href={up[0]}>
          <Icon name="previous" />
          {up[1]}
        </a>
        <h1>{title}</h1>
        {!file && (
          <p>
            {problems.length > 0 && <span class="tag">{t.generated}</span>} {t.lead}
          </p>
        )}
        {problems.length > 0 && (
          <div class="row standing">
            {next && (
              <a class="button primary" href={link(next.number)}>
                {solved > 0 ? t.goOn : t.begin}
              </a>
            )}
            <label>
              <span class="small">{next ? t.solvedOf(solved, problems.length) : t.allSolved(solved)}</span>
              <progress value={solved} max={problems.length} />
            </label>
          </div>
        )}
      </header>
      {children}
    </div>
  );
}

function Numbers({ shelf, heading, problems }: { shelf: Shelf; heading: string; problems: readonly Problem[] }): VNode {
  const { game, link } = shelf;
  return (
    <section class="grade">
      <div class="row">
        <h2>{heading}</h2>
        <span class="soft small">{t.solvedOf(countSolved(game.id, problems), problems.length)}</span>
      </div>
      <ul>
        {problems.map((problem) => {
          const how = howSolved(game.id, problem);
          const label = t.labelled(problem.number, [problem.title, how && t.how[how]].filter(Boolean) as string[]);
          return (
            <li key={problem.number}>
              <a href={link(problem.number)} class={how} aria-label={label} title={label}>
                {problem.number}
                {how && <Icon name={how === "unaided" ? "check" : "hint"} />}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** The game's readings, and the person's own versions of them. */
function Rulesets({ game }: { game: Game }): VNode | null {
  const ids = listGames().find(({ id }) => id === gameIdOf(game.id))?.rulesets ?? [];
  const now = typeof game.ruleset === "string" ? game.id : game.ruleset;
  const own = ids.flatMap((id) => ownVersions.value.get(id) ?? []);
  const choices = new Map<string, Ruleset>([...ids, ...own, now].map((each) => [linkTo("problems", each), each]));
  if (choices.size < 2) return null;
  return (
    <label class="field">
      <span>{t.rules}</span>
      <select value={linkTo("problems", now)} onChange={(event) => navigate(event.currentTarget.value)}>
        {[...choices].map(([address, ruleset]) => (
          <option key={address} value={address}>
            {say(rulesetPhrase(ruleset))}
          </option>
        ))}
      </select>
    </label>
  );
}
