import { count, millis, plural } from "../format";
import { Fault, type Mistake } from "../parts/Fault";
import { Badge, Empty, Time } from "../parts/layout";
import { LastReload } from "../parts/Reload";
import { type Column, type Listing, PagedList, PagedTable } from "../parts/Table";
import { useRemote } from "../poll";

interface ScriptError extends Mistake {
  traceback: string;
  count: number;
  last: string;
  outdated: boolean;
}

interface HandlerCost {
  handler: string;
  file: string;
  line: number;
  runs: number;
  failures: number;
  total_ms: number;
  longest_ms: number;
}

const errors = "/scripts/errors";

const costs: Column<HandlerCost>[] = [
  { title: "Handler", cell: (h) => h.handler },
  { title: "Where", class: "code", cell: (h) => `${h.file}:${h.line}` },
  { title: "Runs", class: "number", cell: (h) => count(h.runs) },
  { title: "Failures", class: "number", cell: (h) => (h.failures ? <Badge tone="bad">{count(h.failures)}</Badge> : 0) },
  { title: "Total", class: "number", cell: (h) => millis(h.total_ms) },
  { title: "Longest", class: "number", cell: (h) => millis(h.longest_ms) },
];

/** How many errors are in files that have not changed since. A refused load counts as one. */
export function ErrorCount() {
  const open = useRemote<Listing<ScriptError>>(`${errors}?limit=100`, 5000).data?.items.filter((e) => !e.outdated).length ?? 0;
  const refused = useRemote<{ ok: boolean }>("/reload", 5000).data?.ok === false;
  return open || refused ? <Badge tone="bad">{open + Number(refused)}</Badge> : null;
}

export function Scripts() {
  return (
    <>
      <PagedList<ScriptError> id="errors" title="Errors" address={errors} everyMs={2000} pageSize={10} search="File or message"
        empty={<Empty icon="check" title="No script has failed">An error shows here as it happens, with its line of source.</Empty>}>
        {(list) => list.map((e) => (
          <Fault key={`${e.file}:${e.line}:${e.message}`} of={e}
            aside={<>{e.outdated && <Badge>The file has changed since</Badge>}<small>{plural(e.count, "time")}, last at <Time at={e.last} /></small></>}>
            {e.traceback && <details><summary>Traceback</summary><pre>{e.traceback}</pre></details>}
          </Fault>
        ))}
      </PagedList>
      <LastReload />
      <PagedTable id="profile" title="Costliest handlers" address="/scripts/profile" everyMs={3000} pageSize={10} search="Handler or file" columns={costs}
        empty={<Empty icon="gauge" title="No handler has run since the last load" />} />
    </>
  );
}
