import { useEffect, useState } from "preact/hooks";
import { explain, get, Refusal } from "./http";
import { Store, useStore } from "./store";

/** Counts the changes made from this tab, so that whatever is on show is read again after each. */
export const changes = new Store(0);

/**
 * Runs work now, and again a while after each run ends, so that requests never pile up on a slow shard.
 * It rests while the tab is hidden. The result stops it.
 */
export function repeat(work: (live: () => boolean) => Promise<void>, everyMs: number): () => void {
  let live = true;
  let timer = 0;
  const run = async (first: boolean) => {
    if (first || !document.hidden) await work(() => live);
    if (live && everyMs > 0) timer = window.setTimeout(() => void run(false), everyMs);
  };
  void run(true);
  return () => {
    live = false;
    clearTimeout(timer);
  };
}

export interface Remote<T> {
  /** The latest good answer. While a new query of the same path is under way, it is still the old one's. */
  data?: T;
  /** Where data came from. */
  address?: string;
  problem?: string;
  /** The shard has no such thing. */
  missing?: boolean;
}

/** Reads an address, and keeps reading it if everyMs is given. A null address reads nothing. */
export function useRemote<T>(address: string | null, everyMs = 0): Remote<T> {
  const subject = address?.split("?")[0];
  const [state, setState] = useState<Remote<T> & { subject?: string }>({});
  const revision = useStore(changes);
  useEffect(() => {
    if (address === null) return;
    const stop = repeat(async (live) => {
      try {
        const data = await get<T>(address);
        if (live()) setState({ subject, address, data });
      } catch (error) {
        const missing = error instanceof Refusal && error.status === 404;
        if (live()) setState((old) => ({ subject, missing, problem: explain(error), data: old.subject === subject && !missing ? old.data : undefined }));
        if (missing) stop(); // a serial is never used again
      }
    }, everyMs);
    return stop;
  }, [address, everyMs, revision]);
  return state.subject === subject ? state : {};
}

/** Follows a feed that is read from a cursor: read adds whatever is new to what is held. */
export function useFeed<T>(read: (held: T | undefined) => Promise<T>, everyMs: number): Remote<T> {
  const [state, setState] = useState<Remote<T>>({});
  useEffect(() => {
    let data: T | undefined;
    return repeat(async () => {
      try {
        data = await read(data);
        setState({ data });
      } catch (error) {
        setState({ data, problem: explain(error) });
      }
    }, everyMs);
  }, [read, everyMs]);
  return state;
}

/** A value, once it has stopped changing. */
export function useSettled<T>(value: T, ms = 200): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}
