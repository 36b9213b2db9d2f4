import { type Query, withQuery } from "./http";
import { Store } from "./store";

/** The part of the address after "#/": a page, and what is chosen on it. */
export interface Route {
  page: string;
  params: URLSearchParams;
}

export type PageProps = Pick<Route, "params">;

function read(): Route {
  const [page = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  return { page, params: new URLSearchParams(query) };
}

export const route = new Store(read());
addEventListener("hashchange", () => route.set(read()));

export function link(page: string, params: Query = {}): string {
  return withQuery(`#/${page}`, params);
}

export function go(page: string, params: Query = {}): void {
  location.hash = link(page, params);
}
