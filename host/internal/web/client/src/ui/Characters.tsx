import { useState } from "preact/hooks";
import type { Game } from "../game/game";
import type { Looks } from "../net/requests";
import { hueColor } from "../render/color";
import { paintPerson } from "../render/figures";
import type { Pen } from "../render/pen";
import { Direction } from "../wire/syncnet";
import { Picture } from "./Picture";

/** Each is a hue's field, its label, and its lowest value, highest value and step. */
const sliders = [
  ["skinHue", "Skin", 1002, 1058, 1],
  ["hairHue", "Hair", 1102, 1149, 1],
  ["shirtHue", "Shirt", 104, 199, 5],
  ["pantsHue", "Legs", 402, 497, 5],
] as const;

function NewCharacter({ game }: { game: Game }) {
  const [looks, setLooks] = useState<Looks>({ name: "", female: false, elf: false, skinHue: 1012, hairHue: 1116, shirtHue: 194, pantsHue: 442 });
  const change = (part: Partial<Looks>) => setLooks((old) => ({ ...old, ...part }));
  const portrait = (pen: Pen) => {
    const color = (hue: number) => hueColor(hue, 0);
    const legs = looks.female ? { skirt: color(looks.pantsHue) } : { pants: color(looks.pantsHue) };
    const outfit = { skin: color(looks.skinHue), hair: color(looks.hairHue), shirt: color(looks.shirtHue), shoes: 0x5a3a20 };
    pen.ctx.translate(0, 54);
    pen.ctx.scale(2, 2);
    paintPerson(pen, { ...outfit, ...legs, longHair: looks.female }, Direction.SouthEast, 0);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    game.send.createCharacter(looks);
  };
  return (
    <form id="create" onSubmit={submit}>
      <label>
        New character
        <input name="name" placeholder="Name" autocomplete="off" required maxLength={30} value={looks.name} onInput={(e) => change({ name: e.currentTarget.value })} />
      </label>
      <div class="looks">
        <Picture size={124} paint={portrait} />
        <div>
          {sliders.map(([field, label, min, max, step]) => (
            <label key={field}>
              {label}
              <input type="range" min={min} max={max} step={step} value={looks[field]} onInput={(e) => change({ [field]: e.currentTarget.valueAsNumber })} />
            </label>
          ))}
          <label>
            Female
            <input type="checkbox" checked={looks.female} onInput={(e) => change({ female: e.currentTarget.checked })} />
          </label>
          <label>
            Elf
            <input type="checkbox" checked={looks.elf} onInput={(e) => change({ elf: e.currentTarget.checked })} />
          </label>
        </div>
      </div>
      <button class="primary">Create and play</button>
    </form>
  );
}

export function Characters({ game }: { game: Game }) {
  const remove = (name: string, index: number) => {
    if (confirm(`Delete ${name} and all that they carry, for good?`)) game.send.deleteCharacter(index);
  };
  return (
    <div class="card" id="characters">
      <h1>{game.session.shard}</h1>
      {game.session.characters.map((name, index) => (
        <div class="character" key={index}>
          <button class="play" onClick={() => game.send.play(index)}>{name}</button>
          <button aria-label={`Delete ${name}`} onClick={() => remove(name, index)}>Delete</button>
        </div>
      ))}
      {game.session.characters.length < game.session.slots && <NewCharacter game={game} />}
      <p class="problem" role="alert">{game.session.problem}</p>
      <button onClick={() => game.session.logOut()}>Log out</button>
    </div>
  );
}
