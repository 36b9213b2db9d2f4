import type { ComponentChildren } from "preact";
import { moment } from "../format";
import { changes, type Remote } from "../poll";
import { Icon, type IconName } from "./Icon";

interface Parent {
  children?: ComponentChildren;
}

export function Card(props: Parent & { title?: ComponentChildren; tools?: ComponentChildren; id?: string; closeTo?: string }) {
  return (
    <section class="card" id={props.id}>
      {props.title !== undefined && (
        <header>
          <h2>{props.title}</h2>
          {props.tools}
          {props.closeTo && <a class="button quiet" href={props.closeTo} aria-label="Close"><Icon name="close" /></a>}
        </header>
      )}
      {props.children}
    </section>
  );
}

export function Empty(props: Parent & { icon: IconName; title: string }) {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      <strong>{props.title}</strong>
      <p>{props.children}</p>
    </div>
  );
}

/** Shows an answer once it has come, and says so if it could not be read or has gone stale. */
export function Loaded<T>({ remote, children }: { remote: Remote<T>; children: (data: T) => ComponentChildren }) {
  const { data, problem } = remote;
  return (
    <>
      {problem && (
        <p class="problem" role="alert">
          <span>{problem}{data !== undefined && " This may be out of date."}</span>
          {!remote.missing && <button onClick={() => changes.set(changes.value + 1)}>Try again</button>}
        </p>
      )}
      {data !== undefined ? children(data) : !problem && <p class="loading">Loading…</p>}
    </>
  );
}

export type Tone = "good" | "warn" | "bad" | "info" | "plain";

export function Badge({ tone = "plain", children }: Parent & { tone?: Tone }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** Names and values. A row with no value is left out. */
export function Facts({ of }: { of: Record<string, ComponentChildren> }) {
  const rows = Object.entries(of).filter(([, value]) => value !== undefined && value !== null && value !== "" && value !== false);
  return <dl class="facts">{rows.map(([name, value]) => <div key={name}><dt>{name}</dt><dd>{value}</dd></div>)}</dl>;
}

export function Health({ hits, max }: { hits: number; max: number }) {
  return <span class="health"><progress value={hits} max={Math.max(max, 1)} aria-label="Health" />{hits} / {max}</span>;
}

export function Search(props: { name: string; hint: string; value: string; onInput: (value: string) => void }) {
  return (
    <label class="search">
      <Icon name="search" />
      <input type="search" name={props.name} placeholder={props.hint} aria-label={props.hint} autocomplete="off" value={props.value}
        onInput={(e) => props.onInput(e.currentTarget.value)} />
    </label>
  );
}

export function Time({ at }: { at: string }) {
  return <time dateTime={at}>{moment(at)}</time>;
}
