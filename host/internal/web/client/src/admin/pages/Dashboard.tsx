import { bytes, count, millis, plural, span } from "../format";
import { get } from "../http";
import { Chart, type Series } from "../parts/Chart";
import { Card, Empty, Loaded } from "../parts/layout";
import { useFeed } from "../poll";

interface Point {
  tick: number;
  time: string;
  phase_ms: Record<string, number>;
  lua_ms: Record<string, number>;
  players: number;
  monsters: number;
  bytes_per_second: number;
  save_age_seconds: number;
  save_error?: string;
  overruns: number;
}

interface Stats {
  phases: string[];
  points: Point[];
}

const keptPoints = 300;
const namedPacks = 7;

async function readStats(held: Stats | undefined): Promise<Stats> {
  const old = held?.points ?? [];
  const fresh = await get<Stats>("/stats", { after: old.at(-1)?.tick });
  return { ...fresh, points: [...old, ...fresh.points].slice(-keptPoints) };
}

/** The costliest packs by name, so that each keeps its colour, and the rest as one. */
function luaSeries(points: Point[]): Series[] {
  const totals = new Map<string, number>();
  for (const [pack, ms] of points.flatMap((p) => Object.entries(p.lua_ms))) totals.set(pack, (totals.get(pack) ?? 0) + ms);
  const packs = [...totals].sort((a, b) => b[1] - a[1]).map(([pack]) => pack);
  const sum = (name: string, some: string[]) => ({ name, values: points.map((p) => some.reduce((ms, pack) => ms + (p.lua_ms[pack] ?? 0), 0)) });
  const series = packs.slice(0, namedPacks).sort().map((pack) => sum(pack, [pack]));
  return packs.length > namedPacks ? [...series, sum("others", packs.slice(namedPacks))] : series;
}

export function Dashboard() {
  return <Loaded remote={useFeed(readStats, 1000)}>{(stats) => <Charts {...stats} />}</Loaded>;
}

function Charts({ phases, points }: Stats) {
  const now = points.at(-1);
  if (!now) return <Card><Empty icon="gauge" title="No figures yet">The first come after ten ticks.</Empty></Card>;
  const times = points.map((p) => Date.parse(p.time));
  const one = (value: (p: Point) => number) => [{ name: "", values: points.map(value) }];
  const overruns = now.overruns - (points[0]?.overruns ?? 0);
  return (
    <>
      {now.save_error && <p class="problem" role="alert">The world is not being saved: {now.save_error}</p>}
      {overruns > 0 && <p class="notice">{plural(overruns, "tick")} on these charts took over 100 ms, which slows the world.</p>}
      <div class="charts">
        <Chart id="players" title="Players" times={times} series={one((p) => p.players)} format={count} floor={4} />
        <Chart id="monsters" title="Monsters" times={times} series={one((p) => p.monsters)} format={count} floor={4} hue={3} />
        <Chart id="traffic" title="Traffic out" times={times} series={one((p) => p.bytes_per_second)} format={(n) => `${bytes(n)}/s`} floor={1000} hue={1} />
        <Chart id="save" title="Age of last save" times={times} series={one((p) => p.save_age_seconds)} format={span} floor={4} hue={4} />
      </div>
      <div class="charts large">
        <Chart id="tick" title="Tick time by phase" times={times} format={millis} floor={0.1}
          series={phases.map((name) => ({ name, values: points.map((p) => p.phase_ms[name] ?? 0) }))} />
        <Chart id="lua" title="Lua time per tick, by pack" times={times} series={luaSeries(points)} format={millis} floor={0.1} />
      </div>
    </>
  );
}
