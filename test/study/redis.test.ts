import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { Queue } from "bullmq";
import { describe, expect, test } from "vitest";
import { QUEUE } from "../../dist/study/redis/connection.js";
import { TRAINING } from "../learn/support.js";
import { zushiki } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { contentsOf, journalOf, launch, scratch, start, until } from "./support.js";

const program = findProgram(["redis-server"], "the tests of studies through Redis");
const STUDY = ["study", "hasami", "ban-sugoroku", "--games", "10", "--nodes", "200", "--max-plies", "80"];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Without persistence, so that a restart forgets every job. */
async function startRedis(port: number, ...more: string[]) {
  const redis = launch(program, ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--dir", scratch, ...more]);
  await until(() => redis.output.stdout.includes("Ready to accept connections"));
  return redis;
}

async function withQueue<T>(port: number, use: (queue: Queue) => Promise<T>) {
  const queue = new Queue(QUEUE, { connection: { host: "127.0.0.1", port } });
  return use(queue).finally(() => queue.close());
}

test("an unreachable Redis is a clear error that shows no password", async () => {
  const port = await freePort();
  const url = `redis://:secret@127.0.0.1:${port}`;
  for (const command of [[...STUDY, "--out", join(scratch, "unreached")], ["worker"]]) {
    const { status, stderr } = zushiki([...command, "--redis", url]);
    expect([status, stderr]).toEqual([
      1,
      `error: Cannot reach Redis at 127.0.0.1:${port}: the connection was refused.\n`,
    ]);
  }
}, 100_000);

test("a password with a bare % gets advice", () => {
  const { status, stderr } = zushiki(["worker", "--redis", "redis://:100%@127.0.0.1:1"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('"%" is written "%25"')]);
});

test("TLS names the server", async () => {
  const names = [];
  const server = createTlsServer({ SNICallback: (name, done) => done(names.push(name) && new Error("enough")) });
  await once(server.listen(0, "localhost"), "listening");
  expect(await start("worker", "--redis", `rediss://localhost:${server.address().port}`).exit).toBe(1);
  server.close();
  expect(names[0]).toBe("localhost");
});

describe.skipIf(!program)("through Redis", () => {
  test("a worker plays without the dangerous commands, and says so if it is denied those that it needs", async () => {
    const port = await freePort();
    const denials = { careful: "-@dangerous", scriptless: "-@scripting", unblocking: "-@blocking" };
    const users = Object.entries(denials).flatMap(([name, denied]) => [
      "--user",
      name,
      "on",
      ">pw",
      "~*",
      "&*",
      "+@all",
      denied,
    ]);
    await startRedis(port, ...users);
    const as = (name) => ["--redis", `redis://${name}:pw@127.0.0.1:${port}`];
    for (const name of ["scriptless", "unblocking"]) {
      const worker = start("worker", ...as(name), "--workers", "1");
      expect([await worker.exit, worker.output.stderr]).toEqual([1, expect.stringMatching(/error: .*refuses.*NOPERM/)]);
    }
    const worker = start("worker", ...as("careful"), "--workers", "1");
    const study = start(
      "study",
      "san-noku-narabe",
      "--games",
      "2",
      "--nodes",
      "50",
      ...as("careful"),
      "--out",
      join(scratch, "careful"),
    );
    expect(await study.exit).toBe(0);
    expect(await worker.kill("SIGTERM")).toBe(0);
  });

  test("a training equals the local one, and its weights reach the worker", async () => {
    const [local, remote] = ["local.weights", "remote.weights"].map((name) => join(scratch, name));
    const training = [...TRAINING, "--games", "8", "--weights", "test/data/weights-1/little.weights"];
    const port = await freePort();
    await startRedis(port);
    const redis = ["--redis", `redis://127.0.0.1:${port}`];
    const worker = start("worker", ...redis, "--workers", "1");
    expect(await start(...training, "--workers", "1", "--out", local).exit).toBe(0);
    expect(await start(...training, ...redis, "--out", remote).exit).toBe(0);
    expect(contentsOf(`${remote}.training`)).toEqual(contentsOf(`${local}.training`));
    await worker.kill("SIGTERM");
  });

  test("a study equals the local one, though a worker is killed mid-game and Redis restarts", async () => {
    const [local, remote] = ["local", "remote"].map((name) => join(scratch, name));
    expect(await start(...STUDY, "--workers", "1", "--out", local).exit).toBe(0);
    const port = await freePort();
    const url = `redis://127.0.0.1:${port}`;
    const redis = await startRedis(port);
    const study = start(...STUDY, "--redis", url, "--out", remote);

    const doomed = start("worker", "--redis", url, "--workers", "1");
    const [orphan] = await withQueue(port, async (queue) => {
      await until(() => queue.getActiveCount());
      await doomed.kill();
      return queue.getRanges(["active"], 0, -1);
    });
    expect(orphan).toBeDefined();

    // Everything but the orphan is held back, so that games are left for after the restart.
    await withQueue(port, async (queue) => {
      for (const { name, data, id } of await queue.getWaiting()) {
        await until(async () => {
          await queue.remove(id);
          await queue.add(name, data, { jobId: id, delay: 1e9 });
          return (await queue.getJobState(id)) === "delayed";
        });
      }
    });
    const worker = start("worker", "--redis", url, "--workers", "1");
    await withQueue(port, (queue) => until(async () => (await queue.getJobState(orphan)) === "unknown"));

    await redis.kill();
    await until(() => study.output.stderr.includes("Lost Redis"));
    expect(journalOf(remote).length).toBeLessThan(20);
    await startRedis(port);
    expect(await study.exit).toBe(0);
    expect(contentsOf(remote)).toEqual(contentsOf(local));

    await withQueue(port, async (queue) => {
      await queue.add("game", { study: 1, engine: -1 }, { jobId: "stale" });
      await until(async () => (await queue.getJobState("stale")) === "delayed");
    });
    await until(() => worker.output.stderr.includes("Refused a job. The job needs engine version -1"));
    expect(await worker.kill("SIGTERM")).toBe(0);
  }, 300_000);
});
