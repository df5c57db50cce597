// A Vite plugin that writes embed.js, the one fixed address from which another page loads the custom elements.
import { fileURLToPath } from "node:url";

const ELEMENTS = fileURLToPath(new URL("../web/embed/elements.ts", import.meta.url));

export function embedScript() {
  let elements;
  return {
    name: "embed-script",
    apply: "build",
    buildStart() {
      elements = this.emitFile({ type: "chunk", id: ELEMENTS });
    },
    generateBundle() {
      const path = JSON.stringify(`./${this.getFileName(elements)}`);
      // It runs as a module or not. A plain script from another origin must say what a path is relative to.
      const source = `import(document.currentScript ? new URL(${path}, document.currentScript.src).href : ${path});\n`;
      this.emitFile({ type: "asset", fileName: "embed.js", source });
    },
  };
}
