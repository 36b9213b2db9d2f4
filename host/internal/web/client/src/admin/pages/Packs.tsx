import { count } from "../format";
import { Badge, Empty } from "../parts/layout";
import { LastReload } from "../parts/Reload";
import { type Column, PagedTable } from "../parts/Table";
import { link } from "../route";

interface Pack {
  name: string;
  version: string;
  description: string;
  enabled: boolean;
  off?: string;
  dependencies: string[];
  items: number;
  mobiles: number;
  scripts: number;
}

const templates = (pack: Pack, kind: string, n: number) => n > 0 && <a href={link("templates", { pack: pack.name, kind })}>{count(n)}</a>;

const columns: Column<Pack>[] = [
  { title: "Pack", cell: (p) => <><strong>{p.name}</strong> <small>{p.version}</small><p class="dim">{p.description}</p></> },
  { title: "Status", cell: (p) => (p.enabled ? <Badge tone="good">On</Badge> : <><Badge>Off</Badge> <small>{p.off}</small></>) },
  { title: "Needs", class: "dim", cell: (p) => p.dependencies.join(", ") },
  { title: "Items", class: "number", cell: (p) => templates(p, "item", p.items) },
  { title: "Mobiles", class: "number", cell: (p) => templates(p, "mobile", p.mobiles) },
  { title: "Scripts", class: "number", cell: (p) => p.scripts || "" },
];

export function Packs() {
  return (
    <>
      <LastReload />
      <PagedTable id="packs" title="Packs" address="/packs" everyMs={5000} search="Name or description" columns={columns}
        empty={<Empty icon="box" title="No packs">“moongate pack new NAME” starts one.</Empty>} />
    </>
  );
}
