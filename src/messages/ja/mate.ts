import type { mate } from "../en/mate.js";
import type { Translation } from "../phrase.js";

export default {
  noMate: "このゲームには王手をかける玉がないため、詰みは探せません。",
  over: (result) => `対局は終了しているため、詰みは探せません。${result}。`,
} satisfies Translation<typeof mate>;
