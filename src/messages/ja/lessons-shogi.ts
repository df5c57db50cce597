import type { shogiLessons } from "../en/lessons-shogi.js";
import type { Translation } from "../phrase.js";

export default {
  steppers: "1マス進む駒",
  shortSliders: "少し走る駒",
  sliders: "遠くまで走る駒",
  jumpers: "跳ぶ駒",
  strangers: "特別な力を持つ駒",
  isRoyal: "王にあたる駒です。",
  promotedFrom: (names) => `${names.join("・")}が成った駒です。`,
  promotesTo: (name) => `成ると${name}になります。`,
  movesAlike: (names) => `${names.join("・")}も同じ動きです。`,

  aim: (king, mates) => (mates ? `${king}を詰ます` : `${king}を取る`),
  "aim.text": (king, mates) =>
    `上を向いているのが自分の駒です。交互に1枚ずつ動かし、相手の駒のマスに進むとその駒を取れます。${mates ? `相手の${king}を、逃げ場のないように攻めれば勝ちです。` : `相手の${king}を取れば勝ちです。`}`,
  "aim.task": (king, mates) =>
    `自分の駒を選び、矢印の先のマスを選んで、${king}を${mates ? "詰まし" : "取り"}ましょう。`,
  "aim.tip": "それではまだ勝ちになりません。矢印のとおりに動かしましょう。",
  noRoyal: "相手の指す手をなくす",
  "noRoyal.text": "このルールには王にあたる駒がないので、どちらかの指す手がなくなるまで続けます。",
  "finish.text": (king, mates) =>
    `本物の盤で、コンピューターが受けます。王手をかけて${king}の逃げ場をなくし${mates ? "ましょう" : "、最後に取りましょう"}。`,

  check: "王手",
  "check.text": (king, binds) =>
    `${king}が狙われることを王手といい、マスが赤くなります。逃げるか、間に駒を入れるか、狙っている駒を取ります。${binds ? "それ以外の手は指せません。" : "見落とすと取られて負けます。"}`,
  "check.task": (king) => `${king}を安全なマスへ逃がしましょう。`,
  "check.tip": (king) => `そこでは矢印のように${king}を取られます。相手の駒が利いていないマスを探しましょう。`,
  twoRoyals: "二枚目の王",
  "twoRoyals.text": (king, heir) =>
    `${heir}も王にあたる駒です。${king}と${heir}の両方がある側は、両方を取られるまで負けになりません。`,
  bare: "裸玉",
  "bare.text": (king) => `もう一つの勝ち方があります。ほかの駒を取り尽くして、相手を${king}だけにすることです。`,
  "bare.task": "最後の守り駒を取って勝ちましょう。",
  "bare.tip": "守り駒はあと1枚で、自分の駒のどれかが届きます。",
  repetition: "千日手",
  "repetition.draw": (count) => `同じ局面が${count}回現れると引き分けです。不利な側には救いになります。`,
  "repetition.illegal": (_count) => "前に現れた局面に戻る手は指せません。同じ手順で時間を稼ぐことはできません。",
  "repetition.vary": (count) => `同じ局面が${count}回現れたら、手番の側が手を変えなければなりません。`,
  "repetition.mover-loses": (count) => `同じ局面を${count}回目に作った側が負けになります。`,
  "repetition.first-loses": (count) => `同じ局面が${count}回現れると、先手の負けになります。`,
  perpetual: (isAnyAttack) =>
    `${isAnyAttack ? "駒を狙い" : "王手をかけ"}続けている側は、手を変えなければ負けになります。`,
  "repetition.task": "双方が行き来を繰り返しました。もう一度印のマスへ戻って、引き分けにしましょう。",
  "repetition.tip": "それは新しい局面なので、対局が続きます。印のマスへ戻りましょう。",
  "repetition.avoid": "双方が行き来を繰り返し、印のマスへ戻ると同じ局面になります。別の手を指しましょう。",
  "repetition.lost": "それは繰り返しになり、負けです。",
  impasse: "入玉",
  "impasse.declare": (king) =>
    `敵陣に入った${king}はなかなか詰みません。敵陣にほかの駒が10枚あり、持ち駒と合わせた点数が足りていれば、勝ちを宣言できます。`,
  "impasse.try": (king) => `${king}が相手の${king}の最初のマスへ無事に着いても勝ちです。`,
  "impasse.kings-entered": (king) => `双方の${king}が敵陣に入ると引き分けです。`,
  "impasse.task": (king, isToThrone) => `${king}を${isToThrone ? "印のマス" : "色のついた敵陣"}へ進めましょう。`,
  "impasse.praise": "実戦では、次の手番で宣言のボタンが現れます。",

  promotion: "成り",
  "promotion.text": (zone, alsoLeaving) =>
    `奥の${zone}段が敵陣です。多くの駒は、敵陣に入る${alsoLeaving ? "か、敵陣から動く" : ""}と成れます。成った駒は裏返り、動きが変わります。`,
  "promotion.capturing": "多くの駒は、盤のどこでも、駒を取ったときに成ります。成った駒は裏返り、動きが変わります。",
  "choice.optional": "成らないこともできます。",
  "choice.compulsory": "成れるときは必ず成ります。",
  "choice.promoted-victim": "成り駒を取ったときは必ず成り、それ以外は選べます。",
  smallerZone: (zone) => `この小さな盤では、敵陣を${zone}段にしてあります。`,
  "promotion.task": (name) => `${name}を成らせましょう。`,
  "promotion.zone": "その手では、色のついた敵陣に届きません。",
  "promotion.capture": "その手は駒を取らないので、成れません。",
  "promotion.last": "いちばん奥の段まで進めましょう。",
  declined: "手は合っていますが、成りませんでした。「成る」を選びましょう。",
  becomes: (name) => `これからは${name}として動きます。`,
  inside: "敵陣の中での成り",
  "inside.text": "成らずに敵陣へ入った駒は、そこから駒を取ったときにまた成れます。駒を取らない手では成れません。",
  lastRank: "いちばん奥の段",
  "lastRank.text": (names) =>
    `${names.join("・")}は、いちばん奥の段では動けなくなるので、そこでは駒を取らなくても成れます。`,
  contagion: "取ると移る成り",
  "contagion.text": (names) => `${names.join("・")}を取った駒は、取られた駒の成った姿に変わります。`,

  drops: "持ち駒を打つ",
  "drops.text":
    "取った駒は持ち駒になります。駒を動かす代わりに、成っていない姿で空きマスへ打ち、自分の駒として使えます。",
  noDeadDrop: "行きどころのないマスには打てません。",
  "drops.first": "まず印の駒を取りましょう。",
  "drops.task": (name) => `${name}が盤の横の駒台に載りました。印のマスへ打ちましょう。`,
  "drops.tip": "駒台の駒を選んでから、印のマスを選びましょう。",
  fileLimit: (most) => (most === 1 ? "二歩の禁" : `一つの筋に${most}枚まで`),
  "fileLimit.text": (name, most) =>
    `成っていない自分の${name}がすでに${most}枚ある筋（縦の列）には、${name}を打てません。`,
  "fileLimit.task": (name) => `印のマスのうち、打てるところへ${name}を打ちましょう。`,
  dropMate: "打ち詰めの禁",
  "dropMate.text": (name) =>
    `${name}を打って王手はできますが、詰ますことはできません。ほかの駒を打って詰ますのはかまいません。`,
  "dropMate.task": (name) => `${name}を打たずに詰ましましょう。`,
  "dropMate.tip": (name) => `それでは詰みません。味方の駒が利いているマスへ${name}を打ってみましょう。`,
} satisfies Translation<typeof shogiLessons>;
