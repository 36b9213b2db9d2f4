import { useState } from "preact/hooks";

export interface Completion {
  line: string;
  help: string;
}

interface Props {
  line: string;
  options: Completion[];
  history: string[];
  onInput: (line: string) => void;
  onRun: (line: string) => void;
}

/** Tab completes. The arrows move through the completions while they show, and otherwise through history. */
export function CommandLine({ line, options, history, onInput, onRun }: Props) {
  const [open, setOpen] = useState(false);
  const [marked, setMarked] = useState(-1);
  const [back, setBack] = useState(0);
  const shown = open ? options : [];
  const change = (to: string, offer: boolean, stepsBack = 0) => {
    onInput(to);
    setOpen(offer);
    setMarked(-1);
    setBack(stepsBack);
  };
  const move = (by: number) => {
    if (shown.length) {
      setMarked(marked < 0 && by < 0 ? shown.length - 1 : (marked + by + shown.length) % shown.length);
      return;
    }
    const steps = Math.min(Math.max(back - by, 0), history.length);
    if (steps !== back) change(history[history.length - steps] ?? "", false, steps);
  };
  const take = (option: Completion) => change(`${option.line.trimEnd()} `, true);
  const onKeyDown = (e: KeyboardEvent) => {
    const option = shown[e.key === "Tab" ? Math.max(marked, 0) : marked];
    if (e.key === "ArrowUp" || e.key === "ArrowDown") move(e.key === "ArrowUp" ? -1 : 1);
    else if (e.key === "Escape") setOpen(false);
    else if (option && (e.key === "Enter" || (e.key === "Tab" && !e.shiftKey))) take(option);
    else return;
    e.preventDefault();
  };
  const submit = (e: Event) => {
    e.preventDefault();
    if (line.trim()) onRun(line.trim());
    change("", false);
  };
  return (
    <form class="command" onSubmit={submit}>
      {shown.length > 0 && (
        <ul id="completions" role="listbox">
          {shown.map((option, i) => (
            <li key={option.line} role="option" aria-selected={i === marked} ref={(li) => { if (i === marked) li?.scrollIntoView({ block: "nearest" }); }}
              onMouseDown={(e) => { e.preventDefault(); take(option); }}>
              <code>{option.line}</code><small>{option.help}</small>
            </li>
          ))}
        </ul>
      )}
      <input name="command" aria-label="Command" placeholder="Type . to list the commands" autocomplete="off" spellcheck={false} autofocus value={line}
        onInput={(e) => change(e.currentTarget.value, e.currentTarget.value !== "")} onKeyDown={onKeyDown} onBlur={() => setOpen(false)} />
      <button class="primary">Run</button>
    </form>
  );
}
