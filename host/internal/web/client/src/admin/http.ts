import { lapsed, session, setSession } from "./session";
import { Store } from "./store";

export type Query = Record<string, string | number | boolean | undefined>;

/** Whether the latest request reached the shard. */
export const reachable = new Store(true);

export class Refusal extends Error {
  constructor(message: string, readonly status: number) {
    super(message);
  }
}

interface ProblemDetails {
  detail?: string;
  errors?: { message?: string; location?: string }[];
}

async function refusal(response: Response): Promise<Refusal> {
  const problem = (await response.json().catch(() => ({}))) as ProblemDetails;
  const fields = (problem.errors ?? []).map((e) => [e.location?.replace(/^\w+\./, ""), e.message].filter(Boolean).join(": "));
  return new Refusal(fields.join("; ") || (problem.detail ?? `the shard answered ${response.status}`), response.status);
}

/** Builds a path, with every value escaped: path`/accounts/${name}`. */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

export function withQuery(address: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value === undefined || value === "" ? [] : [[name, String(value)]]));
  return pairs.length ? `${address}?${new URLSearchParams(pairs).toString()}` : address;
}

export async function request(method: string, address: string, body?: unknown): Promise<Response> {
  const asker = session.value;
  const headers = new Headers();
  if (asker) headers.set("Authorization", `Bearer ${asker.token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const init = { method, headers, body: body === undefined ? null : JSON.stringify(body) };
  const response = await fetch(`/api/v1${address}`, init).catch(() => null);
  reachable.set(response !== null);
  if (!response) throw new Refusal("the shard does not answer", 0);
  // A late answer to an earlier login must not end the present one.
  if (response.status === 401 && asker && asker === session.value) {
    lapsed.set(asker);
    setSession(null);
  }
  if (!response.ok) throw await refusal(response);
  return response;
}

export async function send<T = undefined>(method: string, address: string, body?: unknown): Promise<T> {
  const text = await (await request(method, address, body)).text();
  return (text ? JSON.parse(text) : undefined) as T;
}

export function get<T>(address: string, query: Query = {}): Promise<T> {
  return send<T>("GET", withQuery(address, query));
}

/** An error as a sentence. */
export function explain(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
