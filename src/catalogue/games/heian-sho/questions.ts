import { startingSquares } from "../../../families/shogi/roster.js";
import { common } from "../../../messages/en/common.js";
import { nichureki } from "../../../messages/en/nichureki.js";
import { places } from "../../../messages/en/places.js";
import { proposers as by } from "../../../messages/en/proposers.js";
import { words } from "../../../messages/en/questions-heian.js";
import type { Rules, RuleValue } from "../../../rules/rule.js";
import { CHECK, claim, PROMOTION, SHOGIVAR } from "../../helpers/nichureki.js";
import { asIn, asking, guessed, parsed, taken } from "../../helpers/questions.js";
import { movesOf } from "../../helpers/shogi-sources.js";
import type { GameQuestions } from "../../questions/question.js";
import game from "./index.js";
import { PIECES } from "./pieces.js";

const [standard, dlp] = [game.readings.standard[0](), game.readings["dlp-9x8"][0]()];
const GOLDS = movesOf("G", "+S", "+N", "+L", "+P");

function board(files: number, ranks: number): Record<string, RuleValue> {
  const starts = startingSquares({ files, ranks }, [files === 8 ? "L N S K G S N L" : "L N S G K G S N L"]);
  const placed = [...starts].map(([code, squares]) => [`piece.${code}.start`, squares]);
  return { "board.files": files, "board.ranks": ranks, ...Object.fromEntries(placed) };
}

function pawnsOn(rank: number): (rules: Rules) => Record<string, RuleValue> {
  return (rules) => {
    const [files, ranks] = ["board.files", "board.ranks"].map((key) => Number(rules[key]?.value ?? 0));
    const rows = [...Array(rank - 1).fill("."), Array(files).fill("P").join(" ")];
    return { "piece.P.start": startingSquares({ files, ranks }, rows).get("P") ?? [] };
  };
}

const questions = asking(words, {
  board: {
    "9x8": guessed([by.fairbairn, by.englishWikipedia, by.japaneseWikipedia], board(9, 8)),
    "8x8": guessed([by.fairbairn, by.editor], board(8, 8)),
    "9x9": guessed([by.japaneseWikipedia, by.cazaux], board(9, 9)),
    "8x9": guessed([by.editor], board(8, 9)),
  },
  pawns: {
    third: guessed([by.englishWikipedia, by.japaneseWikipedia], pawnsOn(3)),
    second: guessed([by.englishWikipedia], pawnsOn(2)),
  },
  drops: { no: guessed([by.masukawa], { drops: false }), yes: guessed([by.kimura], { drops: true }) },
  promotion: {
    ...PROMOTION,
    automatic: asIn(dlp, "promotion.when", "promotion.choice"),
    "pawn-only": parsed(
      { evidence: "DLP.Evidence.2026", locator: places.rules, voice: "summary" },
      {
        "piece.S.promotes": null,
        "piece.N.promotes": null,
        "piece.L.promotes": null,
        "promotion.when": "ending",
        "promotion.choice": "compulsory",
      },
    ),
  },
  ending: {
    "bare-king": taken([by.fairbairn, by.englishWikipedia, SHOGIVAR], {
      "end.bareKing": "loses",
      "end.bareKingEscort": [],
    }),
    "one-general": { ...asIn(dlp, "end.bareKingEscort", "end.bareKing"), proposer: by.banaschak },
    mate: taken([by.englishWikipedia], { "end.bareKing": "none", "end.bareKingEscort": [] }),
  },
  check: CHECK,
  knight: { today: asIn(standard, "piece.N.moves"), diagonal: guessed([by.takami], { "piece.N.moves": "fA" }) },
  gold: { distinct: asIn(standard, ...GOLDS), silver: { ...asIn(dlp, ...GOLDS), proposer: by.editor } },
});

const promoting = PIECES.filter(([code]) => "SNLP".includes(code)).flatMap(([code, english, kanji]) => [
  claim(`piece.${code}.promotes`, nichureki.promotes(common.named(english, kanji)), { oneOf: [`+${code}`] }),
  claim(`piece.+${code}.moves`, nichureki.toGold(common.named(english, kanji)), { sameAs: "piece.G.moves" }),
]);

const claims = [
  claim("piece.G.moves", nichureki.gold, { avoids: "bF" }),
  claim("piece.S.moves", nichureki.silver, { avoids: "sbW" }),
  claim("piece.N.moves", nichureki.knight, { oneOf: ["ffN", "fA"] }, "disputed"),
  claim("piece.L.moves", nichureki.lance, { oneOf: ["fR"] }),
  claim("piece.P.moves", nichureki.pawn, { avoids: "sbWF" }),
  claim("promotion.zone", nichureki.zone, { oneOf: [3] }),
  { ...claim("promotion.when", nichureki.zone, { noneOf: ["never", "capturing"] }), isCorollary: true },
  claim("promotion.choice", nichureki.always, { oneOf: ["compulsory"] }, "disputed"),
  ...promoting.map((each) => ({ ...each, isCorollary: each.key !== "piece.+P.moves" })),
];

export default { questions, claims } satisfies GameQuestions;
