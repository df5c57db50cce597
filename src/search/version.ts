/** Raise this whenever a change to search or evaluation alters a result at a node limit; the signatures test insists. */
export const ENGINE_VERSION = 3;
