// The programs that Zushiki is measured against, and how to start them and Zushiki.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createPlayer } from "../../dist/protocols/match/index.js";

// `base` is the limit under which a peer uses about 50 ms. `maxPlies` keeps within the game record that it can hold.
export const HACHU = {
  program: "hachu",
  protocol: "xboard",
  options: { "Allow repeats": "1" },
  base: 100,
  maxPlies: 1900,
};
export const SJAAK = {
  program: "sjaakii",
  protocol: "xboard",
  options: { "Claim repetitions": "0" },
  base: 500,
  maxPlies: 1900,
};
export const CRAZYWA = { program: "crazywa", protocol: "xboard", base: 90, maxPlies: 450 };
export const FAIRY = { program: "fairy-stockfish", protocol: "usi", movetime: true, base: 60, maxPlies: 512 };
/** At this depth it takes about 275 ms a move. It reads no byoyomi under a second. */
export const GPS = {
  program: "gpsusi",
  flags: ["-N", "1", "--memory-use-percent", "10"],
  protocol: "usi",
  options: { BookDepth: "0", LimitDepth: "4" },
  base: 1000,
  maxPlies: 512,
};

const SETTINGS = { hash: 64, patience: 30_000 };
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function ourPlayer(ruleset, { checkout = ROOT, resign = 0, weights } = {}) {
  const command = [process.execPath, join(checkout, "dist/bin/main.js"), "engine", ruleset];
  if (weights) command.push("--weights", weights);
  return createPlayer({ ...SETTINGS, protocol: "usi", command, movetime: true, options: { ResignValue: `${resign}` } });
}

/** Undefined if the program is not installed. */
export function peerPlayer(peer) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  const path = folders.map((folder) => join(folder, peer.program)).find(existsSync);
  return path && createPlayer({ ...SETTINGS, ...peer, command: [path, ...(peer.flags ?? [])] });
}
