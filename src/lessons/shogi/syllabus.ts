import { hasArmy } from "../../view/scene.js";
import type { Teacher } from "../lesson.js";
import { castOf } from "./cast.js";
import { dropTopics, promotionTopics } from "./changes.js";
import { lionTopics } from "./lions.js";
import { pieceTopics } from "./pieces.js";
import { powerTopics } from "./powers.js";
import { aimTopic, finishOf, royalTopics } from "./royals.js";

/** Games of an army whose pieces each have a move of their own. */
export const teachShogi: Teacher = (game, rule) => {
  if (!hasArmy(game)) return undefined;
  const cast = castOf(game);
  return {
    aim: aimTopic(cast, rule),
    pieces: pieceTopics(cast),
    rules: [powerTopics, promotionTopics, dropTopics, lionTopics, royalTopics].flatMap((topics) => topics(cast, rule)),
    finish: finishOf(cast, rule),
  };
};
