import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Control, Dialog, Row } from "../game/dialog";
import type { Game } from "../game/game";
import { DialogStyle, RowKind } from "../wire/syncnet";
import { Window } from "./Window";

interface RowProps {
  game: Game;
  dialog: Dialog;
  row: Row;
}

function ControlView({ game, dialog, row, control }: RowProps & { control: Control }) {
  if (row.kind === RowKind.Field) {
    return (
      <input
        name={`field${control.id}`}
        aria-label={row.label || dialog.title}
        autocomplete="off"
        maxLength={row.maxLength}
        value={control.text}
        onInput={(e) => (control.text = e.currentTarget.value)}
      />
    );
  }
  if (row.kind === RowKind.Menu || row.kind === RowKind.Buttons) {
    return <button type="button" onClick={() => game.answer(dialog, control.id)}>{control.text}</button>;
  }
  const radio = row.kind === RowKind.Radio;
  const change = (checked: boolean) => {
    if (radio) for (const other of row.controls) other.checked = false;
    control.checked = checked;
    game.changed();
  };
  return (
    <label>
      <input type={radio ? "radio" : "checkbox"} checked={control.checked} onChange={(e) => change(e.currentTarget.checked)} /> {control.text}
    </label>
  );
}

function RowView(props: RowProps) {
  const { row } = props;
  const [page, setPage] = useState(0);
  const perPage = row.perPage || Math.max(row.controls.length, 1);
  const pages = Math.ceil(row.controls.length / perPage);
  return (
    <div class={row.kind === RowKind.Buttons ? "row buttons" : "row"}>
      {row.label && <p>{row.label}</p>}
      {row.controls.slice(page * perPage, (page + 1) * perPage).map((control) => <ControlView key={control.id} {...props} control={control} />)}
      {pages > 1 && (
        <nav>
          <button type="button" aria-label="Previous page" onClick={() => setPage((page + pages - 1) % pages)}>‹</button>
          <button type="button" aria-label="Next page" onClick={() => setPage((page + 1) % pages)}>›</button>
          <span class="hint">Page {page + 1} of {pages}</span>
        </nav>
      )}
    </div>
  );
}

function DialogView({ game, dialog }: { game: Game; dialog: Dialog }) {
  const ref = useRef<HTMLDivElement>(null);
  const isPrompt = dialog.style === DialogStyle.Prompt;
  useLayoutEffect(() => {
    if (isPrompt) ref.current?.querySelector("input")?.focus();
  }, [isPrompt]);
  const keyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") game.answer(dialog, 0);
    else if (event.key === "Enter" && isPrompt) game.answer(dialog, dialog.rows.at(-1)?.controls[0]?.id ?? 0);
    else if (event.key !== "Enter") return;
    event.stopPropagation();
  };
  return (
    <Window kind="dialog" title={dialog.title} onClose={() => game.answer(dialog, 0)}>
      <div ref={ref} onKeyDown={keyDown}>
        {dialog.rows.map((row, i) => <RowView key={i} game={game} dialog={dialog} row={row} />)}
      </div>
    </Window>
  );
}

export function Dialogs({ game }: { game: Game }) {
  return <>{[...game.dialogs.values()].map((dialog) => <DialogView key={dialog.id} game={game} dialog={dialog} />)}</>;
}
