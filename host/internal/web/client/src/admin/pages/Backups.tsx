import { bytes } from "../format";
import { send } from "../http";
import { Action } from "../parts/actions";
import { Badge, Empty, Time } from "../parts/layout";
import { type Column, PagedTable } from "../parts/Table";

interface Backup {
  file: string;
  kind: string;
  taken: string;
  bytes: number;
}

const columns: Column<Backup>[] = [
  { title: "Taken", cell: (b) => <Time at={b.taken} /> },
  { title: "Kind", cell: (b) => <Badge tone={b.kind === "backup" ? "info" : "plain"}>{b.kind}</Badge> },
  { title: "File", class: "code", cell: (b) => b.file },
  { title: "Size", class: "number", cell: (b) => b.bytes > 0 && bytes(b.bytes) },
];

const save = () => send("POST", "/save").then(() => "The world is on the disk.");
const backUp = () => send<Backup>("POST", "/backups").then((made) => `Wrote ${made.file}.`);

export function Backups() {
  return (
    <>
      <PagedTable id="backups" title="Copies" address="/backups" everyMs={10_000} columns={columns}
        tools={<><Action label="Save now" work={save} /><Action label="Back up now" class="primary" work={backUp} /></>}
        empty={<Empty icon="disk" title="No backups yet">Making one does not stop the world.</Empty>} />
      <p class="dim">To go back to a copy, stop the shard and run <code>moongate restore FILE</code>.</p>
    </>
  );
}
