import type { VNode } from "preact";
import { Embedded } from "./embedded.js";

/** `<zushiki-piece>`: a piece with its move and its name, or with `inline` the piece alone, to stand in a sentence. */
export class PieceElement extends Embedded {
  static override readonly observedAttributes = "ruleset piece side pieces inline".split(" ");

  protected async load(signal: AbortSignal): Promise<VNode> {
    return (await import("./piece-figure.js")).pieceFigure(this, signal);
  }
}
