// Draws the panels that have no component of their own.

import { useRef } from "preact/hooks";
import type { Game } from "../game/game";
import type { Form } from "../game/panels";
import { Bar } from "./Vitals";
import { Window } from "./Window";

type Row = Form["rows"][number];
type Inputs = Map<string, { given: string | boolean; now: string | boolean }>;

/** As in a dialog, which is how an Ultima Online client shows the same form. */
const maxField = 239;

/** What the player has entered outlasts a new state, unless that gives the input another value. */
function inputOf(inputs: Inputs, name: string, given: string | boolean) {
  let input = inputs.get(name);
  if (input?.given !== given) inputs.set(name, (input = { given, now: given }));
  return input;
}

function RowView({ row, inputs, press }: { row: Row; inputs: Inputs; press: (action: string, args: Row["args"]) => void }) {
  const { text = "", value, max, action, field, checkbox, label } = row;
  if (action) {
    const reading = value === undefined ? "" : `: ${value}${max === undefined ? "" : ` / ${max}`}`;
    return <button onClick={() => press(action, row.args)}>{text || action}{reading}</button>;
  }
  if (field) {
    const input = inputOf(inputs, field, value ?? "");
    return <label class="field">{label ?? field}<input name={field} autocomplete="off" maxLength={maxField} value={String(input.now)} onInput={(e) => (input.now = e.currentTarget.value)} /></label>;
  }
  if (checkbox) {
    const input = inputOf(inputs, checkbox, row.checked);
    return <label><input type="checkbox" name={checkbox} checked={input.now === true} onChange={(e) => (input.now = e.currentTarget.checked)} /> {label ?? checkbox}</label>;
  }
  if (value !== undefined && max !== undefined) return <div>{text}<Bar name="stamina" gauge={[Number(value), max]} /></div>;
  return <p class="spread">{text}{value !== undefined && <b>{value}</b>}</p>;
}

function FormView({ game, name, form }: { game: Game; name: string; form: Form }) {
  const inputs = useRef<Inputs>(new Map()).current;
  const press = (action: string, args: Row["args"]) => {
    const entered = form.rows.flatMap(({ field, checkbox }) => field ?? checkbox ?? []).map((key) => [key, inputs.get(key)?.now] as const);
    game.send.panelAction(name, action, { ...Object.fromEntries(entered), ...args });
    // As in the dialog, a press starts the form afresh.
    inputs.clear();
    // A button takes no focus, and an input that kept it would swallow the keys that play the game.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    game.changed();
  };
  return (
    <>
      <div class="row">{form.rows.map((row, i) => <RowView key={i} row={row} inputs={inputs} press={press} />)}</div>
      <nav class="buttons">{form.buttons.map(({ label, action, args }, i) => <button key={i} onClick={() => press(action, args)}>{label ?? action}</button>)}</nav>
    </>
  );
}

function Data({ data }: { data: unknown }) {
  if (Array.isArray(data)) return <ul>{data.map((entry: unknown, i) => <li key={i}><Data data={entry} /></li>)}</ul>;
  if (typeof data !== "object" || data === null) return <>{String(data)}</>;
  return <>{Object.entries(data).map(([key, value]: [string, unknown]) => <div key={key}><span class="hint">{key.replaceAll("_", " ")}</span> <Data data={value} /></div>)}</>;
}

export function GenericPanels({ game }: { game: Game }) {
  return (
    <>
      {[...game.genericPanels].map(([name, panel]) => (
        <Window key={name} kind="dialog" id={`panel-${name}`} title={"form" in panel ? panel.form.title : name} onClose={() => game.closePanel(name)}>
          {"form" in panel ? <FormView game={game} name={name} form={panel.form} /> : <div class="data"><Data data={panel.data} /></div>}
        </Window>
      ))}
    </>
  );
}
