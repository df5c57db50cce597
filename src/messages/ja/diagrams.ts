import type { diagramWords } from "../en/diagrams.js";
import type { Translation } from "../phrase.js";

export default {
  title: (_game) => `局面図`,
  titleAfter: (_game, move) => `${move}までの局面図`,
  option: (name, choices, given) => `図の${name}は${given}ではなく、${choices.join("か")}で指定してください。`,
  severalPieces: (name, pieces) => `${name}には${pieces}が当てはまります。記号か正式な名前で指定してください。`,
  noPiece: (game, name, hint) => `${game}に${name}という駒はありません。${hint}`,
  noMovement: (game) => `${game}の駒には、駒ごとの動きがありません。`,
  notAList: (name, given) => `図の${name}は${given}ではなく、配列で指定してください。`,
} satisfies Translation<typeof diagramWords>;
