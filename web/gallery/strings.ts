import { strings } from "../shell/language.js";

export const t = strings({
  title: ["The board games of old Japan", "日本の古い盤上遊戯"],
  lead: [
    "Twenty-two games, from nine points to 1,296 squares. Play any of them here, and see the evidence behind every rule.",
    "九つの点から1,296の升まで、22の遊戯。どれもここで遊べて、ルールの一つひとつに典拠を示します。",
  ],
  newHere: ["New to these games? Learn one", "はじめての方へ：遊び方を覚える"],
  learn: ["Learn to play", "遊び方を覚える"],
  problems: ["Mate problems", "詰将棋"],
  versions: ["Your versions", "自分の版"],
  aboutVersions: ["Rules that you have changed in a rulebook.", "ルールブックで変更したルールです。"],
  shogis: ["Shogi, small and great", "将棋のなかま"],
  aboutShogis: [
    "Capture the king, with anything from 16 pieces a side to 402.",
    "玉を捕らえる。駒は片側16枚から402枚まで。",
  ],
  folkGames: ["Capture, line and hunt", "挟む・並べる・追いつめる"],
  aboutFolkGames: ["A few rules, learned in a minute.", "ルールは少なく、すぐに覚えられます。"],
  sugorokus: ["Sugoroku", "双六"],
  aboutSugorokus: ["Races with dice, on a board or a printed sheet.", "賽を振って、盤や刷り物の上を競います。"],
});
