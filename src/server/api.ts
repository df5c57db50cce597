// The HTTP routes, as docs/server.md describes them.
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono, type Next } from "hono";
import { server } from "../messages/en/server.js";
import { OFFER_KINDS, type OfferKind } from "../play/sitting.js";
import { recordToJson } from "../records/json.js";
import { VERSION } from "../rules/version.js";
import type { Club } from "./club.js";
import type { Request } from "./draft.js";
import { feedOf } from "./feed.js";
import type { Gate } from "./gate.js";
import { amend } from "./hosted-game.js";
import {
  type About,
  type FrontPage,
  type GameUpdate,
  type ListedGame,
  MOST_SUMMARIES,
  type OwnSeat,
  recordOfGame,
  type ServerInfo,
} from "./protocol.js";
import { isOwn } from "./referees.js";
import { Refusal, refusalFor } from "./refusal.js";
import { CLAIM, checkLength, MESSAGE, MOVE, NEW_GAME, parseBody, parseCount, readBody, SEAT } from "./requests.js";
import { arrive, claimSeat } from "./seating.js";
import { digest, feedKey, newToken } from "./secrets.js";

interface Env {
  Bindings: HttpBindings;
  /** `player` is the one whose token came with the request, or -1. */
  Variables: { address: string; token: string | undefined; player: number; body: string };
}

const OFFER = `/games/:id/offers/:kind{(?:${OFFER_KINDS.join("|")})}`;

export function api(
  club: Club,
  gate: Gate,
  log: (line: string) => void,
  frontPage: ServerInfo["frontPage"],
): Hono<Env> {
  const { limits } = gate;
  const about = { name: "zushiki", version: VERSION, limits, frontPage };
  const idOf = (c: Context<Env>): string => c.req.param("id") as string;
  const ownSeat = (id: string, player: number): OwnSeat => ({ player, feed: feedKey(club.get(id).seats[player]) });

  async function admit(c: Context<Env>, next: Next): Promise<void> {
    const { incoming } = c.env;
    const address = gate.addressOf(incoming);
    const [, , resource, id] = c.req.path.split("/");
    const token = /^Bearer +(\S+)$/i.exec(incoming.headers.authorization ?? "")?.[1];
    const player = token && id ? (club.find(id)?.seats.indexOf(digest(token)) ?? -1) : -1;
    const rate = player === -1 ? gate.unseated : gate.seated;
    c.header("Cache-Control", "no-store");
    rate.take(address);
    c.set("address", address);
    c.set("token", token);
    c.set("player", player);
    const limit = resource === "games" && id === undefined ? limits.newGameBytes : limits.requestBytes;
    checkLength(incoming, limit);
    if (c.req.method === "POST") {
      if (incoming.headers["sec-fetch-site"] === "cross-site") throw new Refusal("cross-site", server.crossSite);
      c.set("body", await readBody(incoming, limit));
    }
    await next();
    if (c.error) rate.adjust(address, 1 - limits.refusalCost);
  }

  function seatOf(c: Context<Env>): number {
    club.get(idOf(c));
    if (c.var.player !== -1) return c.var.player;
    if (c.req.header("Authorization")) throw new Refusal("wrong-token", server.wrongToken);
    throw new Refusal("no-token", server.noToken);
  }

  function act(c: Context<Env>, request: Request & { player: number }): Promise<GameUpdate> {
    return club.act(idOf(c), request, c.var.address);
  }

  const onOffer = (kind: "offer" | "accept" | "decline") => async (c: Context<Env>) =>
    c.json(await act(c, { kind, player: seatOf(c), offer: c.req.param("kind") as OfferKind }));

  function say(id: string, player: number, text: string): Promise<GameUpdate> {
    if (text === "") throw new Refusal("bad-request", server.emptyMessage);
    gate.messages.take(`${id}/${player}`);
    return club.change(id, (game, now) => {
      if (club.store.countMessages(id, player) >= limits.messagesBySeat) {
        throw new Refusal("too-many", server.tooManyMessages(limits.messagesBySeat));
      }
      const number = game.standing.messages;
      const message = { number, player, text, sent: new Date().toISOString() };
      return { ...amend(arrive(game, player, now), { messages: number + 1 }), message };
    });
  }

  function listed(list: keyof FrontPage, skipped: number): ListedGame[] {
    const games = club.store.listed(list, skipped).map((id) => club.get(id));
    return games.map((game) => ({ ...club.summary(game), about: game.options.listed as About }));
  }

  return new Hono<Env>()
    .use(admit)
    .get("/", (c) => c.json(about))
    .get("/front-page", (c) => {
      if (!frontPage) throw new Refusal("not-found", server.noFrontPage);
      const skipped = parseCount("from", c.req.query("from"));
      const lists = ["invitations", "playing", "finished"] as const;
      return c.json(Object.fromEntries(lists.map((list) => [list, listed(list, skipped)])));
    })
    .post("/games", async (c) => {
      const { address, body } = c.var;
      gate.newGames.take(address);
      // The size is paid for first, since a large body takes time even to read.
      gate.ownRulesets.take(address, Math.floor(body.length / 16_384));
      const request = parseBody(NEW_GAME, body);
      if (isOwn(request.ruleset, request.set)) gate.ownRulesets.take(address);
      return c.json(await club.create(request, address));
    })
    .get("/games", (c) => {
      const ids = c.req.query("ids")?.split(",");
      if (!ids || ids.length > MOST_SUMMARIES) throw new Refusal("bad-request", server.nameGames(MOST_SUMMARIES));
      return c.json(ids.flatMap((id) => club.find(id) ?? []).map((game) => club.summary(game)));
    })
    .get("/games/:id", (c) => {
      const state = club.state(idOf(c));
      return c.json(c.var.player === -1 ? state : { ...state, ...ownSeat(idOf(c), c.var.player) });
    })
    .get("/games/:id/record", (c) =>
      c.json(recordToJson(recordOfGame(club.state(idOf(c)), club.store.moves(idOf(c), "spent")))),
    )
    .get("/games/:id/feed/:key", (c) => {
      const xml = feedOf(club, idOf(c), c.req.param("key"), c.req.query("lang") === "ja" ? "ja" : "en");
      return c.body(xml, 200, { "Content-Type": "application/atom+xml; charset=utf-8" });
    })
    .get("/games/:id/messages", (c) => {
      seatOf(c);
      return c.json(club.store.messages(idOf(c), parseCount("from", c.req.query("from"))));
    })
    .post("/games/:id/messages", async (c) =>
      c.json(await say(idOf(c), seatOf(c), parseBody(MESSAGE, c.var.body).text)),
    )
    .post("/games/:id/claim", async (c) => {
      const id = idOf(c);
      const { token = newToken(), ...claim } = parseBody(CLAIM, c.var.body);
      const update = await club.change(id, (game) => claimSeat(game, c.var.token, { ...claim, token }));
      return c.json({ ...update, ...ownSeat(id, club.get(id).seats.indexOf(digest(token))), token });
    })
    .post("/games/:id/seat", async (c) => {
      const [player, { name }] = [seatOf(c), parseBody(SEAT, c.var.body)];
      const update = await club.change(idOf(c), (game, now) => amend(arrive(game, player, now, name)));
      return c.json({ ...update, ...ownSeat(idOf(c), player) });
    })
    .post("/games/:id/moves", async (c) => {
      const update = await act(c, { kind: "move", player: seatOf(c), ...parseBody(MOVE, c.var.body) });
      // However fast a bot plays, it may look at the game between moves.
      if (update.moves.length > 0) gate.unseated.adjust(c.var.address, 2);
      return c.json(update);
    })
    .post("/games/:id/resign", async (c) => c.json(await act(c, { kind: "resign", player: seatOf(c) })))
    .post("/games/:id/declare", async (c) => c.json(await act(c, { kind: "declare", player: seatOf(c) })))
    .post(OFFER, onOffer("offer"))
    .post(`${OFFER}/accept`, onOffer("accept"))
    .post(`${OFFER}/decline`, onOffer("decline"))
    .all("*", (c) => {
      throw new Refusal("not-found", server.noSuchRoute(c.req.method));
    })
    .onError((error, c) => {
      const { status, problem } = refusalFor(error, log);
      if (status === 401) c.header("WWW-Authenticate", "Bearer");
      if (status === 429) c.header("Retry-After", "1");
      return c.json(problem, status);
    });
}
