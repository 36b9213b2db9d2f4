import { count, span } from "../format";
import { Badge, Card, Loaded } from "../parts/layout";
import { type Column, Table } from "../parts/Table";
import { useRemote } from "../poll";

interface World {
  id: string;
  name: string;
  this: boolean;
  login: boolean;
  listed: boolean;
  live: boolean;
  last_seen: string;
  players: number;
  load: number;
  save: "ok" | "behind" | "failing";
  packs: string[];
  uo?: string;
  http?: string;
}

interface Directory {
  link: "none" | "up" | "down";
  trouble?: string;
  worlds: World[];
}

/** Above this share of its time, a world's ticks begin to run late. */
const busy = 0.8;

function Health({ world, now }: { world: World; now: number }) {
  if (!world.live) return <><Badge tone="bad">Unreachable</Badge> <small>last heard {span((now - Date.parse(world.last_seen)) / 1000)} ago</small></>;
  if (world.save === "failing") return <Badge tone="bad">Cannot save</Badge>;
  if (world.save === "behind") return <Badge tone="warn">Save behind</Badge>;
  return world.load > busy ? <Badge tone="warn">Busy</Badge> : <Badge tone="good">Healthy</Badge>;
}

function columns({ worlds }: Directory): Column<World>[] {
  // By the shard's clock, not the reader's.
  const now = Date.parse(worlds.find((w) => w.this)?.last_seen ?? "");
  const roles = (w: World) => [w.id, w.this && "this world", w.login && "login node", !w.listed && "unlisted"].filter(Boolean).join(", ");
  return [
    { title: "World", cell: (w) => <><strong>{w.name}</strong><p class="dim">{roles(w)}</p></> },
    { title: "Health", cell: (w) => <Health world={w} now={now} /> },
    { title: "Players", class: "number", cell: (w) => w.live && count(w.players) },
    { title: "Load", class: "number", cell: (w) => w.live && `${Math.round(w.load * 100)}%` },
    { title: "Packs", class: "dim", cell: (w) => w.packs.join(", ") },
    { title: "UO address", class: "code", cell: (w) => w.uo },
    { title: "", class: "actions", cell: (w) => !w.this && /^https?:/.test(w.http ?? "") && <a href={`${w.http}/admin`}>Admin pages</a> },
  ];
}

export function Worlds() {
  const remote = useRemote<Directory>("/worlds", 2000);
  return (
    <Loaded remote={remote}>
      {(directory) => (
        <>
          {directory.link === "down" && <p class="problem" role="alert">The link to the hub is down: {directory.trouble}</p>}
          <Card id="worlds" title={<>Worlds <small>{directory.worlds.length}</small></>}>
            <Table columns={columns(directory)} rows={directory.worlds} chosen={(w) => w.this} />
          </Card>
          {directory.link === "none" && <p class="dim">This is a lone shard. The <code>[cluster]</code> settings add worlds.</p>}
        </>
      )}
    </Loaded>
  );
}
