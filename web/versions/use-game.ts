// The game that an address holds or names, and whether it is the visitor's own version.
import { useEffect, useRef } from "preact/hooks";
import { parseRulesetText, rulesetPhrase } from "../../src/evidence/inside.js";
import { type Game, loadGame, type Ruleset, type RulesetFile } from "../../src/index.js";
import { rulesetTitle, versionTitle } from "../history/titles.js";
import type { Route } from "../shell/router.js";
import { type Loaded, useLoaded } from "../shell/use-loaded.js";
import { loadWords, say } from "../shell/words.js";
import { isSame } from "../storage/collection.js";
import { ownVersions, versionsRead } from "./store.js";
import { t } from "./strings.js";

/** After an id, stands for whatever version of it this browser holds. */
export const MINE = "~mine";
/** Characters of JSON that every browser takes in an address, once escaped. */
const LONGEST_IN_ADDRESS = 100_000;

/** The stored version that a game was found to be. It stays the visitor's while the page moves on to a newer one. */
const STORED_AS = new WeakMap<Game, RulesetFile>();

/** An id, an id with `MINE`, or a ruleset file's JSON. */
export function addressIn({ path, query }: Route): string {
  return query.get("ruleset") || (query.has("mine") ? path + MINE : path);
}

/** Still to be checked by loading it. */
export function rulesetAt(address: string): Ruleset {
  return /^\s*\{/.test(address) ? (parseRulesetText(address) as RulesetFile) : address;
}

/** What to put in a link to the visitor's version: all of it if it fits, so that the link can be passed on. */
export function ownVersion(id: string): Ruleset {
  const file = ownVersions.value.get(id);
  return file && JSON.stringify(file).length > LONGEST_IN_ADDRESS ? id + MINE : (file ?? id);
}

export function isMine(game: Game): boolean {
  const own = ownVersions.value.get(game.id);
  if (own && !STORED_AS.has(game) && isSame(own, game.ruleset)) STORED_AS.set(game, own);
  return STORED_AS.has(game);
}

/** Built-in rulesets that a later revision has replaced. */
const SUPERSEDED = new WeakSet<Game>();

export function isSuperseded(game: Game): boolean {
  return SUPERSEDED.has(game);
}

/** What to put in a link to a game. */
export function rulesetOf(game: Game): Ruleset {
  if (isMine(game)) return ownVersion(game.id);
  return typeof game.ruleset === "string" && !isSuperseded(game) ? game.id : game.ruleset;
}

export function titleOf(game: Game): string {
  if (isSuperseded(game)) return `${rulesetTitle(game.id)} ${game.ruleset}`;
  return isMine(game) ? versionTitle(game.ruleset as RulesetFile) : say(rulesetPhrase(game.ruleset));
}

/**
 * While another address loads, the game before it is returned, so that the page keeps its place and its focus. If the
 * game is the visitor's version and that changes, here or in another tab, `follow` is told where it has gone.
 */
export function useGame(address: string, follow: (ruleset: Ruleset) => void): Loaded<Game> {
  const loaded = useLoaded(() => open(address), [address, address.endsWith(MINE) && ownVersions.value]);
  const last = useRef(loaded);
  if (loaded.value || loaded.error) last.current = loaded;
  const game = loaded.value;
  const own = game && ownVersions.value.get(game.id);
  useEffect(() => {
    if (!game || !isMine(game)) return;
    const now = ownVersion(game.id);
    if (!isSame(own, STORED_AS.get(game)) || (address.endsWith(MINE) && now !== address)) follow(now);
  }, [game, own]);
  return last.current;
}

async function open(address: string): Promise<Game> {
  await versionsRead;
  const ruleset = rulesetAt(address);
  if (typeof ruleset !== "string") return openFile(ruleset);
  const game = await loadGame(address.replace(MINE, ""));
  if (!address.endsWith(MINE)) {
    if (game !== (await loadGame(game.id))) SUPERSEDED.add(game);
    return game;
  }
  const own = ownVersions.peek().get(game.id);
  if (own) return openFile(own);
  await loadWords(rulesetPhrase(game.id));
  throw new Error(t.notHere(rulesetTitle(game.id)));
}

async function openFile(file: RulesetFile): Promise<Game> {
  const game = await loadGame(file);
  if (isSame(file, ownVersions.peek().get(game.id))) STORED_AS.set(game, file);
  return game;
}
