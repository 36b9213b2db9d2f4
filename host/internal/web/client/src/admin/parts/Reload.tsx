import { count } from "../format";
import { send } from "../http";
import { useRemote } from "../poll";
import { Action } from "./actions";
import { Fault, type Mistake } from "./Fault";
import { Badge, Card, Loaded, Time } from "./layout";

interface Reload {
  time: string;
  ok: boolean;
  summary: string;
  problems: Mistake[];
  total_problems: number;
}

async function reload(): Promise<string> {
  const { ok, summary } = await send<Reload>("POST", "/reload");
  if (!ok) throw new Error(summary);
  return summary;
}

/** How the shard's files last loaded, and a button to load them again. */
export function LastReload() {
  const remote = useRemote<Reload>("/reload", 2000);
  const last = remote.data;
  const title = <>Last load {last && <Badge tone={last.ok ? "good" : "bad"}>{last.ok ? "In force" : "Refused"}</Badge>}</>;
  return (
    <Card id="reload" title={title} tools={<Action label="Reload now" work={reload} />}>
      <Loaded remote={remote}>
        {({ time, summary, problems, total_problems: total }) => (
          <>
            <p class="note"><Time at={time} /> · {summary}</p>
            {problems.map((p, i) => <Fault key={i} of={p} />)}
            {total > problems.length && <footer><span>And {count(total - problems.length)} more, which “moongate check” lists.</span></footer>}
          </>
        )}
      </Loaded>
    </Card>
  );
}
