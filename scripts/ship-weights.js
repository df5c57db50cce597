// Makes a file that `zushiki train` wrote part of the package, as a module that any bundler can split off and load.
//   node scripts/ship-weights.js FILE      then list it in src/catalogue/weights/index.ts, and raise ENGINE_VERSION
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readWeights } from "../dist/engine/weights-file.js";
import { writeAtomically } from "../dist/node/files.js";

const file = readWeights(readFileSync(process.argv[2]));
if (typeof file.ruleset !== "string") throw new Error("Only the weights of a built-in ruleset can be shipped.");
const name = file.ruleset.split("@")[0].replace("/", "-");
const path = fileURLToPath(new URL(`../src/catalogue/weights/${name}.weights.ts`, import.meta.url));
writeAtomically(
  path,
  `// Written by scripts/ship-weights.js.\nexport default ${JSON.stringify(file, null, 2)} as object;\n`,
);
