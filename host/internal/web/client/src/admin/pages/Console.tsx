import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clock, plural } from "../format";
import { explain, get, send, withQuery } from "../http";
import { CommandLine, type Completion } from "../parts/CommandLine";
import { Card, Empty, Loaded, Search, type Tone } from "../parts/layout";
import type { Listing } from "../parts/Table";
import { useFeed, useRemote } from "../poll";
import { may, session } from "../session";
import { Store, useStore } from "../store";

const keptLines = 1000;

interface Exchange {
  line: string;
  replies?: string[];
  finished?: boolean;
  problem?: string;
}

/** It lasts through a visit to another page, but the next login does not see it. */
const transcript = new Store<Exchange[]>([]);
session.subscribe(() => transcript.set([]));

async function run(line: string): Promise<void> {
  const asked: Exchange = { line };
  transcript.set([...transcript.value.slice(-100), asked]);
  const outcome = await send<{ replies: string[]; finished: boolean }>("POST", "/commands", { line }).catch((error: unknown) => ({ problem: explain(error) }));
  transcript.set(transcript.value.map((e) => (e === asked ? { line, ...outcome } : e)));
}

/** Lines that follow their end, unless the reader has scrolled up. */
function Lines({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  });
  return (
    <div class="lines" ref={box} role="log" onScroll={({ currentTarget: e }) => { following.current = e.scrollHeight - e.scrollTop - e.clientHeight < 24; }}>
      {children}
    </div>
  );
}

function Ending({ problem, replies, finished }: Exchange) {
  if (problem) return <p class="bad">{problem}</p>;
  if (!replies) return <p class="plain">Running…</p>;
  if (!finished) return <p class="warn">It is still running, and its later replies will not show here.</p>;
  return replies.length === 0 ? <p class="plain">Done.</p> : null;
}

function Commands() {
  const exchanges = useStore(transcript);
  const [line, setLine] = useState("");
  const address = line ? withQuery("/commands/complete", { line, limit: 200 }) : null;
  const prefix = /^[./[]?/.exec(line)?.[0] ?? "";
  const offered = useRemote<Listing<Completion>>(address);
  // Those of an earlier line would replace what has been typed since.
  const fresh = offered.address === address ? offered.data?.items : undefined;
  const options = (fresh ?? []).map((option) => ({ ...option, line: prefix + option.line }));
  return (
    <Card id="commands" title="Commands" tools={<small>Tab completes. ↑ and ↓ recall.</small>}>
      <Lines>
        {exchanges.length === 0 && <Empty icon="terminal" title="Nothing run yet">Try .who, .perf or .help.</Empty>}
        {exchanges.map((e) => (
          <>
            <p class="info">› {e.line}</p>
            {e.replies?.map((reply, i) => <p key={i}>{reply}</p>)}
            <Ending {...e} />
          </>
        ))}
      </Lines>
      <CommandLine line={line} options={options} history={exchanges.map((e) => e.line)} onInput={setLine}
        onRun={(typed) => void run(typed)} />
    </Card>
  );
}

const tones = { debug: "plain", info: "info", warn: "warn", error: "bad" } satisfies Record<string, Tone>;
const levels = Object.keys(tones);

interface LogPage {
  items: { id: number; time: string; level: keyof typeof tones; text: string }[];
  next: number;
  missed: number;
}

async function readLog(held: LogPage | undefined): Promise<LogPage> {
  const page = await get<LogPage>("/logs", { after: held?.next, limit: 500 });
  const gap: LogPage["items"] = page.missed ? [{ id: -page.next, time: new Date().toISOString(), level: "warn", text: `${plural(page.missed, "line")} went by unread.` }] : [];
  return { ...page, items: [...(held?.items ?? []), ...gap, ...page.items].slice(-keptLines) };
}

function Log() {
  const remote = useFeed(readLog, 1000);
  const [text, setText] = useState("");
  const [least, setLeast] = useState(0);
  const shown = remote.data?.items.filter((l) => levels.indexOf(l.level) >= least && l.text.toLowerCase().includes(text.toLowerCase())) ?? [];
  const tools = (
    <>
      <Search name="filter" hint="Filter" value={text} onInput={setText} />
      <select aria-label="Level" onChange={(e) => setLeast(Number(e.currentTarget.value))}>
        <option value={0}>Everything</option><option value={2}>Warnings and errors</option><option value={3}>Errors</option>
      </select>
    </>
  );
  return (
    <Card id="log" title="Live log" tools={tools}>
      <Loaded remote={remote}>
        {() => (
          <Lines>
            {shown.length === 0 && <Empty icon="list" title="No lines to show" />}
            {shown.map((l) => <p key={l.id}><time class="dim">{clock(l.time)}</time><b class={tones[l.level]}>{l.level}</b><span>{l.text}</span></p>)}
          </Lines>
        )}
      </Loaded>
    </Card>
  );
}

export function Console() {
  return <div class="panes"><Commands />{may("admin") && <Log />}</div>;
}
