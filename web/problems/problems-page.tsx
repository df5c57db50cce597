import type { VNode } from "preact";
import { hasMate } from "../../src/engine/index.js";
import { loadGame } from "../../src/index.js";
import { rulesetIn } from "../play/links.js";
import { linkTo } from "../rulebook/links.js";
import { Pending, Problem as Refusal } from "../shell/pending.js";
import type { Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { AllGames, Grades, OwnList } from "./lists.js";
import { fileLink, type OwnFile, problemsOf, storedFiles } from "./own-files.js";
import { ProblemTable, type Shelf } from "./problem-table.js";
import { progressRead } from "./progress.js";
import { generatedFor } from "./sets.js";
import { t } from "./strings.js";
import "./problems.css";

interface Opened {
  readonly shelf: Shelf;
  readonly file?: OwnFile;
  readonly outOf?: number;
}

/** `#/problems/RULESET` lists the generated problems, `?file=ID` a person's own, and `n=NUMBER` serves one. */
export default function ProblemsPage(route: Route): VNode {
  const { path, query } = route;
  const [id, ruleset, asked] = ["file", "ruleset", "n"].map((name) => query.get(name));
  const isIndex = !path && !id && !ruleset;
  const loaded = useLoaded(
    async (signal) => {
      await progressRead;
      if (!isIndex) return id ? openFile(id) : openGenerated(route, signal);
    },
    [path, id, ruleset],
  );
  if (isIndex) return <AllGames />;
  if (!loaded.value) return <Pending {...loaded} />;
  const { shelf, file, outOf } = loaded.value;
  if (!hasMate(shelf.game)) return <AllGames without={shelf.game} />;
  if (asked === null) return file ? <OwnList {...{ shelf, file }} /> : <Grades {...{ shelf, outOf }} />;
  const problem = shelf.problems.find(({ number }) => number === Number(asked));
  return problem ? <ProblemTable key={asked} {...{ shelf, problem }} /> : <Refusal error={t.noSuchProblem(asked)} />;
}

async function openFile(id: string): Promise<Opened> {
  const file = await storedFiles.get(id);
  if (!file) throw new Error(t.noSuchFile);
  const game = await loadGame(file.ruleset);
  return { file, shelf: { game, problems: problemsOf(file), file: file.name, link: (n) => fileLink(file, n) } };
}

async function openGenerated(route: Route, signal: AbortSignal): Promise<Opened> {
  const game = await loadGame(rulesetIn(route));
  const { problems, outOf } = await generatedFor(game, signal);
  const rules = typeof game.ruleset === "string" ? route.path : game.ruleset;
  return { outOf, shelf: { game, problems, link: (n) => linkTo("problems", rules, { n: n?.toString() }) } };
}
