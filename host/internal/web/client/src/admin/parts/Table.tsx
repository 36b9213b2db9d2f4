import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { count } from "../format";
import { type Query, withQuery } from "../http";
import { useRemote, useSettled } from "../poll";
import { Card, Empty, Loaded, Search } from "./layout";

export interface Column<T> {
  title: string;
  cell: (row: T) => ComponentChildren;
  class?: "number" | "code" | "dim" | "actions";
}

export interface Listing<T> {
  items: T[];
  total: number;
}

interface TableProps<T> {
  columns: Column<T>[];
  chosen?: (row: T) => boolean;
}

export function Table<T>({ columns, rows, chosen }: TableProps<T> & { rows: T[] }) {
  return (
    <div class="scroll">
      <table>
        <thead><tr>{columns.map((c) => <th key={c.title} class={c.class}>{c.title}</th>)}</tr></thead>
        <tbody>
          {rows.map((row, i) => (
            <tr key={i} aria-current={chosen?.(row)}>{columns.map((c) => <td key={c.title} class={c.class}>{c.cell(row)}</td>)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface ListProps<T> {
  id: string;
  title: string;
  address: string;
  query?: Query;
  everyMs?: number;
  pageSize?: number;
  /** The search box's hint. Without one there is no box. */
  search?: string;
  tools?: ComponentChildren;
  empty: ComponentChildren;
  children: (rows: T[]) => ComponentChildren;
}

/** One of the API's lists, searched and paged by the shard. */
export function PagedList<T>(props: ListProps<T>) {
  const limit = props.pageSize ?? 25;
  const [typed, setTyped] = useState("");
  const q = useSettled(typed.trim());
  const filter = withQuery(props.address, { ...props.query, q });
  const [place, setPlace] = useState({ filter, offset: 0 });
  const offset = place.filter === filter ? place.offset : 0;
  const turnTo = (to: number) => setPlace({ filter, offset: Math.max(to, 0) });
  const remote = useRemote<Listing<T>>(withQuery(props.address, { ...props.query, q, limit, offset }), props.everyMs);
  const total = remote.data?.total;
  useEffect(() => {
    if (total !== undefined && offset > 0 && offset >= total) turnTo(Math.floor((total - 1) / limit) * limit);
  }, [total, offset]);

  const tools = <>{props.search && <Search name="q" hint={props.search} value={typed} onInput={setTyped} />}{props.tools}</>;
  const nothing = q ? <Empty icon="search" title="No matches">Nothing here matches “{q}”.</Empty> : props.empty;
  return (
    <Card id={props.id} title={<>{props.title} {!!total && <small>{count(total)}</small>}</>} tools={tools}>
      <Loaded remote={remote}>{(page) => (page.total === 0 ? nothing : props.children(page.items))}</Loaded>
      {total !== undefined && total > limit && (
        <footer>
          <span>{count(offset + 1)}–{count(Math.min(offset + limit, total))} of {count(total)}</span>
          <button disabled={offset === 0} onClick={() => turnTo(offset - limit)}>Previous</button>
          <button disabled={offset + limit >= total} onClick={() => turnTo(offset + limit)}>Next</button>
        </footer>
      )}
    </Card>
  );
}

export function PagedTable<T>({ columns, chosen, ...list }: Omit<ListProps<T>, "children"> & TableProps<T>) {
  return <PagedList<T> {...list}>{(rows) => <Table columns={columns} chosen={chosen} rows={rows} />}</PagedList>;
}
