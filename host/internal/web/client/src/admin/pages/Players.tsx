import { count, plural, serial } from "../format";
import { path, send } from "../http";
import { ask } from "../parts/actions";
import { Badge, Card, Empty, Facts, Health, Loaded } from "../parts/layout";
import { type Column, PagedList, PagedTable } from "../parts/Table";
import { useRemote } from "../poll";
import { link, type PageProps } from "../route";
import { may, type Role } from "../session";
import type { Actor, Position } from "../types";
import { ban, mayEdit, RoleBadge } from "./Accounts";

interface GameSession {
  id: number;
  account: string;
  role: Role;
  client: string;
  address: string;
  connected: boolean;
  character?: Position & { serial: number; name: string };
}

interface Character extends Actor {
  account: string;
  level: number;
  online: boolean;
}

interface CarriedItem {
  serial: number;
  name: string;
  amount: number;
  depth: number;
  layer?: string;
  params?: Record<string, unknown>;
}

function kick({ id, account }: GameSession): void {
  ask({
    title: `Kick ${account}?`,
    confirm: "Disconnect",
    danger: true,
    body: <label>Reason, which they are shown<input name="reason" autocomplete="off" maxLength={200} /></label>,
    work: async (field) => {
      await send("POST", path`/sessions/${id}/kick`, { reason: field("reason") });
      return `Kicked ${account}.`;
    },
  });
}

function broadcast(): void {
  ask({
    title: "A message to everyone online",
    confirm: "Send",
    body: <label>Message<input name="text" autocomplete="off" maxLength={200} required /></label>,
    work: async (field) => {
      const { players } = await send<{ players: number }>("POST", "/broadcast", { text: field("text") });
      return `Sent to ${plural(players, "player")}.`;
    },
  });
}

function Place({ of }: { of: Position & { serial: number } }) {
  return <a href={link("map", { map: of.map, x: of.x, y: of.y, player: of.serial })} title="Show on the map">{of.x},&nbsp;{of.y}</a>;
}

export function Players({ params }: PageProps) {
  const account = params.get("account") ?? undefined;
  const chosen = params.get("character");
  const open = (c: { serial: number; name: string }) => <a href={link("players", { account, character: c.serial })}>{c.name}</a>;
  const sessions: Column<GameSession>[] = [
    { title: "Character", cell: (s) => (s.character ? open(s.character) : <span class="dim">Choosing one</span>) },
    { title: "Account", cell: (s) => <>{s.account} {s.role !== "player" && <RoleBadge role={s.role} />}</> },
    { title: "Client", class: "dim", cell: (s) => (s.connected ? `${s.client}, ${s.address}` : <Badge tone="warn">Connection lost</Badge>) },
    {
      title: "",
      class: "actions",
      cell: (s) => (
        <>
          {may(s.role) && <button onClick={() => kick(s)}>Kick</button>}
          {mayEdit(s.account, s.role) && <button class="danger" onClick={() => ban(s.account)}>Ban</button>}
        </>
      ),
    },
  ];
  const characters: Column<Character>[] = [
    { title: "Name", cell: open },
    { title: "Account", cell: (c) => c.account },
    { title: "Level", cell: (c) => c.level },
    { title: "Place", cell: (c) => <Place of={c} /> },
    { title: "Status", cell: (c) => <><Badge tone={c.online ? "good" : "plain"}>{c.online ? "Online" : "Offline"}</Badge> {c.dead && <Badge tone="bad">Dead</Badge>}</> },
  ];
  return (
    <div class="split">
      <div class="stack">
        {!account && (
          <PagedTable id="sessions" title="Online" address="/sessions" everyMs={2000} pageSize={10} search="Name or address" columns={sessions}
            tools={<button onClick={broadcast}>Broadcast</button>} empty={<Empty icon="people" title="Nobody is online">Players appear here as they log in.</Empty>} />
        )}
        <PagedTable id="characters" title={account ? `Characters of ${account}` : "All characters"} address="/characters" query={{ account }} everyMs={10_000}
          search="Name or account" columns={characters} chosen={(c) => String(c.serial) === chosen}
          tools={account && <a class="button" href={link("players")}>Show everyone</a>}
          empty={<Empty icon="people" title="No characters yet">A player makes one after logging in to the game.</Empty>} />
      </div>
      {chosen && <Sheet key={chosen} id={chosen} closeTo={link("players", { account })} />}
    </div>
  );
}

function Sheet({ id, closeTo }: { id: string; closeTo: string }) {
  const remote = useRemote<Character & { stats: Record<string, number> }>(path`/characters/${id}`, 2000);
  return (
    <div class="stack">
      <Card id="sheet" title={remote.data?.name ?? "Character"} closeTo={closeTo}>
        <Loaded remote={remote}>
          {(c) => (
            <Facts of={{
              Account: c.account, Serial: <code>{serial(c.serial)}</code>, Place: <Place of={c} />, Health: <Health hits={c.hits} max={c.max_hits} />, Level: c.level,
              Strength: c.stats.strength, Dexterity: c.stats.dexterity, Intelligence: c.stats.intelligence,
            }} />
          )}
        </Loaded>
      </Card>
      {remote.data && (
        <PagedList<CarriedItem> id="inventory" title="Inventory" address={path`/characters/${id}/inventory`} everyMs={3000} pageSize={100} search="Search items"
          empty={<Empty icon="box" title="Nothing worn or carried" />}>
          {(items) => (
            <ul class="inventory">
              {items.map((it) => (
                <li key={it.serial} style={{ paddingLeft: `${Math.min(it.depth, 8) * 16}px` }}>
                  <span>{it.name} <small>{it.amount > 1 ? `× ${count(it.amount)}` : it.layer && `(${it.layer.replaceAll("_", " ")})`}</small></span>
                  {it.params && <code title="Its own params">{JSON.stringify(it.params)}</code>}
                  <a href={link("items", { serial: serial(it.serial) })} title="Show its history">{serial(it.serial)}</a>
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      )}
    </div>
  );
}
