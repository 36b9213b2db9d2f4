import type { Game } from "../game/game";
import { has, Layer, type Item } from "../game/model";
import { paintIcon } from "../render/items";
import { ItemFlags, Place } from "../wire/syncnet";
import { Picture } from "./Picture";

const notClothes = new Set<number>([Layer.hair, Layer.beard, Layer.mount]);

function Slot({ game, item }: { game: Game; item: Item }) {
  return (
    <button
      class="slot"
      title={item.name}
      aria-pressed={game.selected === item.serial}
      onClick={() => game.click(item.serial)}
      onDblClick={() => game.send.use(item.serial)}
    >
      <Picture size={36} of={item} paint={(pen) => paintIcon(pen, item)} />
      {item.amount > 1 && <span>{item.amount}</span>}
    </button>
  );
}

/** What a container holds or a mobile wears. */
function Window({ game, serial }: { game: Game; serial: number }) {
  const { world } = game;
  const owner = world.items.get(serial) ?? world.mobiles.get(serial);
  if (!owner) return null;
  const items = world.heldBy(serial).filter((item) => item.place === Place.Inside || !notClothes.has(item.layer));
  return (
    <section class="panel window">
      <header>
        <h2>{owner.name}</h2>
        <button aria-label="Close" onClick={() => game.toggle(serial)}>×</button>
      </header>
      <div class="slots">
        {items.sort((a, b) => a.serial - b.serial).map((item) => <Slot key={item.serial} game={game} item={item} />)}
      </div>
      {items.length === 0 && <p class="hint">Nothing.</p>}
    </section>
  );
}

export function Windows({ game }: { game: Game }) {
  return <>{[...game.windows].map((serial) => <Window key={serial} game={game} serial={serial} />)}</>;
}

/** What can be done with the item that was last clicked. The shard has the last word. */
export function Selection({ game }: { game: Game }) {
  const item = game.world.items.get(game.selected);
  if (!item) return null;
  const movable = has(item.flags, ItemFlags.Movable) && item !== game.backpack;
  const worn = item.place === Place.Worn;
  return (
    <section class="panel" id="selection">
      <h2>{item.name}</h2>
      <nav>
        <button onClick={() => game.send.use(item.serial)}>{has(item.flags, ItemFlags.Container) ? "Open" : "Use"}</button>
        {movable && item.parent !== game.backpack?.serial && <button onClick={() => game.take(item)}>{worn ? "Take off" : "Take"}</button>}
        {movable && !worn && item.layer !== 0 && <button onClick={() => game.wear(item)}>Wear</button>}
        {movable && item.place !== Place.Ground && <button onClick={() => game.dropAtFeet(item)}>Drop</button>}
      </nav>
    </section>
  );
}
