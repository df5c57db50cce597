// A file of weights: JSON that names its rules and holds the network in base 64. A row is a byte for each lane, after
// one that multiplies them all.
import { type Network, WIDTH } from "../game/learner.js";
import { mix } from "../game/random.js";
import { fromBase64 } from "../game/webassembly.js";
import { weights as words } from "../messages/en/weights.js";
import { ZushikiError } from "../rules/errors.js";
import type { Ruleset } from "../rules/ruleset-file.js";

const FORMAT = "zushiki-weights";
const VERSION = 1;
export const WEIGHTS_MEGABYTES = 16;

export interface WeightsFile {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly ruleset: Ruleset;
  /** The command that made it. */
  readonly made: string;
  /** The learner's. */
  readonly shape: string;
  readonly checksum: number;
  readonly network: string;
}

const PACKED_ROW = WIDTH + 1;

function checksumOf(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => mix(sum + byte + 1), 0) >>> 0;
}

/** `rows` are a network's numbers before rounding. */
export function packWeights(rows: Float32Array, about: Pick<WeightsFile, "ruleset" | "made" | "shape">): WeightsFile {
  const bytes = new Uint8Array((rows.length / WIDTH) * PACKED_ROW);
  for (let row = 0; row * WIDTH < rows.length; row++) {
    const lanes = rows.subarray(row * WIDTH, (row + 1) * WIDTH);
    const unit = Math.min(255, Math.max(1, Math.ceil(Math.max(...lanes.map(Math.abs)) / 127)));
    bytes[row * PACKED_ROW] = unit;
    const rounded = lanes.map((lane) => Math.max(-127, Math.min(127, Math.round(lane / unit))));
    bytes.set(Int8Array.from(rounded), row * PACKED_ROW + 1);
  }
  const network = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { format: FORMAT, version: VERSION, ...about, checksum: checksumOf(bytes), network };
}

/** Takes a file's bytes, its text or its parsed JSON. */
export function readWeights(given: unknown): WeightsFile {
  const text = given instanceof Uint8Array ? new TextDecoder().decode(given) : given;
  const file = (typeof text === "string" ? parse(text) : text) as Partial<WeightsFile> | null;
  if (file?.format !== FORMAT) throw new ZushikiError("bad-input", words.foreign);
  const { version, ruleset, shape, network } = file;
  if (typeof version === "number" && version > VERSION)
    throw new ZushikiError("bad-input", words.newer(version, VERSION));
  if (version === VERSION && ruleset && typeof shape === "string" && typeof network === "string")
    return file as WeightsFile;
  throw new ZushikiError("bad-input", words.damaged);
}

function parse(text: string): unknown {
  if (text.length > WEIGHTS_MEGABYTES * 2 ** 20) throw new ZushikiError("limit", words.tooLarge(WEIGHTS_MEGABYTES));
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new ZushikiError("bad-input", text.includes(FORMAT) ? words.damaged : words.foreign);
  }
}

export function unpackWeights({ network, checksum }: WeightsFile, rows: number): Network {
  const isWhole = network.length === 4 * Math.ceil((rows * PACKED_ROW) / 3) && /^[A-Za-z\d+/]*={0,2}$/.test(network);
  const bytes = isWhole ? fromBase64(network) : undefined;
  if (!bytes || checksumOf(bytes) !== checksum) throw new ZushikiError("bad-input", words.damaged);
  const signed = new Int8Array(bytes.buffer);
  const numbers = new Int16Array(rows * WIDTH);
  for (let row = 0; row < rows; row++) {
    for (let lane = 0; lane < WIDTH; lane++)
      numbers[row * WIDTH + lane] = bytes[row * PACKED_ROW] * signed[row * PACKED_ROW + 1 + lane];
  }
  return numbers;
}
