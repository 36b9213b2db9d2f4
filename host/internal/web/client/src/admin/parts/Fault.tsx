import type { ComponentChildren } from "preact";
import { Badge } from "./layout";

export interface Mistake {
  file: string;
  line: number;
  severity: "error" | "warning";
  message: string;
  hint?: string;
  source: { line: number; text: string }[];
}

/** A problem in a file, with the lines round it. */
export function Fault({ of, aside, children }: { of: Mistake; aside?: ComponentChildren; children?: ComponentChildren }) {
  return (
    <article class="fault">
      <header>
        <Badge tone={of.severity === "error" ? "bad" : "warn"}>{of.severity}</Badge>
        <code>{of.file}{of.line > 0 && `:${of.line}`}</code>
        {aside}
      </header>
      <p>{of.message}</p>
      {of.hint && <p class="dim">{of.hint}</p>}
      {of.source.length > 0 && (
        <ol class="source">{of.source.map((s) => <li key={s.line} data-line={s.line} class={s.line === of.line ? "culprit" : undefined}>{s.text}</li>)}</ol>
      )}
      {children}
    </article>
  );
}
