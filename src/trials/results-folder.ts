// Where a match or a study keeps its games, so that it can be stopped at any moment and resumed.

import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { terminalStudies as words } from "../messages/en/terminal-studies.js";
import { fileError, writeAtomically } from "../node/files.js";
import { quote, ZushikiError } from "../rules/errors.js";
import { lockFolder } from "./folder-lock.js";

export interface FolderFormat<Result> {
  readonly kind: "match" | "study" | "training";
  readonly version: number;
  readonly result: v.GenericSchema<unknown, Result>;
  /** The files beside the manifest, the journal and the records that it will write. */
  readonly reports: readonly string[];
  /** Where games are many and the journal holds their moves, they have no records, and `file` is only a name. */
  readonly isJournalOnly?: boolean;
}

/** Every result names its record's file, within the folder. */
interface Filed {
  readonly file: string;
}

type Fields = Readonly<Record<string, unknown>>;

const fields = v.record(v.string(), v.unknown());

const JOURNAL = "games.jsonl";
const RECORDS = "games";

/**
 * A manifest of the settings, a record for each game, and a journal with a line for each. A game counts once its line
 * is whole, and its record is written first.
 */
export class ResultsFolder<Result extends Filed> {
  readonly path: string;
  /** By file. */
  readonly results = new Map<string, Result>();

  /** The versions of what played its games. Its results stay readable under any others. */
  readonly playedBy: Fields;

  readonly #unlock: (() => void) | undefined;

  /** Holds the folder until `close`. Refuses one that is held, or was made with other settings. */
  constructor(path: string, format: FolderFormat<Result>, settings: object, playedBy: Fields = {}) {
    this.path = path;
    try {
      this.playedBy = this.#claim(format, JSON.parse(JSON.stringify(settings)), playedBy);
      this.#unlock = lockFolder(path);
      if (!this.#unlock) {
        throw new ZushikiError("bad-input", words.folderInUse(path, format.kind));
      }
      this.#removeDrafts();
      this.#readJournal(format);
    } catch (error) {
      this.close();
      throw error instanceof ZushikiError ? error : fileError("use the folder", path, error);
    }
  }

  /** `games/PREFIX0007.json` for the seventh game. */
  static fileOf(index: number, prefix = ""): string {
    return `${RECORDS}/${prefix}${String(index + 1).padStart(4, "0")}.json`;
  }

  add(result: Result, record?: string): void {
    const file = join(this.path, result.file);
    try {
      if (record !== undefined) {
        mkdirSync(dirname(file), { recursive: true });
        writeAtomically(file, `${record}\n`);
      }
      appendFileSync(join(this.path, JOURNAL), `${JSON.stringify(result)}\n`);
    } catch (error) {
      throw error instanceof ZushikiError ? error : fileError("write to", this.path, error);
    }
    this.results.set(result.file, result);
  }

  write(name: string, content: string): void {
    writeAtomically(join(this.path, name), content);
  }

  close(): void {
    this.#unlock?.();
  }

  #claim({ kind, version, reports }: FolderFormat<Result>, settings: Fields, playedBy: Fields): Fields {
    const name = `${kind}.json`;
    const format = `zushiki-${kind}`;
    mkdirSync(this.path, { recursive: true });
    if (!existsSync(join(this.path, name))) {
      const inTheWay = [JOURNAL, RECORDS, ...reports].find((own) => existsSync(join(this.path, own)));
      if (inTheWay) throw new ZushikiError("bad-input", words.folderForeign(this.path, kind, inTheWay));
      this.write(name, `${JSON.stringify({ format, version, settings, playedBy }, null, 2)}\n`);
      return playedBy;
    }
    const stored = parseJson(readFileSync(join(this.path, name), "utf8"));
    if (v.is(v.object({ format: v.literal(format), version: v.number() }), stored) && stored.version > version) {
      throw new ZushikiError("bad-input", words.folderNewer(this.path, stored.version, version));
    }
    if (!v.is(v.object({ format: v.literal(format), settings: fields, playedBy: fields }), stored)) {
      throw new ZushikiError("bad-input", words.folderDamaged(this.path, name));
    }
    for (const key of Object.keys({ ...settings, ...stored.settings })) {
      const [there, here] = [stored.settings[key] ?? null, settings[key] ?? null];
      if (JSON.stringify(there) === JSON.stringify(here)) continue;
      const change = quote(there) === quote(here) ? "differs" : `is ${quote(there)} there and ${quote(here)} here`;
      throw new ZushikiError("bad-input", words.folderDiffers(this.path, kind, quote(key), change));
    }
    return stored.playedBy;
  }

  /** Drafts are what a killed run was in the middle of writing. */
  #removeDrafts(): void {
    const records = join(this.path, RECORDS);
    const names = existsSync(records) ? readdirSync(records, { recursive: true, encoding: "utf8" }) : [];
    for (const name of names) if (/\.json\.\d+(\.tmp)?$/.test(name)) rmSync(join(records, name), { force: true });
  }

  /** A game whose line is damaged or whose record is gone is played again. */
  #readJournal(format: FolderFormat<Result>): void {
    const journal = join(this.path, JOURNAL);
    if (!existsSync(journal)) return;
    const bytes = readFileSync(journal);
    const whole = bytes.lastIndexOf("\n") + 1;
    if (whole < bytes.length) truncateSync(journal, whole);
    for (const line of bytes.toString("utf8", 0, whole).split("\n")) {
      const read = v.safeParse(format.result, parseJson(line));
      if (read.success && (format.isJournalOnly || existsSync(join(this.path, read.output.file))))
        this.results.set(read.output.file, read.output);
    }
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
