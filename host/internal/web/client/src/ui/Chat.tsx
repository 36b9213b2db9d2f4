import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../game/game";
import type { Line } from "../game/model";
import { hueColor, shade } from "../render/color";
import { SpeechKind } from "../wire/syncnet";
import { forOthers } from "./controls";

const commandStart = /^[./[]/;
const optionsShown = 8;
/** The shard cuts longer lines. */
const maxLine = 2048;

function Journal({ lines }: { lines: Line[] }) {
  // The log is a reversed flex column, which keeps itself scrolled to the newest line.
  return (
    <div id="journal" role="log">
      <div>
        {lines.filter((line) => line.kind !== SpeechKind.Label).map((line) => (
          <p key={line.id} class={line.speaker ? "" : "system"} style={{ color: line.hue ? shade(hueColor(line.hue, 0xffffff), 1.7) : "" }}>
            {line.speaker !== 0 && <b>{line.name}: </b>}
            {line.text}
          </p>
        ))}
      </div>
    </div>
  );
}

function commonStart(lines: string[]): string {
  return lines.reduce((start, line) => {
    while (!line.startsWith(start)) start = start.slice(0, -1);
    return start;
  });
}

export function Chat({ game }: { game: Game }) {
  const input = useRef<HTMLInputElement>(null);
  const history = useRef({ lines: [] as string[], at: 0 }).current;
  const [text, setText] = useState("");
  /** The option that Tab has come round to, or -1. */
  const [picked, setPicked] = useState(-1);
  const options = picked >= 0 || (text && game.completions.text === text) ? game.completions.options : [];
  const first = Math.max(picked + 1 - optionsShown, 0);

  useLayoutEffect(() => {
    const open = (event: KeyboardEvent) => {
      if (forOthers(event) || (event.key === "Enter" && event.target instanceof HTMLButtonElement)) return;
      if (event.key === "Enter") event.preventDefault();
      // A prefix goes on to be typed into the field.
      if (event.key === "Enter" || commandStart.test(event.key)) input.current?.focus();
    };
    addEventListener("keydown", open);
    return () => removeEventListener("keydown", open);
  }, []);

  const edit = (line: string) => {
    setText(line);
    setPicked(-1);
    if (commandStart.test(line)) game.send.complete(line);
  };
  const accept = (line: string) => edit(`${line.trimEnd()} `);
  const cycle = (to: number) => {
    const index = (to + options.length) % options.length;
    setPicked(index);
    setText(options[index]?.line ?? text);
  };
  const close = () => {
    history.at = history.lines.length;
    edit("");
    input.current?.blur();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const line = input.current?.value.trim();
    if (line && game.session.phase !== "playing") return; // it stays in the field until it can be sent
    if (line) {
      game.send.say(line);
      if (line !== history.lines.at(-1)) history.lines.push(line);
    }
    close();
  };
  const keyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") {
      close();
    } else if (event.key === "Tab" && options.length > 0) {
      const start = commonStart(options.map((option) => option.line));
      if (options.length === 1) accept(start);
      else if (picked < 0 && start.length > text.length) edit(start);
      else cycle(event.shiftKey ? Math.max(picked, 0) - 1 : picked + 1);
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      history.at = Math.min(Math.max(history.at + (event.key === "ArrowUp" ? -1 : 1), 0), history.lines.length);
      edit(history.lines[history.at] ?? "");
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <form class="panel" id="chat" onSubmit={submit}>
      <Journal lines={game.journal} />
      {options.length > 0 && (
        <div id="completions">
          {options.slice(first, first + optionsShown).map(({ line, help }, i) => (
            <button key={line} type="button" aria-pressed={first + i === picked} onClick={() => accept(line)}>{line} <span class="hint">{help}</span></button>
          ))}
          {options.length > optionsShown && <p class="hint">{options.length} in all. <kbd>Tab</kbd> goes through them.</p>}
        </div>
      )}
      <input
        ref={input}
        aria-label="Chat"
        placeholder="Enter to chat · .help for commands · WASD to walk"
        autocomplete="off"
        maxLength={maxLine}
        value={text}
        onInput={(e) => edit(e.currentTarget.value)}
        onKeyDown={keyDown}
      />
    </form>
  );
}
