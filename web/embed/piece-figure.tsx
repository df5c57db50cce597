import type { VNode } from "preact";
import { findKind, movementSvg, pieceSvg } from "../../src/view/index.js";
import { movementOf, piecePhrase } from "../../src/view/inside.js";
import { capitalised, inLanguage } from "../shell/language.js";
import { language } from "../shell/settings.js";
import { say } from "../shell/words.js";
import { BadAttribute, readAttribute, readChoice, readGame } from "./attributes.js";
import { Picture } from "./diagram.js";
import { t } from "./strings.js";

export async function pieceFigure(element: Element, signal: AbortSignal): Promise<VNode> {
  const game = await readGame(element, signal);
  if (!game) throw new BadAttribute("ruleset", new Error(t.noRuleset));
  const kind = await readAttribute(element, "piece", (name) => findKind(game, name));
  if (!kind) throw new BadAttribute("piece", new Error(t.noPiece));
  const names = game.players.map((name) => name.toLowerCase());
  const owner = names.indexOf((await readChoice(element, "side", names)) ?? names[0]);
  const style = await readChoice(element, "pieces", ["kanji", "mnemonic"]);
  const options = { owner, turned: owner === 1 && kind.shape === "wedge", style, language: language.peek() };
  if (element.hasAttribute("inline")) return <Picture svg={await pieceSvg(game, kind.code, options)} />;
  const hasMove = movementOf(game, kind.code) !== undefined;
  const svg = await (hasMove ? movementSvg : pieceSvg)(game, kind.code, options);
  return (
    <figure class={hasMove ? "piece" : "piece alone"}>
      <Picture svg={svg} />
      <figcaption>
        <strong>{capitalised(say(piecePhrase(kind)))}</strong>{" "}
        <span class="soft">{inLanguage(kind.kanji, kind.kanji && kind.romaji)}</span>
      </figcaption>
    </figure>
  );
}
