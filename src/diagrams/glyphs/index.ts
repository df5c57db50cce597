// Written by scripts/extract-glyphs.js.
type GlyphFile = readonly [kanji: string, load: () => Promise<{ OUTLINES: Readonly<Record<string, string>> }>];

export const GLYPH_FILES: readonly GlyphFile[] = [
  ["南無分身諸仏", () => import("./dice.js")],
  ["兵大将桂歩玉王車金銀香馬", () => import("./heian-sho.js")],
  ["と太子成行角象酔飛龍", () => import("./sho.js")],
  ["人奔横注猛虎鉄銅", () => import("./heian-dai.js")],
  ["仲凰反牛猪獅白盲竪豹駒鯢鯨鳳鷲鷹鹿麒麟", () => import("./chu.js")],
  ["右左燕雉鴈鵬鵰鶉鶴", () => import("./tori.js")],
  ["兎天延歬烏熊犬狐狼猿登眼羽萑走隠雲靏風鳥鳫鴟鶏", () => import("./wa.js")],
  ["刄副嗔四悪水火猫石雜鬼", () => import("./tenjiku.js")],
  ["仙刃前北叉古変夜夷奮山戎方旗木東槃母毒狄狗狛狸獏翅老蛇蛮西踊迅近鉤青鳩鵄鼠𠵇", () => import("./dai-dai.js")],
  ["刹剛力土在士婆性提摩教明法淮瓦羅羯臥自蝙蝠蟠醉驢", () => import("./maka.js")],
  [
    "䳇䳲中亀元刀勁吏吼地孔宝小川師弓弩強後暴曹朱林森武泰炮獣玄盤神禽羊翼芦豚軍遊鎗雀雨雷霊霖騎鰐鱗鴻鶻鷦鼈",
    () => import("./taikyoku.js"),
  ],
];
