import { useEffect, useMemo, useState } from "preact/hooks";

/** Neither field is set while the work goes on. */
export interface Loaded<T> {
  readonly value?: T;
  readonly error?: unknown;
  /** Given with an error: runs the work again. */
  readonly retry?: () => void;
}

/** Runs `load` whenever `inputs` change. A result for earlier inputs is never returned. */
export function useLoaded<T>(load: (signal: AbortSignal) => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [tries, setTries] = useState(0);
  const run = useMemo(() => new AbortController(), [...inputs, tries]);
  const [result, setResult] = useState<Loaded<T> & { run?: AbortController }>({});
  useEffect(() => {
    const settle = (loaded: Loaded<T>): void => {
      if (!run.signal.aborted) setResult({ ...loaded, run });
    };
    load(run.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error, retry: () => setTries(tries + 1) }),
    );
    return () => run.abort();
  }, [run]);
  return result.run === run ? result : {};
}
