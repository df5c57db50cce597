// A start for self-play that is close to a mate: one royal at home with some guards, and a few attackers, drawn by lot.
// Weak pieces are favoured, since strong ones can check for ever, which leaves no wrong move disproved.
import { setupText, viewOf } from "../../dist/view/index.js";
import { royalsOf, startIfSound } from "./proof.js";

/** The fewest and the most of each side, and how far from the royal they stand. */
const GUARDS = { owner: 1, counts: [3, 8], reach: [1, 3] };
const ATTACKERS = { owner: 0, counts: [3, 5], reach: [2, 4] };
/** Of so many pieces drawn, the one with the fewest moves takes part. */
const DRAWS = 2;

/** Returns a function that draws a skirmish. */
export function skirmishesOf(game) {
  const { layout, pieces: kinds } = viewOf(game);
  const { width, height, sites } = layout;
  const siteAt = (x, y) => sites.find((site) => Math.floor(site.x) === x && Math.floor(site.y) === y)?.name;
  const start = (pieces) => startIfSound(game, setupText(game, { pieces, hands: [], side: 0 }));
  const usual = game.start();
  const royals = kinds.filter((kind) => royalsOf(usual).some(({ code }) => code === kind.code));
  // An emperor goes anywhere, and so cannot be cornered.
  const royal = (royals.find(({ english }) => english !== "emperor") ?? royals[0]).code;
  const isCommon = ({ code }) => !kinds.find((kind) => kind.code === code).royal;
  const army = [
    ...new Set(
      usual
        .pieces()
        .filter(isCommon)
        .map(({ code }) => code),
    ),
  ];
  const counted = new Map();
  const movesOf = (code) => {
    if (!counted.has(code)) {
      const pieces = [
        { code, owner: 0, site: siteAt(width >> 1, height - 5) },
        { code: royal, owner: 1, site: siteAt(0, 0) },
        { code: army[0], owner: 1, site: siteAt(1, 0) },
      ];
      counted.set(code, start(pieces)?.moves().length ?? Infinity);
    }
    return counted.get(code);
  };

  return (random) => {
    const between = ([least, most]) => least + Math.floor(random() * (most - least + 1));
    const drawKind = (owner) => {
      const code = army[between([0, army.length - 1])];
      const { promotesTo } = kinds.find((kind) => kind.code === code);
      return owner === 0 && promotesTo && isCommon({ code: promotesTo }) && random() < 0.5 ? promotesTo : code;
    };
    for (;;) {
      const inward = Math.floor(random() ** 2 * (width / 2));
      const [x, y] = [random() < 0.5 ? inward : width - 1 - inward, Math.floor(random() ** 2 * 3)];
      const placed = new Map([[siteAt(x, y), { code: royal, owner: 1 }]]);
      for (const { owner, counts, reach } of [GUARDS, ATTACKERS]) {
        for (let left = between(counts); left > 0; ) {
          const [across, down] = [between([-reach[1], reach[1]]), between([-1, reach[1]])];
          const site = siteAt(x + across, y + down);
          // A pawn or a lance would have no move from the last rank.
          const isStuck = owner === 0 && y + down === 0;
          if (!site || placed.has(site) || isStuck || Math.max(Math.abs(across), down) < reach[0]) continue;
          const [code] = Array.from({ length: DRAWS }, () => drawKind(owner)).sort((a, b) => movesOf(a) - movesOf(b));
          placed.set(site, { code, owner });
          left--;
        }
      }
      const position = start([...placed].map(([site, piece]) => ({ site, ...piece })));
      if (position) return position;
    }
  };
}
