import { useState } from "preact/hooks";
import { hex } from "../format";
import { Badge, Card, Empty, Facts } from "../parts/layout";
import { Icon } from "../parts/Icon";
import { type Column, PagedTable } from "../parts/Table";
import { go, link, type PageProps } from "../route";

interface Template {
  kind: "item" | "mobile";
  id: string;
  name: string;
  pack: string;
  file: string;
  line: number;
  category: string;
  fields: Record<string, unknown>;
}

function show(value: unknown, name = ""): string {
  if (typeof value === "number" && (name === "graphic" || name === "body")) return hex(value, 4);
  if (Array.isArray(value)) return value.map((each) => show(each)).join(", ");
  if (typeof value === "string") return value;
  const json = JSON.stringify(value, null, 1).replace(/\s*\n\s*/g, " ");
  return json === "null" || json === "{}" ? "" : json;
}

function factsOf(t: Template): Record<string, string> {
  const fields = Object.entries({ name: t.name, category: t.category, ...t.fields });
  return Object.fromEntries(fields.map(([name, value]) => [name.replaceAll("_", " "), show(value, name)]));
}

export function Templates({ params }: PageProps) {
  const query = { kind: params.get("kind") ?? "", pack: params.get("pack") ?? "" };
  const [chosen, choose] = useState<Template | null>(null);
  const columns: Column<Template>[] = [
    { title: "Id", class: "code", cell: (t) => <button class="link" onClick={() => choose(t)}>{t.id}</button> },
    { title: "Name", cell: (t) => t.name },
    { title: "Kind", cell: (t) => <Badge tone={t.kind === "item" ? "info" : "warn"}>{t.kind}</Badge> },
    { title: "Pack", class: "dim", cell: (t) => t.pack },
  ];
  const tools = (
    <>
      <select aria-label="Kind" value={query.kind} onChange={(e) => go("templates", { ...query, kind: e.currentTarget.value })}>
        <option value="">All kinds</option><option value="item">Items</option><option value="mobile">Mobiles</option>
      </select>
      {query.pack && <a class="button" href={link("templates", { kind: query.kind })}>Every pack</a>}
    </>
  );
  return (
    <div class="split">
      <PagedTable id="templates" title={query.pack ? `Templates of ${query.pack}` : "Templates"} address="/templates" query={query} search="Id, name or category"
        tools={tools} columns={columns} chosen={(t) => t.id === chosen?.id && t.kind === chosen.kind} empty={<Empty icon="sheet" title="No templates" />} />
      {chosen && (
        <Card id="template" title={chosen.id} tools={<button class="quiet" aria-label="Close" onClick={() => choose(null)}><Icon name="close" /></button>}>
          <p class="note"><code>{chosen.file}:{chosen.line}</code></p>
          <Facts of={factsOf(chosen)} />
        </Card>
      )}
    </div>
  );
}
