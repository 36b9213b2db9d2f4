import { serial, span } from "../format";
import { Badge, Card, Empty, Facts, Health, Loaded } from "../parts/layout";
import type { Remote } from "../poll";
import type { Actor } from "../types";
import { type Outline, Tree } from "./Tree";

interface AiState {
  temperament: string;
  backend: string;
  phase: string;
  phases: string[];
  dying: boolean;
  target?: Actor;
  master?: Actor;
  recent: { action: string; seconds_ago: number }[];
  tree: Outline;
}

export interface Monster extends Actor {
  spawner?: string;
  params?: Record<string, unknown>;
  mind?: AiState;
}

export function MonsterCard({ remote, closeTo }: { remote: Remote<Monster>; closeTo: string }) {
  const title = remote.data ? <>{remote.data.name} <small>{serial(remote.data.serial)}</small></> : "Monster";
  return (
    <Card id="monster" title={title} closeTo={closeTo}>
      {remote.missing ? <Empty icon="search" title="It is gone">It has died, or been removed.</Empty> : <Loaded remote={remote}>{(m) => <Details {...m} />}</Loaded>}
    </Card>
  );
}

function Details({ mind, hits, max_hits, params }: Monster) {
  return (
    <>
      <Facts of={{
        Health: <><Health hits={hits} max={max_hits} /> {mind?.dying && <Badge tone="bad">Dying</Badge>}</>,
        Phase: mind?.phase && <ul id="phases">{mind.phases.map((name) => <li key={name} aria-current={name === mind.phase}>{name}</li>)}</ul>,
        Temperament: mind && <>{mind.temperament} <small>on the {mind.backend} backend</small></>,
        Target: mind && (mind.target?.name ?? <span class="dim">Nobody</span>),
        Master: mind?.master?.name,
        "Own params": params && <code>{JSON.stringify(params)}</code>,
      }} />
      {mind ? <AiDetails {...mind} /> : <p class="note">It has no temperament, so it decides nothing.</p>}
    </>
  );
}

function AiDetails({ backend, tree, recent }: AiState) {
  return (
    <>
      <h3>Behaviour tree</h3>
      {backend === "lua" && <p class="note">A Lua brain decides for it, so no branch is lit.</p>}
      <Tree root={tree} />
      {recent.length > 0 && (
        <>
          <h3>Recent decisions</h3>
          <ol class="note">{recent.map((d, i) => <li key={i}><code>{d.action}</code>, {span(d.seconds_ago)} ago</li>)}</ol>
        </>
      )}
    </>
  );
}
