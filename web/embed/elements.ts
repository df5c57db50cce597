// What embed.js loads.
import { BoardElement } from "./board-element.js";
import { PieceElement } from "./piece-element.js";

// A blog's front page may hold the script once for each post.
for (const [name, element] of Object.entries({ "zushiki-board": BoardElement, "zushiki-piece": PieceElement }))
  if (!customElements.get(name)) customElements.define(name, element);
