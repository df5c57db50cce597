import { fileURLToPath } from "node:url";
import { defineConfig, normalizePath } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { embedScript } from "../scripts/embed-script.js";
import { engineWorker } from "../scripts/engine-worker.js";
import { findings } from "../scripts/findings.js";
import { galleryPictures } from "../scripts/gallery-pictures.js";

const LIBRARY = normalizePath(fileURLToPath(new URL("../src/", import.meta.url)));

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Relative addresses let the app run from any folder of any host.
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    target: "es2023",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    // The library's modules only define things, so a page gets from an entry point no more than it uses.
    rolldownOptions: { treeshake: { moduleSideEffects: (id) => !id.startsWith(LIBRARY) } },
    license: { fileName: "licenses.md" },
  },
  plugins: [
    engineWorker(),
    embedScript(),
    galleryPictures(),
    findings(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Zushiki 図式",
        short_name: "Zushiki",
        description: "Play and study Japan's historical board games",
        theme_color: "#f6f1e6",
        background_color: "#f6f1e6",
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
      },
      workbox: {
        globPatterns: ["**/*.{js,css,html,svg,json}"],
        // Weights are large, so each is kept only once its game's engine has asked for it.
        globIgnores: ["**/*.weights-*.js"],
        runtimeCaching: [
          {
            urlPattern: /\.weights-[^/]*\.js$/,
            handler: "CacheFirst",
            options: { cacheName: "weights", expiration: { maxEntries: 8 } },
          },
        ],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes are in the hash, so any other address belongs to the host.
        navigateFallback: null,
      },
    }),
  ],
});
