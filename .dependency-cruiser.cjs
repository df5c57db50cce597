// Each folder of src/ with the folders that it may import. `cli` may import any.
const core = ["messages", "rules", "game"];
const layers = {
  messages: [],
  rules: ["messages"],
  game: ["messages", "rules"],
  movement: ["messages", "rules"],
  families: [...core, "movement"],
  catalogue: [...core, "movement", "families"],
  view: [...core, "movement", "catalogue", "diagrams"],
  board: core,
  play: [...core, "view"],
  search: core,
  mate: core,
  solve: [...core, "view"],
  diagrams: [...core, "movement", "view"],
  lessons: [...core, "movement", "view", "diagrams"],
  records: [...core, "view", "play", "catalogue", "diagrams"],
  rulebook: [...core, "movement", "view", "catalogue", "diagrams"],
  evidence: [...core, "catalogue", "rulebook"],
  engine: [...core, "view", "catalogue", "search", "mate"],
  node: [...core, "catalogue", "records"],
  trials: [...core, "node"],
  protocols: [...core, "movement", "view", "play", "catalogue", "search", "engine", "records", "node", "trials"],
  study: [...core, "view", "play", "catalogue", "search", "engine", "records", "diagrams", "node", "trials"],
  learn: [...core, "play", "search", "engine", "records", "trials", "study"],
  reconstruct: [...core, "catalogue", "search", "diagrams", "rulebook", "node", "trials", "study"],
  research: [...core, "catalogue", "engine", "solve", "trials", "study", "reconstruct"],
  server: [...core, "play", "catalogue", "records", "node"],
};
const portable =
  "^(web/|src/(messages|rules|game|movement|families|catalogue|board|view|play|lessons|search|mate|diagrams|records|rulebook|evidence)/)";

/** All that the app may import of the library. */
const doors = [
  "index",
  "(engine|records|view|evidence|play|lessons|messages)/index",
  "engine/review",
  "records/editing",
  "(view|evidence)/inside",
  "search/forced-win",
  "server/protocol",
];

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `layer-${layer}`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/", pathNot: `^src/(${[layer, ...allowed].join("|")})/` },
    })),
    {
      name: "families-apart",
      severity: "error",
      from: { path: "^src/families/([^/]+)/" },
      to: { path: "^src/families/", pathNot: "^src/families/($1|common)/" },
    },
    {
      name: "portable",
      severity: "error",
      from: { path: portable, pathNot: "vite\\.config" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "web-stays-portable",
      severity: "error",
      from: { path: "^web/" },
      to: { path: "^src/(node|cli)/", reachable: true },
    },
    {
      name: "web-uses-doors",
      severity: "error",
      from: { path: "^web/" },
      to: { path: "^src/", pathNot: `^src/(${doors.join("|")})\\.ts$` },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: { doNotFollow: { path: "node_modules" } },
};
