// Compiles kernels/*.ts to WebAssembly, and writes each as a module of text, which any bundler can carry.
// `npm run kernels` writes them; a test holds that they match their sources.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** A kernel's own constants would lie in the rows, so the kernels keep none in memory. */
const FLAGS = "-O3 --runtime stub --enable simd --importMemory --noAssert --use abort= --outFile out.wasm".split(" ");

export const KERNELS = {
  "kernels/evaluate.ts": "src/families/shogi/learned/kernel.ts",
  "kernels/fit.ts": "src/learn/kernel.ts",
};

export async function moduleOf(source) {
  let bytes;
  const writeFile = (_, written) => {
    bytes = Buffer.from(written);
  };
  const { error, stderr } = await asc.main([source, "--baseDir", ROOT, ...FLAGS], { writeFile });
  if (error) throw new Error(String(stderr));
  const head = `// Compiled from ${source} by \`npm run kernels\`.`;
  return `${head}\nexport const KERNEL: string =\n  "${bytes.toString("base64")}";\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [source, target] of Object.entries(KERNELS)) writeFileSync(ROOT + target, await moduleOf(source));
}
