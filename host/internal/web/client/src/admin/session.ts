import { Store } from "./store";

export const roles = ["player", "counselor", "builder", "gm", "admin"] as const;
export type Role = (typeof roles)[number];

export interface Session {
  name: string;
  role: Role;
  token: string;
}

// Session storage, so that a reload keeps the login and closing the tab forgets it.
const key = "moongate-admin";

function restore(): Session | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") as Session | null;
  } catch {
    return null;
  }
}

export const session = new Store(restore());

/** The login that the shard last stopped accepting, for the form to explain itself. */
export const lapsed = new Store<Session | null>(null);

export function setSession(next: Session | null): void {
  if (next) {
    sessionStorage.setItem(key, JSON.stringify(next));
    lapsed.set(null);
  } else {
    sessionStorage.removeItem(key);
  }
  session.set(next);
}

/** Only decides what is shown. The shard checks every request itself. */
export function may(role: Role): boolean {
  return roles.indexOf(session.value?.role ?? "player") >= roles.indexOf(role);
}
