// A page may talk only to the worlds that were known when it was served. To reach a newer one it loads itself
// again, and keeps the ticket in the tab's storage meanwhile.

/** A ticket for another world. */
export interface Voyage {
  account: string;
  key: number;
  url: string;
  world: string;
  /** Whether a character is on its way there, which the world will put in play unasked. */
  carried: boolean;
  /** Whether the page has been loaded again for it. */
  reloaded?: boolean;
}

const slot = "moongate.voyage";

/** Reloads if the page's policy forbids the voyage that pending returns. */
export function reloadIfForbidden(pending: () => Voyage | undefined): () => void {
  const check = (event: SecurityPolicyViolationEvent) => {
    const voyage = pending();
    if (!voyage || voyage.reloaded || !event.blockedURI.startsWith("ws")) return;
    sessionStorage.setItem(slot, JSON.stringify({ ...voyage, reloaded: true }));
    location.reload();
  };
  document.addEventListener("securitypolicyviolation", check);
  return () => document.removeEventListener("securitypolicyviolation", check);
}

/** The voyage that this load of the page is for, if any. */
export function takeVoyage(): Voyage | undefined {
  try {
    const text = sessionStorage.getItem(slot);
    sessionStorage.removeItem(slot);
    return text ? (JSON.parse(text) as Voyage) : undefined;
  } catch {
    return undefined; // storage is switched off
  }
}
