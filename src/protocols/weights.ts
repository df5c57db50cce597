// Weights as a command line or a host names them: by the path of a file, or as "none".
import { statSync } from "node:fs";
import { networkFor } from "../engine/weights.js";
import { readWeights, WEIGHTS_MEGABYTES, type WeightsFile } from "../engine/weights-file.js";
import type { Game } from "../game/game.js";
import { loading } from "../messages/en/loading.js";
import { terminalStudies as words } from "../messages/en/terminal-studies.js";
import { readLimited } from "../node/files.js";
import { decodeText } from "../rules/encoding.js";
import { ZushikiError } from "../rules/errors.js";

/** As `EngineOptions` takes them. A file that does not fit the game is refused by its name. */
export async function openWeights(path: string | undefined, game: Game): Promise<WeightsFile | false | undefined> {
  if (path === undefined || path === "none") return path && false;
  const { text } = await decodeText(readLimited(path, WEIGHTS_MEGABYTES, "a file of weights"));
  try {
    const file = readWeights(text);
    await networkFor(game, file);
    return file;
  } catch (error) {
    if (!(error instanceof ZushikiError)) throw error;
    throw new ZushikiError(error.code, loading.inFile(path, error.phrase));
  }
}

/** A training may write over this game's weights, or an empty file, and nothing else. */
export async function checkReplaceable(path: string, game: Game): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return;
  await openWeights(`./${path}`.replace(/^\.\/(?=\/)/, ""), game).catch((error) => {
    throw error instanceof ZushikiError ? new ZushikiError("bad-input", words.notReplaced(error.phrase)) : error;
  });
}
