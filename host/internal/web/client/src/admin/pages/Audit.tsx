import { Badge, Empty, Time } from "../parts/layout";
import { type Column, PagedTable } from "../parts/Table";

interface Entry {
  time: string;
  account: string;
  address: string;
  action: string;
  target: string;
  detail: string;
  outcome: string;
}

function outcome({ outcome }: Entry) {
  if (outcome === "ok") return <Badge tone="good">Done</Badge>;
  return outcome === "unfinished" ? <Badge tone="warn">Unfinished</Badge> : <><Badge tone="bad">Failed</Badge> <small>{outcome}</small></>;
}

const columns: Column<Entry>[] = [
  { title: "Time", class: "dim", cell: (e) => <Time at={e.time} /> },
  { title: "Who", cell: (e) => <>{e.account} <small>{e.address}</small></> },
  { title: "Action", class: "code", cell: (e) => e.action },
  { title: "Target", cell: (e) => e.target },
  { title: "Detail", class: "dim", cell: (e) => e.detail },
  { title: "Outcome", cell: outcome },
];

export function Audit() {
  return (
    <PagedTable id="audit" title="Changes" address="/audit" everyMs={5000} search="Who, action or target" columns={columns}
      empty={<Empty icon="list" title="Nothing has been changed yet" />} />
  );
}
