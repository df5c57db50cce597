import { strings } from "../shell/language.js";

export const t = strings({
  learn: ["Learn", "入門"],
  title: ["Learn a game", "遊び方を覚える"],
  lead: [
    "Short lessons on a small board, from the first move to a first win. Once you know one shogi, the next teaches only what is new.",
    "小さな盤で短い練習をして、最初の一手からはじめての勝ちまで。将棋を一つ覚えれば、次からは新しいところだけを学べます。",
  ],
  versions: ["Your versions", "自分の版"],
  begun: ["Begun", "学習中"],
  learnt: ["Learnt", "修了"],
  course: [(game: string) => `Learn ${game}`, (game: string) => `${game}入門`],
  length: [
    (lessons: number, minutes: number) => `${lessons} ${lessons === 1 ? "lesson" : "lessons"}, about ${minutes} min`,
    (lessons: number, minutes: number) => `全${lessons}課・約${minutes}分`,
  ],
  standing: [
    (done: number, all: number, minutes: number) => `${done} of ${all} done, about ${minutes} min to go`,
    (done: number, all: number, minutes: number) => `${all}課中${done}課を修了・残り約${minutes}分`,
  ],
  progress: ["Progress", "進み具合"],
  begin: ["Start", "始める"],
  resume: ["Continue", "続きから"],
  known: [
    (count: number, games: string[]) =>
      `You already know ${count} more from ${new Intl.ListFormat("en-GB").format(games)}, so the course teaches only what is new.`,
    (count: number, games: string[]) =>
      `ほかの${count}課は${games.join("・")}で学んだ内容なので、新しいところだけを学びます。`,
  ],
  showKnown: ["Show the rest", "すべて表示"],
  hideKnown: ["Show only the new", "新しい課だけ表示"],
  long: [
    "You need not learn every piece first: in a game, any piece shows its move when you tap it. A smaller shogi is also a good start, and shortens this course.",
    "先にすべての駒を覚える必要はありません。対局中も、駒をタップすれば動きが出ます。小さい将棋から始めると、この入門も短くなります。",
  ],
  solved: ["solved", "修了"],
  alreadyKnown: ["known from another game", "ほかの遊戯で学習済み"],
  readings: ["Readings", "ルールの解釈"],
  ready: ["You are ready to play", "これで対局できます"],
  whenReady: ["When you are ready", "覚えたら"],
  firstGame: ["Play the computer", "コンピューターと対局"],
  problems: ["Mate problems", "詰将棋"],
  rules: ["Rules and evidence", "ルールと典拠"],
  another: ["Learn another game", "ほかの遊戯を覚える"],
  contents: ["All lessons", "課の一覧"],
  conjecture: ["conjecture", "推測"],
  guess: [
    "This lesson rests on a conjecture. It shows how the game is played here, not how it is known to have been played.",
    "この課は推測にもとづくルールを含みます。ここでの遊び方であって、昔こう遊ばれたとわかっているわけではありません。",
  ],
  grounds: ["The rule and its basis", "ルールとその根拠"],
  silent: ["The ruleset does not say, so this is our default.", "このルールには定めがないため、既定の扱いです。"],
  noBoard: ["These rules leave no way to try this on a board.", "このルールでは、盤上で試せる形を作れません。"],
  hint: ["Hint", "ヒント"],
  hintIs: ["Hint:", "ヒント："],
  hintMove: [
    (piece: string, way: string, promotes: boolean) => `move the ${piece} ${way}${promotes ? ", and promote" : ""}.`,
    (piece: string, way: string, promotes: boolean) => `${piece}を ${way} と動かし${promotes ? "て成り" : ""}ます。`,
  ],
  hintPut: [
    (piece: string, site: string) => `put a ${piece} on ${site}.`,
    (piece: string, site: string) => `${site}に${piece}を打ちます。`,
  ],
  hintTurn: [(turn: string) => `play ${turn}.`, (turn: string) => `${turn} と進めます。`],
  hintPass: ["press Pass.", "「パス」を押します。"],
  skip: ["Skip", "飛ばす"],
  takeBack: ["Undo", "待った"],
  tryAgain: ["Try again", "やり直す"],
  again: ["Again", "もう一度"],
  next: ["Next", "次へ"],
  wellDone: ["Well done.", "できました。"],
  notQuite: ["Not quite.", "残念。"],
});
