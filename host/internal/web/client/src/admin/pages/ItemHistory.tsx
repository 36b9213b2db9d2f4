import { count, serial } from "../format";
import { path } from "../http";
import { fieldsOf } from "../parts/actions";
import { Badge, Card, Empty, Time } from "../parts/layout";
import { type Column, PagedTable } from "../parts/Table";
import { go, link, type PageProps } from "../route";

interface LedgerLine {
  time: string;
  deed: string;
  template: string;
  amount: number;
  other?: number;
  source?: string;
  holder?: string;
  player?: string;
  script?: string;
}

const columns: Column<LedgerLine>[] = [
  { title: "Time", class: "dim", cell: (l) => <Time at={l.time} /> },
  {
    title: "What happened",
    cell: (l) => (
      <>
        <Badge tone={l.deed === "created" ? "good" : l.deed === "destroyed" ? "bad" : "info"}>{l.deed.replace("_", " ")}</Badge>{" "}
        {l.other !== undefined && <a href={link("items", { serial: serial(l.other) })} title="The other stack"><code>{serial(l.other)}</code></a>}
      </>
    ),
  },
  { title: "Item", cell: (l) => `${count(l.amount)} × ${l.template}` },
  { title: "From", cell: (l) => l.source },
  { title: "To", cell: (l) => l.holder },
  { title: "Caused by", cell: (l) => <>{l.player} <code class="dim">{l.script}</code></> },
];

export function ItemHistory({ params }: PageProps) {
  const typed = params.get("serial") ?? "";
  const id = Number(typed);
  const valid = Number.isInteger(id) && id > 0 && id <= 0xffffffff;
  return (
    <>
      <form class="lookup" key={typed} onSubmit={(e) => { e.preventDefault(); go("items", { serial: fieldsOf(e.currentTarget)("serial").trim() }); }}>
        <input name="serial" aria-label="An item's serial" placeholder="A serial, such as 0x40000123" autocomplete="off" required defaultValue={typed} />
        <button class="primary">Trace</button>
      </form>
      {typed && !valid && <p class="problem" role="alert">“{typed}” is not a serial. One looks like 0x40000123.</p>}
      {valid ? (
        <PagedTable id="ledger" title={`History of ${serial(id)}`} address={path`/items/${id}/ledger`} columns={columns}
          empty={<Empty icon="history" title="The ledger has nothing on this item">Check the serial. Old lines are not kept for ever.</Empty>} />
      ) : (
        <Card><Empty icon="history" title="Trace an item">Give its serial, or click one in a <a href={link("players")}>character's inventory</a>. Destroyed items have a history too.</Empty></Card>
      )}
    </>
  );
}
