import type { Game } from "../game/game";
import { Layer, type Mobile, type Status } from "../game/model";
import { paintMobile } from "../render/figures";
import type { Pen } from "../render/pen";
import { Picture } from "./Picture";
import { Lock } from "./Skills";
import { Selection, Slot } from "./Slots";
import { Window } from "./Window";

/** The layers that players dress, in the order in which they fill the grid around the portrait. */
const layers: [layer: number, name: string][] = [
  [6, "Head"], [10, "Neck"], [18, "Ears"],
  [13, "Chest"], [5, "Shirt"], [17, "Tunic"],
  [19, "Arms"], [20, "Cloak"], [22, "Robe"],
  [1, "Hand"], [2, "Shield"], [7, "Gloves"], [8, "Ring"], [14, "Wrist"], [9, "Charm"],
  [24, "Legs"], [4, "Pants"], [23, "Skirt"], [12, "Waist"], [3, "Feet"],
];

/** Another's backpack is there for those whom the rules let into it, such as a pack animal's owner or a thief. */
const othersLayers: typeof layers = [...layers, [Layer.backpack, "Pack"]];

const lockable = ["strength", "dexterity", "intelligence"] as const;

function Stats({ game, status }: { game: Game; status: Status }) {
  const rows = {
    Strength: status.strength,
    Level: status.level,
    Dexterity: status.dexterity,
    Experience: status.exp,
    Intelligence: status.intelligence,
    Armour: status.armor,
    Weight: `${status.weight} / ${status.maxWeight}`,
    Damage: status.damage.join("–"),
    "Stat cap": status.statCap,
    Followers: status.followers.join(" / "),
  };
  const lockOf = (name: string) => {
    const stat = lockable.find((each) => each === name.toLowerCase());
    return stat && <Lock name={name} lock={game.panels.stat_locks?.[stat] ?? "up"} onTurn={(lock) => game.send.panelAction("stat_locks", "set", { stat, lock })} />;
  };
  return <div id="stats">{Object.entries(rows).map(([name, value]) => <p key={name} class="spread"><span class="hint">{name}</span> {value}{lockOf(name)}</p>)}</div>;
}

function Buttons({ game, serial }: { game: Game; serial: number }) {
  const { send } = game;
  return (
    <nav class="small">
      <button onClick={() => send.panelAction("profile", "read", { who: serial })}>Profile</button>
      {serial === game.world.self && (
        <>
          {["Help", "Guild", "Virtues", "Store"].map((name) => <button key={name} onClick={() => send.panelAction("buttons", "press", { name: name.toLowerCase() })}>{name}</button>)}
          {["Bow", "Salute"].map((name) => <button key={name} onClick={() => send.panelAction("macros", name.toLowerCase())}>{name}</button>)}
          <button onClick={() => send.panelAction("macros", "bandage_self")}>Bandage <kbd>H</kbd></button>
        </>
      )}
    </nav>
  );
}

/** What a mobile wears, and the player's own stats. */
export function Paperdoll({ game, mobile }: { game: Game; mobile: Mobile }) {
  const own = mobile.serial === game.world.self;
  const worn = game.world.heldBy(mobile.serial);
  const title = game.world.titles.get(mobile.serial);
  const portrait = (pen: Pen) => {
    pen.ctx.translate(0, 56);
    pen.ctx.scale(2, 2);
    paintMobile(pen, mobile, worn);
  };
  return (
    <Window kind="paperdoll" title={mobile.fullName} into={mobile.serial} onClose={() => game.toggle(mobile.serial)}>
      {title && title !== mobile.fullName && <div class="hint">{title}</div>}
      <div class="slots">
        <Picture size={136} paint={portrait} of={`${mobile.body} ${worn.map((item) => `${item.serial}:${item.hue}`).join()}`} />
        {(own ? layers : othersLayers).map(([layer, name]) => {
          const item = worn.find((it) => it.layer === layer);
          return item ? <Slot key={layer} game={game} item={item} /> : <div key={layer} class="socket">{name}</div>;
        })}
      </div>
      {own && game.status && <Stats game={game} status={game.status} />}
      <Buttons game={game} serial={mobile.serial} />
      {own && <Selection game={game} parent={mobile.serial} />}
    </Window>
  );
}
