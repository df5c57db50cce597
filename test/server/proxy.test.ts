import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../support/programs.js";
import { browserTest, plies, typeMove, useBrowser } from "../web/browser.js";
import { linkIn, press, sees } from "./pages.js";
import { clientOf, eventually, host, scratch } from "./support.js";

const nginx = findProgram(["nginx"], "the game through a proxy");
const { open } = useBrowser();

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Puts nginx before a server, with the manual's own `location`, and returns the address under its path. */
async function proxy(server) {
  const manual = readFileSync(new URL("../../docs/hosts.md", import.meta.url), "utf8");
  const location = /```nginx\n([^`]+)```/.exec(manual)[1].replace("127.0.0.1:8080", new URL(server.url).host);
  const [folder, port] = [scratch(), await freePort()];
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const site = `server { listen 127.0.0.1:${port}; ${location} }`;
  const settings = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths.join(" ")} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), settings);
  const child = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "ignore" });
  const exited = once(child, "close");
  onTestFinished(async () => void (child.kill("SIGKILL") && (await exited)));
  const url = `http://127.0.0.1:${port}/zushiki/`;
  await eventually(async () => expect((await clientOf(url).call("GET", "")).body.name).toBe("zushiki"));
  return url;
}

(nginx ? browserTest : test.skip)(
  "a game is played through nginx, under a path, as the manual sets it up",
  async () => {
    const url = await proxy(await host({ trustProxy: true }));
    const black = await open(`${url}#/invite/shogi?position=4k4/9/9/5P3/9/9/9/9/4K4 b 2G 1`);
    const frames = [];
    black.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(JSON.parse(payload))));
    await press(black, "Create the game");
    const [invitation, feed] = [await linkIn(black, "Your friend's link"), await linkIn(black, "Your feed")];
    expect([invitation, feed].map((link) => link.startsWith(url))).toEqual([true, true]);
    const white = await open(invitation);
    await press(white, "Accept");
    await black.getByRole("dialog").waitFor({ state: "detached" });
    for (const [ply, move] of ["4d4c", "5a4a", "G*4b"].entries()) {
      await typeMove([black, white][ply % 2], move);
      await Promise.all([black, white].map((page) => plies(page, ply + 1)));
    }
    await sees(white, "Black wins: checkmate");
    expect(frames.flatMap(({ moves = [] }) => moves)).toEqual(["4d4c", "5a4a", "G*4b"]);

    const xml = await (await fetch(feed)).text();
    expect(xml).toContain("You won (checkmate)");
    expect(new URL(/href="([^"]+)"/.exec(xml)[1], feed).href).toBe(black.url());
    const large = await clientOf(url).call("POST", "/games", '{"ruleset":"chu"}'.padEnd(2 ** 21));
    expect(large.status).toBe(200);
  },
);
