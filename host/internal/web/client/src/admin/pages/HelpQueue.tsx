import { path, send } from "../http";
import { Action, ask } from "../parts/actions";
import { Badge, Empty, Time } from "../parts/layout";
import { type Column, PagedTable } from "../parts/Table";
import { session } from "../session";

interface Message {
  time: string;
  from: string;
  staff: boolean;
  text: string;
}

interface HelpPage {
  id: number;
  character: string;
  account: string;
  online: boolean;
  place: string;
  claimed_by?: string;
  messages: Message[];
}

function Thread({ messages }: { messages: Message[] }) {
  return <>{messages.map((m, i) => <div key={i} class={m.staff ? "dim" : undefined}><b>{m.from}:</b> {m.text}</div>)}</>;
}

function answer(page: HelpPage): void {
  ask({
    title: `Answer ${page.character}`,
    confirm: "Send",
    body: <><div><Thread messages={page.messages} /></div><label>Your answer<input name="text" autocomplete="off" maxLength={200} required /></label></>,
    work: async (field) => {
      await send("POST", path`/pages/${page.id}/answer`, { text: field("text") });
      return page.online ? `Sent to ${page.character}.` : `${page.character} will get it at their next login.`;
    },
  });
}

function close({ id, character }: HelpPage): void {
  ask({
    title: `Close the page of ${character}?`,
    confirm: "Close page",
    body: <p class="dim">It leaves the queue, and they are told so.</p>,
    work: async () => {
      await send("DELETE", path`/pages/${id}`);
      return `Closed page ${id}.`;
    },
  });
}

function actions(page: HelpPage) {
  const mine = page.claimed_by === session.value?.name;
  const toggleClaim = async () => {
    await send(mine ? "DELETE" : "POST", path`/pages/${page.id}/claim`);
    return mine ? `Page ${page.id} is free for anyone.` : `Page ${page.id} is yours.`;
  };
  return (
    <>
      <Action label={mine ? "Release" : "Claim"} work={toggleClaim} />
      <button onClick={() => answer(page)}>Answer</button>
      <button onClick={() => close(page)}>Close</button>
    </>
  );
}

const columns: Column<HelpPage>[] = [
  { title: "No.", class: "number", cell: (p) => p.id },
  { title: "Called", class: "dim", cell: (p) => p.messages[0] && <Time at={p.messages[0].time} /> },
  {
    title: "Player",
    cell: (p) => <>{p.character} <small>@{p.account}</small> {!p.online && <Badge tone="plain">Offline</Badge>}<div><small>{p.place}</small></div></>,
  },
  { title: "Messages", cell: (p) => <Thread messages={p.messages} /> },
  { title: "With", cell: (p) => (p.claimed_by ? <Badge tone="good">{p.claimed_by}</Badge> : <Badge tone="warn">Nobody</Badge>) },
  { title: "", class: "actions", cell: actions },
];

export function HelpQueue() {
  return (
    <PagedTable id="pages" title="Open pages" address="/pages" everyMs={3000} search="Player or words" columns={columns}
      empty={<Empty icon="check" title="Nobody is waiting" />} />
  );
}
