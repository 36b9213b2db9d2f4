import { useState } from "preact/hooks";
import { plural } from "../format";
import { path, type Query, withQuery } from "../http";
import type { Rect } from "../map/camera";
import { type Layer, layers, type Marker } from "../map/draw";
import { type Monster, MonsterCard } from "../map/Monster";
import type { Facet } from "../map/tiles";
import { Viewport } from "../map/Viewport";
import { Card, Empty, Facts, Health, Loaded, Search } from "../parts/layout";
import { type Column, type Listing, Table } from "../parts/Table";
import { useRemote, useSettled } from "../poll";
import { go, link, type PageProps } from "../route";
import type { Actor, Position } from "../types";

interface Box {
  min_x: number;
  min_y: number;
  max_x: number;
  max_y: number;
}

interface Mobiles {
  players: Actor[];
  monsters: Actor[];
  total_players: number;
  total_monsters: number;
  sampled: boolean;
}

interface Spawner extends Position {
  id: string;
  name: string;
  file: string;
  areas: Box[];
  templates: string[];
  count: number;
  alive: number;
}

const rectOf = (b: Box): Rect => ({ x: b.min_x, y: b.min_y, width: b.max_x - b.min_x + 1, height: b.max_y - b.min_y + 1 });
const boxOf = (r: Rect): Query => ({ min_x: r.x, min_y: r.y, max_x: r.x + r.width - 1, max_y: r.y + r.height - 1 });
/** The notorieties innocent, ally and invulnerable. */
const peaceful = [1, 2, 7];
const actorMarker = (layer: Marker["layer"], a: Actor): Marker =>
  ({ layer, id: String(a.serial), name: a.name, x: a.x, y: a.y, friendly: layer === "monsters" && peaceful.includes(a.notoriety) });
const spawnerMarker = (s: Spawner): Marker => ({ layer: "spawners", id: s.id, name: s.name || s.id, x: s.x, y: s.y, rects: s.areas.map(rectOf) });

/** The parameter of the address that says which marker of a layer is chosen. */
const choice = { players: "player", monsters: "monster", spawners: "spawner" };

export function LiveMap({ params }: PageProps) {
  return (
    <Loaded remote={useRemote<Listing<Facet>>("/maps?limit=500", 10_000)}>
      {({ items }) => {
        const facet = items.find((f) => String(f.id) === params.get("map")) ?? items[0];
        return facet ? <MapView key={facet.id} facet={facet} facets={items} params={params} /> : <Card><Empty icon="map" title="This shard has no map" /></Card>;
      }}
    </Loaded>
  );
}

function MapView({ facet, facets, params }: PageProps & { facet: Facet; facets: Facet[] }) {
  const [hidden, setHidden] = useState<Layer[]>([]);
  const [moving, setView] = useState<Rect | null>(null);
  const view = useSettled(moving, 120);
  const inView = (what: string) => view && withQuery(path`/maps/${facet.id}/${what}`, { ...boxOf(view), limit: 500 });
  const crowd = useRemote<Mobiles>(inView("entities"), 500);
  const regions = useRemote<Listing<{ id: string; name: string; areas: Box[] }>>(inView("regions"), 10_000).data?.items ?? [];
  const spawners = useRemote<Listing<Spawner>>(inView("spawners"), 3000).data?.items ?? [];
  const monsterId = params.get("monster");
  const monster = useRemote<Monster>(monsterId && path`/monsters/${monsterId}`, 200);
  const spawner = spawners.find((s) => s.id === params.get("spawner"));
  const player = crowd.data?.players.find((p) => String(p.serial) === params.get("player"));

  const markers = [
    ...(crowd.data?.players ?? []).map((a) => actorMarker("players", a)),
    // The one that is watched is read more often than the rest, and may be missing from a sample.
    ...(crowd.data?.monsters ?? []).filter((a) => a.serial !== monster.data?.serial).map((a) => actorMarker("monsters", a)),
    ...(monster.data?.map === facet.id ? [actorMarker("monsters", monster.data)] : []),
    ...spawners.map(spawnerMarker),
  ].filter((m) => !hidden.includes(m.layer));
  const overlay = {
    markers,
    chosen: markers.find((m) => m.id === params.get(choice[m.layer])),
    areas: hidden.includes("regions") ? [] : regions.map((r) => ({ name: r.name || r.id, rects: r.areas.map(rectOf) })),
  };
  const focus = { x: parseInt(params.get("x") ?? ""), y: parseInt(params.get("y") ?? "") };
  const closeTo = link("map", { map: facet.id });
  return (
    <div class="atlas">
      <Viewport facet={facet} overlay={overlay} focus={Number.isFinite(focus.x + focus.y) ? focus : undefined} status={crowd.problem ?? describeCounts(crowd.data)}
        onView={setView} onPick={(m) => go("map", { map: facet.id, ...(m && { [choice[m.layer]]: m.id }) })}>
        {facets.length > 1 && (
          <select aria-label="Map" value={facet.id} onChange={(e) => go("map", { map: e.currentTarget.value })}>
            {facets.map((f) => <option key={f.id} value={f.id}>{f.name}</option>)}
          </select>
        )}
        {layers.map((layer) => (
          <label key={layer}>
            <input type="checkbox" class={layer} checked={!hidden.includes(layer)}
              onChange={(e) => setHidden(e.currentTarget.checked ? hidden.filter((l) => l !== layer) : [...hidden, layer])} />
            {layer}
          </label>
        ))}
      </Viewport>
      {monsterId ? <MonsterCard remote={monster} closeTo={closeTo} />
        : spawner ? <SpawnerCard spawner={spawner} closeTo={closeTo} />
        : player ? <PlayerCard player={player} closeTo={closeTo} />
        : <Card id="nearby" title="In view"><Loaded remote={crowd}>{(c) => <MobileList {...c} />}</Loaded></Card>}
    </div>
  );
}

function describeCounts(crowd: Mobiles | undefined): string {
  if (!crowd) return "Loading…";
  return `${plural(crowd.total_players, "player")}, ${plural(crowd.total_monsters, "monster")}${crowd.sampled ? ". Zoom in to see them all." : ""}`;
}

function SpawnerCard({ spawner: s, closeTo }: { spawner: Spawner; closeTo: string }) {
  return (
    <Card id="spawner" title={s.name || s.id} closeTo={closeTo}>
      <Facts of={{ Spawner: <code>{s.id}</code>, Makes: s.templates.join(", "), Alive: `${s.alive} of ${s.count}`, Place: `${s.x}, ${s.y}`, File: <code>{s.file}</code> }} />
    </Card>
  );
}

function PlayerCard({ player: p, closeTo }: { player: Actor; closeTo: string }) {
  return (
    <Card id="player" title={p.name} closeTo={closeTo}>
      <Facts of={{ Health: <Health hits={p.hits} max={p.max_hits} />, Place: `${p.x}, ${p.y}` }} />
      <footer><a href={link("players", { character: p.serial })}>Character and inventory</a></footer>
    </Card>
  );
}

const rosterRows = 50;

/** Players first, then the strongest monsters, which is where a boss is found. */
function MobileList({ players, monsters }: Mobiles) {
  const [text, setText] = useState("");
  const strongest = monsters.toSorted((a, b) => b.max_hits - a.max_hits || a.serial - b.serial);
  const rows = [...players, ...strongest].filter((a) => `${a.name}\n${a.template}`.toLowerCase().includes(text.toLowerCase())).slice(0, rosterRows);
  const columns: Column<Actor>[] = [
    {
      title: "Name",
      cell: (a) => {
        const layer = players.includes(a) ? "players" : "monsters";
        return <a class={`pin ${actorMarker(layer, a).friendly ? "friendly" : layer}`} href={link("map", { map: a.map, x: a.x, y: a.y, [choice[layer]]: a.serial })}>{a.name}</a>;
      },
    },
    { title: "Health", class: "number", cell: (a) => <Health hits={a.hits} max={a.max_hits} /> },
  ];
  return (
    <>
      <div class="note"><Search name="q" hint="Name or template" value={text} onInput={setText} /></div>
      {rows.length > 0 ? <Table columns={columns} rows={rows} /> : <Empty icon="map" title="Nobody in view">Zoom out, or drag the map.</Empty>}
    </>
  );
}
