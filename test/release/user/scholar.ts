// The same for the entry point that only Node has.
import { loadGame } from "zushiki";
import { type Figures, solve, study } from "zushiki/study";

const game = await loadGame("san-noku-narabe");
const [{ games }]: Figures[] = await study([game], { out: "from-code", games: 2, nodes: 20, workers: 1 });
console.log(games, (await solve(game.start())).value);
