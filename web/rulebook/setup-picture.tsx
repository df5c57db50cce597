import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { rulebookWords } from "../../src/evidence/inside.js";
import type { Game } from "../../src/index.js";
import { positionSvg } from "../../src/view/index.js";
import { Markup } from "../history/markup.js";
import { language, pieceSet } from "../shell/settings.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import "./setup-picture.css";

/** A game's starting position. The one before stays until the next is drawn, so that the page does not jump. */
export function SetupPicture({ game }: { game: Game }): VNode {
  const options = { style: pieceSet.value, language: language.value, notice: false, title: say(rulebookWords.setup) };
  const last = useRef("");
  last.current =
    useLoaded(() => positionSvg(game.start(), options), [game, ...Object.values(options)]).value ?? last.current;
  return <Markup class="setup" html={last.current} />;
}
