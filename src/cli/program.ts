import { Command } from "commander";
import { VERSION } from "../rules/version.js";
import { addEngineCommands } from "./commands/engines.js";
import { addEvidenceCommand } from "./commands/evidence.js";
import { addMateCommand } from "./commands/mate.js";
import { addPlayCommands } from "./commands/play.js";
import { addPositionCommands } from "./commands/positions.js";
import { addRecordCommands } from "./commands/records.js";
import { addRulebookCommands } from "./commands/rulebooks.js";
import { addServerCommands } from "./commands/serve.js";
import { addSolveCommand } from "./commands/solve.js";
import { addStudyCommands } from "./commands/studies.js";
import { report } from "./output.js";

/** Commands are declared up front, but each imports its work only when run, so that the quick ones start quickly. */
export function createProgram(): Command {
  const program = new Command("zushiki")
    .description("Play and study Japan's historical board games.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (message) => report(message.trimEnd()) })
    .showHelpAfterError("Add --help for usage.");
  addPositionCommands(program);
  addPlayCommands(program);
  addRecordCommands(program);
  addEvidenceCommand(program);
  addServerCommands(program);
  addRulebookCommands(program);
  addEngineCommands(program);
  addMateCommand(program);
  addSolveCommand(program);
  addStudyCommands(program);
  return program;
}
