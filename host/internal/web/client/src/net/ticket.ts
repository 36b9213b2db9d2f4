// A page may talk only to the worlds that were known when it was served. To reach a newer one it loads itself
// again, and keeps the ticket in the tab's storage meanwhile.

/** A ticket for another world. */
export interface Ticket {
  account: string;
  key: number;
  url: string;
  world: string;
  /** Whether a character is on its way there, which the world will put in play unasked. */
  withCharacter: boolean;
  /** Whether the page has been loaded again for it. */
  reloaded?: boolean;
}

const slot = "moongate.ticket";

/** Reloads if the page's policy forbids the ticket that pending returns. */
export function reloadIfForbidden(pending: () => Ticket | undefined): () => void {
  const check = (event: SecurityPolicyViolationEvent) => {
    const ticket = pending();
    if (!ticket || ticket.reloaded || !event.blockedURI.startsWith("ws")) return;
    sessionStorage.setItem(slot, JSON.stringify({ ...ticket, reloaded: true }));
    location.reload();
  };
  document.addEventListener("securitypolicyviolation", check);
  return () => document.removeEventListener("securitypolicyviolation", check);
}

/** The ticket that this load of the page is for, if any. */
export function takeTicket(): Ticket | undefined {
  try {
    const text = sessionStorage.getItem(slot);
    sessionStorage.removeItem(slot);
    return text ? (JSON.parse(text) as Ticket) : undefined;
  } catch {
    return undefined; // storage is switched off
  }
}
