import type { Readable } from "node:stream";
import type { Game } from "../../game/game.js";
import { VERSION } from "../../rules/version.js";
import { checkDuel } from "../duel.js";
import { oneLine, splitCommand } from "../lines.js";
import { Inbox } from "./inbox.js";
import type { Protocol, Session } from "./session.js";
import { Thinker } from "./thinker.js";
import { UsiEngine } from "./usi.js";
import { XboardEngine } from "./xboard.js";

/** Answers a host until `quit` or the end of input. It speaks USI unless the host opens with `xboard`. */
export async function serveEngine(
  game: Game,
  ruleset: string,
  input: Readable,
  write: (text: string) => void,
  weights?: string,
): Promise<void> {
  const session: Session = {
    game: checkDuel(game),
    ruleset,
    name: `Zushiki ${VERSION}`,
    inbox: new Inbox(input),
    thinker: new Thinker(),
    say: (line) => write(`${oneLine(line)}\n`),
  };
  if (weights !== undefined) {
    session.thinker.weights = weights;
    await session.thinker.prepare(game);
  }
  let protocol: Protocol = new UsiEngine(session);
  for (let line = await session.inbox.next(); line !== Inbox.END; line = await session.inbox.next()) {
    const [command, rest] = splitCommand(line);
    if (command === "quit") break;
    if (command === "usi" && !(protocol instanceof UsiEngine)) protocol = new UsiEngine(session);
    if (/^(xboard|protover)$/.test(command) && protocol instanceof UsiEngine) protocol = new XboardEngine(session);
    try {
      await protocol.handle(command, rest);
      if (session.inbox.isEmpty) await protocol.idle();
    } catch (error) {
      protocol.complain(line.slice(0, 100), error instanceof Error ? error.message : String(error));
    }
  }
  await session.thinker.close();
  input.destroy();
}
