import { actions } from "../game/actions";
import type { Game } from "../game/game";
import type { Item } from "../game/model";
import { paintIcon } from "../render/items";
import { Picture } from "./Picture";

export function Icon({ item }: { item: Item }) {
  return <Picture size={36} of={item} paint={(pen) => paintIcon(pen, item)} />;
}

export function Slot({ game, item }: { game: Game; item: Item }) {
  return (
    <button
      class="slot"
      aria-label={item.name}
      data-serial={item.serial}
      aria-pressed={game.selected === item.serial}
      onClick={() => game.click(item.serial)}
      onDblClick={() => game.send.use(item.serial)}
    >
      <Icon item={item} />
      {item.amount > 1 && <span>{item.amount}</span>}
    </button>
  );
}

/** What a container holds, with empty places to fill out the rows. */
export function Slots({ game, container, columns, rows }: { game: Game; container: number; columns: number; rows: number }) {
  const items = game.world.heldBy(container).sort((a, b) => a.serial - b.serial);
  const places = columns * Math.max(rows, Math.ceil((items.length + 1) / columns));
  return (
    <div class="slots" style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
      {items.map((item) => <Slot key={item.serial} game={game} item={item} />)}
      {Array.from({ length: places - items.length }, (_, i) => <div key={-i} class="socket" />)}
    </div>
  );
}

/** What can be done with the item that was last clicked, if it is in this container or on this mobile. */
export function Selection({ game, parent }: { game: Game; parent: number }) {
  const item = game.world.items.get(game.selected);
  return (
    <nav class="selection">
      {item?.parent === parent ? (
        actions(game, item.serial).map(([label, run]) => <button key={label} onClick={run}>{label}</button>)
      ) : (
        <span class="hint">Drag to move. Shift splits a stack.</span>
      )}
    </nav>
  );
}
