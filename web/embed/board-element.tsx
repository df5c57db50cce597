import { computed, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { type Position, ZushikiError } from "../../src/index.js";
import { type DiagramOptions, positionSvg } from "../../src/view/index.js";
import { lineTo } from "../../src/view/inside.js";
import { language } from "../shell/settings.js";
import { readAttribute, readChoice, readNumber, wordsOf } from "./attributes.js";
import { Diagram } from "./diagram.js";
import { Embedded } from "./embedded.js";
import { readScore } from "./score.js";
import { t } from "./strings.js";

/** The positions of a game, and the one that is shown. */
export interface Place {
  readonly line: readonly Position[];
  readonly ply: number;
}

/** `<zushiki-board>`: a diagram, a game to step through, or a game against the computer. */
export class BoardElement extends Embedded {
  static override readonly observedAttributes =
    "ruleset position moves src ply flipped pieces arrows highlights opponent level side".split(" ");

  #place: Signal<Place> | undefined;

  /** Undefined until it has loaded, and while an attribute is at fault. */
  get position(): Position | undefined {
    const place = this.#place?.peek();
    return place?.line[place.ply];
  }

  /** Frameworks set a property, where there is one, in place of its attribute. */
  set position(position: Position | string | undefined) {
    this.setAttribute("position", String(position ?? ""));
  }

  /** Plays from the position shown, in place of any later moves. Throws a `ZushikiError` if the move is illegal. */
  play(move: string): Position {
    if (!this.#place) throw new ZushikiError("bad-input", t.notLoaded);
    const { line, ply } = this.#place.peek();
    const position = line[ply].play(move);
    this.#place.value = { line: [...line.slice(0, ply + 1), position], ply: ply + 1 };
    const detail = { move: position.lastMove, position };
    this.dispatchEvent(new CustomEvent("move", { detail, bubbles: true, composed: true }));
    return position;
  }

  protected async load(stop: AbortSignal): Promise<VNode> {
    this.#place = undefined;
    const { end, record } = await readScore(this, stop);
    const ply = (await readNumber(this, "ply", 0, end.ply)) ?? end.ply;
    const place = signal<Place>({ line: lineTo(end), ply });
    const position = computed(() => place.value.line[place.value.ply]);
    let content: VNode;
    if (await readChoice(this, "opponent", ["computer"])) {
      const { gameAgainstComputer } = await import("./against-computer.js");
      content = await gameAgainstComputer(this, place, position);
    } else {
      const draw = await this.#drawer(position.peek());
      const first = await draw(position.peek());
      content = <Diagram {...{ position, draw, first }} />;
      if (end.ply > 0) {
        const { steppedThrough } = await import("./steps.js");
        content = steppedThrough(this, place, content, { end, record });
      }
    }
    if (!stop.aborted) this.#place = place;
    return content;
  }

  /** Arrows and highlights belong to the position that is shown first. */
  async #drawer(first: Position): Promise<(position: Position) => Promise<string>> {
    const style = await readChoice(this, "pieces", ["kanji", "mnemonic"]);
    const look = { style, flipped: this.hasAttribute("flipped") };
    const marks: Pick<DiagramOptions, "arrows" | "highlights">[] = [];
    for (const name of ["arrows", "highlights"]) {
      await readAttribute(this, name, (text) => {
        const items = wordsOf(text).map((word) =>
          name === "arrows" && word.includes(">") ? { path: word.split(">") } : word,
        );
        marks.push({ [name]: items });
        return positionSvg(first, marks.at(-1));
      });
    }
    return (position) =>
      positionSvg(
        position,
        Object.assign({ ...look, language: language.peek() }, ...(position === first ? marks : [])),
      );
  }
}
