import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain } from "../http";
import { changes } from "../poll";
import { Store, useStore } from "../store";

const toast = new Store<{ text: string; failed: boolean } | null>(null);

/** Makes a change, and returns what to tell the user. */
type Work = () => Promise<string>;

async function perform(work: Work): Promise<void> {
  try {
    toast.set({ text: await work(), failed: false });
  } finally {
    changes.set(changes.value + 1);
  }
}

export function Toast() {
  const shown = useStore(toast);
  useEffect(() => {
    if (!shown || shown.failed) return;
    const timer = setTimeout(() => toast.set(null), 5000);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div id="toast" role="status">
      {shown && <button class={shown.failed ? "bad" : "good"} title="Dismiss" onClick={() => toast.set(null)}>{shown.text}</button>}
    </div>
  );
}

/** A button that acts at once. */
export function Action(props: { label: string; class?: string; work: Work }) {
  const [busy, setBusy] = useState(false);
  const run = () => {
    setBusy(true);
    perform(props.work)
      .catch((error: unknown) => toast.set({ text: explain(error), failed: true }))
      .finally(() => setBusy(false));
  };
  return <button class={props.class} disabled={busy} onClick={run}>{props.label}</button>;
}

/** Reads a form's field by name. */
export type Fields = (name: string) => string;

export function fieldsOf(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  return (name) => {
    const value = data.get(name);
    return typeof value === "string" ? value : "";
  };
}

interface Question {
  title: string;
  confirm: string;
  danger?: boolean;
  body: ComponentChildren;
  work: (field: Fields) => Promise<string>;
}

// Held here and not in the row that asked, which may show someone else after the next poll.
const question = new Store<Question | null>(null);

/** Opens a form over the page. It stays open, with what was typed, if the shard refuses. */
export function ask(q: Question): void {
  question.set(q);
}

export function Modal() {
  const q = useStore(question);
  useEffect(() => () => question.set(null), []);
  return q && <Form q={q} />;
}

function Form({ q }: { q: Question }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [state, setState] = useState({ busy: false, problem: "" });
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => question.set(null);
  const submit = (form: HTMLFormElement) => {
    setState({ busy: true, problem: "" });
    perform(() => q.work(fieldsOf(form))).then(close, (error: unknown) => setState({ busy: false, problem: explain(error) }));
  };
  return (
    <dialog ref={dialog} onClose={close} aria-label={q.title}>
      <form onSubmit={(e) => { e.preventDefault(); submit(e.currentTarget); }}>
        <h2>{q.title}</h2>
        {q.body}
        {state.problem && <p class="problem" role="alert">{state.problem}</p>}
        <footer>
          <button type="button" onClick={close}>Cancel</button>
          <button type="submit" class={q.danger ? "danger solid" : "primary"} disabled={state.busy}>{q.confirm}</button>
        </footer>
      </form>
    </dialog>
  );
}
