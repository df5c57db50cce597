// From all that was mined, a set with a spread of lengths and no two problems alike.
import { lastMoveDetail, viewOf } from "../../dist/view/index.js";
import { positionsOf, royalsOf } from "./proof.js";

/** Two problems are alike if they share this much of what stands near the royal, */
const SAME_SCENE = 0.5;
const NEAR = 3;
/** or their last so many moves. */
const SAME_FINISH = 3;

/** What a problem looks like from the hunted royal, whichever side attacks: as it is, and mirrored. */
export function likenessOf(game, { position, line }) {
  const positions = positionsOf(game.start(position), line.split(" "));
  const [{ turn }] = positions;
  const sites = new Map(viewOf(game).layout.sites.map((site) => [site.name, site]));
  const royal = sites.get(royalsOf(positions[0]).find(({ owner }) => owner !== turn).site);
  const moves = positions.slice(1).map(lastMoveDetail).slice(-SAME_FINISH);
  return [1, -1].map((mirror) => {
    const from = (origin, name) => {
      const { x, y } = sites.get(name);
      return [(x - origin.x) * mirror + 0, (y - origin.y) * (turn === 0 ? 1 : -1) + 0];
    };
    const near = positions[0].pieces().filter(({ site }) => from(royal, site).every((step) => Math.abs(step) <= NEAR));
    const mated = sites.get(royalsOf(positions.at(-1)).find(({ owner }) => owner !== turn).site);
    return {
      scene: new Set(near.map(({ site, code, owner }) => `${code} ${owner === turn} ${from(royal, site)}`)),
      finish: moves.map(({ piece, path }) => `${piece} ${from(mated, path.at(-1))}`).join(" "),
    };
  });
}

export function areAlike([one], others) {
  return others.some(({ scene, finish }) => {
    const shared = [...scene].filter((piece) => one.scene.has(piece)).length;
    // Both have the royal.
    return finish === one.finish || shared - 1 >= SAME_SCENE * (Math.max(scene.size, one.scene.size) - 1);
  });
}

export const pliesOf = ({ line }) => line.split(" ").length;

/** The most problems of one length in a set of this size: a fifth for the shortest, and fewer as they grow. */
export const quotaOf = (plies, size) => Math.ceil(size * (plies <= 5 ? 0.22 : plies === 7 ? 0.16 : 0.1));

/** Takes the longest first, as they are rarest. Returns them from the shortest, and then by their wrong checks. */
export function chooseProblems(game, found, size) {
  const chosen = [];
  const fill = (fits, order) => {
    for (const problem of found.toSorted(order)) {
      if (chosen.length >= size || !fits(pliesOf(problem))) continue;
      const likeness = likenessOf(game, problem);
      if (!chosen.some((other) => areAlike(likeness, other.likeness))) chosen.push({ ...problem, likeness });
    }
  };
  const count = (plies) => chosen.filter((problem) => pliesOf(problem) === plies).length;
  const long = () => chosen.filter((problem) => pliesOf(problem) > 7).length;
  const longestFirst = (a, b) => pliesOf(b) - pliesOf(a);
  fill((plies) => count(plies) < quotaOf(plies, size) && (plies <= 7 || long() < 0.2 * size), longestFirst);
  fill((plies) => plies <= 7, longestFirst);
  return chosen.sort((a, b) => pliesOf(a) - pliesOf(b) || a.wrongChecks - b.wrongChecks);
}
