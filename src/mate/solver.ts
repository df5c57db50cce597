// From proofs to answers: the main line, its shortening, and other solutions. These are generators, which yield
// wherever the search may pause. Whoever resumes one may have used the board meanwhile.
import type { Position } from "../game/game.js";
import { INTERPOSES } from "../game/mating.js";
import { DN, HAND, MAX_PLIES, MOVE, NEVER, PLIES, PN, SETTLED_HAND, WEIGHT } from "./node.js";
import type { Prover } from "./prover.js";

/** One move of a line. */
export interface Step {
  readonly move: number;
  /** For an interposition: the most plies that follow any defence of another kind, or -1 if there is none. */
  readonly otherwise: number | undefined;
}

export interface Findings {
  result: "mate" | "no-mate" | "unknown";
  /** Without a mate, the task's first move and a defence that escapes it. */
  line: readonly Step[];
  shortest: boolean;
  /** Other mates, each from the ply at which it leaves the line. */
  others: { readonly ply: number; readonly line: readonly Step[] }[];
  othersComplete: boolean;
}

export interface Task {
  readonly position: Position;
  /** The only first move to try. */
  readonly first: number | undefined;
  readonly findings: Findings;
  /** Apply the rules on repetition to the letter from the start. */
  readonly strict: boolean;
  /** Milliseconds for shortening, after the few nodes that it always has. Without it, the limits alone apply. */
  readonly shortening: number | undefined;
  readonly others: boolean;
  readonly nodes: number;
  /** Asked every few nodes: how much of the time is gone, from 0, and 1 or more to stop. */
  spent(): number;
  /** Milliseconds since the search began. */
  elapsed(): number;
  wantsPause(): boolean;
  /** How many nodes to search before asking again. */
  stride(): number;
}

type Pausing<T> = Generator<void, T>;
type Verdict = "proved" | "disproved" | "open";

/** A proof is no use without its line, so reading the first may run past the limits by this many nodes. */
const GRACE = 50_000;
const SHALLOW_NODES = 200;
/** What each question gets in the first round of shortening, and how that grows from round to round. */
const FIRST_BUDGET = 50;
const GROWTH = 3;
/** A quick answer is shortened for this many nodes, and for a share of those that its proof took. */
const QUICK_NODES = 3000;
const QUICK_SHARE = 0.1;
/** The share of the limits after which shortening gives way to the search for other solutions. */
const SHORTENING_SHARE = 0.5;

export function* solve({ nodes, path, tally, ...prover }: Prover, task: Task): Pausing<void> {
  const { findings, first } = task;
  const { place, steps } = path;
  /** The moves that are given. Every question is about the position after them. */
  const given: Step[] = first === undefined ? [] : [{ move: first, otherwise: undefined }];
  const least = 1 - given.length;
  const provedPlies = (): number => nodes[steps[given.length] + PLIES];
  /** The limits of the stage in hand. */
  const limit = { nodes: task.nodes, share: 1, grace: 0 };
  /** Shortening also stops once it has passed both of these. */
  const enough = { nodes: Infinity, elapsed: 0 };
  const hasHadEnough = (): boolean => tally.nodes >= enough.nodes && task.elapsed() >= enough.elapsed;
  const isOver = (): boolean =>
    tally.nodes >= limit.grace && (tally.nodes >= limit.nodes || task.spent() >= limit.share || hasHadEnough());

  /** False if the first move that is given is no check. */
  function begin(strict: boolean): boolean {
    prover.clear();
    path.begin(task.position, strict);
    if (first === undefined) return true;
    prover.ask(MAX_PLIES, 0);
    if (!prover.run(tally.nodes + 1)) prover.abandon();
    const check = prover.children().find((child) => nodes[child + MOVE] === first);
    if (check !== undefined) path.push(check);
    return check !== undefined;
  }

  function* ask(plies: number, budget = Infinity, floor = place.ply): Pausing<Verdict> {
    const until = Math.min(Math.max(limit.nodes, limit.grace), tally.nodes + budget);
    const at = steps[place.ply];
    prover.ask(plies, floor);
    for (;;) {
      if (task.wantsPause()) {
        yield;
        path.restore();
      }
      if (tally.nodes >= until || isOver()) break;
      if (!prover.run(Math.min(until, tally.nodes + task.stride()))) continue;
      return nodes[at + PN] === 0 ? "proved" : tally.overflowed ? "open" : "disproved";
    }
    prover.abandon();
    return "open";
  }

  function backTo(ply: number): void {
    while (place.ply > ply) path.pop();
  }

  /** The quickest check, or the longest defence. Of equals, the defence that needs most in hand and interposes least. */
  function choose(): number | undefined {
    const proved = prover.children().filter((child) => nodes[child + PN] === 0);
    const more = (field: number, a: number, b: number): number => nodes[b + field] - nodes[a + field];
    const interposes = (child: number): number => nodes[child + WEIGHT] & INTERPOSES;
    return proved.sort((a, b) =>
      place.ply & 1
        ? more(PLIES, a, b) || interposes(a) - interposes(b) || more(SETTLED_HAND, a, b)
        : more(PLIES, b, a) || more(HAND, b, a),
    )[0];
  }

  function stepTo(child: number): Step {
    const rest = prover.children().filter((other) => (nodes[other + WEIGHT] & INTERPOSES) === 0);
    const otherwise = rest.reduce((most, other) => Math.max(most, nodes[other + PLIES]), -1);
    return { move: nodes[child + MOVE], otherwise: nodes[child + WEIGHT] & INTERPOSES ? otherwise : undefined };
  }

  /**
   * Follows a proof from the path's last node. The table's lengths are upper bounds, so whenever a position proves
   * shorter than its parent thought, the parent chooses again: the line is then as long as the mate is proved to be.
   * With a budget, each of the attacker's turns is first searched for something shorter; `exact` says that none has it.
   */
  function* follow(plies: number, budget = 0): Pausing<{ line: Step[]; exact: boolean } | undefined> {
    const base = place.ply;
    const line: Step[] = [];
    const bounds = [plies];
    const exact: boolean[] = [];
    for (;;) {
      const index = place.ply - base;
      const at = steps[place.ply];
      if ((yield* ask(bounds[index])) !== "proved") break;
      const known = nodes[at + PLIES];
      const shortened = known < bounds[index];
      bounds[index] = known;
      if (shortened && index > 0) {
        path.pop();
        continue;
      }
      exact[index] = true;
      if (budget > 0 && (place.ply & 1) === 0 && known > 1) {
        const verdict = yield* ask(known - 2, index === 0 ? budget * Math.min(known, 15) : budget);
        if (verdict === "proved") continue;
        exact[index] = verdict === "disproved";
        if ((yield* ask(known)) !== "proved") break;
        if (nodes[at + PLIES] < known) continue;
      }
      const child = choose();
      if (child === undefined) {
        backTo(base);
        return { line: line.slice(0, index), exact: exact.slice(0, index).every(Boolean) };
      }
      const repeated = path.repeated(child, 0);
      if (repeated >= 0 && repeated < base) break;
      if (repeated >= 0) {
        // That position has turned out shorter than it was thought.
        bounds[repeated - base] = nodes[child + PLIES] + 1;
        backTo(repeated);
        continue;
      }
      line[index] = stepTo(child);
      bounds[index + 1] = nodes[child + PLIES];
      path.push(child);
    }
    backTo(base);
    return undefined;
  }

  /** Whether a disproof might not stand if the rules on repetition were applied to the letter. */
  const isDoubtful = (bounded: boolean): boolean =>
    !place.strict && (place.metHistory || (place.metBan && (bounded || tally.metRepeat)));

  function* prove(): Pausing<void> {
    // Proof numbers can lead far down a long road past a short mate.
    let verdict = yield* ask(least);
    if (verdict === "disproved") verdict = yield* ask(least + 2, SHALLOW_NODES);
    if (verdict !== "proved") verdict = yield* ask(MAX_PLIES);
    if (verdict === "disproved" && isDoubtful(false)) {
      begin(true);
      verdict = yield* ask(MAX_PLIES);
    }
    if (verdict === "disproved" && provedPlies() === NEVER) {
      findings.result = "no-mate";
      const way = prover.children().find((child) => nodes[child + DN] === 0 && nodes[child + PLIES] === NEVER);
      if (first !== undefined && way !== undefined) findings.line = [...given, stepTo(way)];
    }
    if (verdict !== "proved") return;
    limit.grace = tally.nodes + GRACE;
    const found = yield* follow(provedPlies());
    limit.grace = 0;
    if (found) Object.assign(findings, { result: "mate", line: [...given, ...found.line] });
  }

  function* shorten(): Pausing<void> {
    let fewest = least;
    for (let budget = FIRST_BUDGET; !isOver(); budget *= GROWTH) {
      let plies = findings.line.length - given.length;
      // A short mate is found sooner from below than by paring down a long one.
      for (const until = tally.nodes + 5 * budget; fewest < plies; fewest += 2) {
        const verdict = yield* ask(fewest, until - tally.nodes);
        if (verdict === "proved") plies = provedPlies();
        if (verdict !== "disproved") break;
      }
      const found = yield* follow(plies, budget);
      if (!found) return;
      findings.line = [...given, ...found.line];
      if (!found.exact) continue;
      if (findings.line.length === 1 || !isDoubtful(true)) {
        findings.shortest = true;
        return;
      }
      begin(true);
      fewest = least;
    }
  }

  function* findOthers(): Pausing<void> {
    const { line } = findings;
    const decided = new Set<string>();
    for (let budget = FIRST_BUDGET; !isOver() && !findings.othersComplete; budget *= GROWTH) {
      let complete = true;
      // By custom, a second way to make the last move is no fault.
      for (let ply = 0; ply < Math.max(1, line.length - 1); ply++) {
        if ((yield* ask(MAX_PLIES, 1)) === "open" && isOver()) return backTo(0);
        const children = prover.children();
        for (const child of ply & 1 ? [] : children) {
          const name = `${ply} ${nodes[child + MOVE]}`;
          if (nodes[child + MOVE] === line[ply].move || decided.has(name) || path.repeated(child, 0) >= 0) continue;
          path.push(child);
          const verdict = yield* ask(MAX_PLIES, budget, 0);
          const open = verdict === "open" || (nodes[child + DN] === 0 && nodes[child + PLIES] < NEVER);
          const found = verdict === "proved" ? yield* follow(nodes[child + PLIES], FIRST_BUDGET) : undefined;
          if (found)
            findings.others.push({ ply, line: [{ move: nodes[child + MOVE], otherwise: undefined }, ...found.line] });
          // A mate that leads back into the line is a detour, and may hide one that does not.
          if (open || isOver()) complete = false;
          else decided.add(name);
          path.pop();
        }
        path.push(children.find((child) => nodes[child + MOVE] === line[ply].move) as number);
      }
      backTo(0);
      if (complete) {
        findings.othersComplete = !isDoubtful(false);
        return;
      }
    }
  }

  if (begin(task.strict)) yield* prove();
  else findings.result = "no-mate";
  if (findings.result !== "mate") return;
  const share = task.others ? SHORTENING_SHARE : 1;
  const endless = task.nodes === Infinity && task.spent() === 0;
  const time = task.shortening ?? (task.others && endless ? 0 : Infinity);
  const quick = tally.nodes + QUICK_NODES + Math.floor(QUICK_SHARE * tally.nodes);
  Object.assign(enough, { nodes: quick, elapsed: task.elapsed() + time });
  // Without time, it must stop at the same node on every machine.
  Object.assign(limit, { nodes: Math.min(task.nodes * share, time === 0 ? quick : Infinity), share });
  yield* shorten();
  enough.nodes = Infinity;
  Object.assign(limit, { nodes: task.nodes, share: 1 });
  if (task.others) yield* findOthers();
}
