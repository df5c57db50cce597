import { CommanderError } from "commander";
import { ZushikiError } from "../index.js";
import { fileError } from "../node/files.js";
import { report } from "./output.js";
import { createProgram } from "./program.js";

/** Runs a command, and turns any failure into a message and an exit code. */
export async function run(args: readonly string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      // A reader that has seen enough, such as `head`, is no failure.
      if (error.code === "EPIPE") process.exit(0);
      if (stream === process.stdout) report(`error: ${fileError("write", "the output", error).message}`);
      process.exit(1);
    });
  }
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      const message = error instanceof Error ? error.message : String(error);
      report(error instanceof ZushikiError ? `error: ${message}` : `internal error: ${message}`);
      if (process.env.ZUSHIKI_DEBUG) console.error(error);
      process.exitCode = 1;
    }
  }
}
