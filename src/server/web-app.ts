// Hosts the built web app.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono, type Next } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { terminalServer } from "../messages/en/terminal-server.js";

export const WEB_FOLDER = fileURLToPath(new URL("../web", import.meta.url));

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Sent with every answer. The opener and embedder policies give the browser's engine SharedArrayBuffer. */
export const SAFETY_HEADERS: Readonly<Record<string, string>> = {
  "Content-Security-Policy": POLICY,
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

export function webApp(folder: string): Hono {
  const app = new Hono();
  if (!existsSync(join(folder, "index.html"))) {
    return app.get("/", (c) => c.text(`${terminalServer.notBuilt.english}\n`, 503));
  }
  return app.get("*", setCaching, share, compress(), etag(), serveStatic({ root: folder }));
}

async function setCaching(c: Context, next: Next): Promise<void> {
  await next();
  // A file under assets/ has a hash of its content in its name.
  const lasting = c.req.path.startsWith("/assets/") && c.res.status < 400;
  c.header("Cache-Control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
  c.header("Vary", "Accept-Encoding");
}

/** Any page may load the embedded board's code. The API stays closed to other origins. */
async function share(c: Context, next: Next): Promise<void> {
  await next();
  if (c.req.path !== "/embed.js" && !c.req.path.startsWith("/assets/")) return;
  c.header("Access-Control-Allow-Origin", "*");
  c.header("Cross-Origin-Resource-Policy", "cross-origin");
}
