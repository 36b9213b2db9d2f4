import { ItemFlags, MobileFlags, Notoriety, Place } from "../wire/syncnet";
import type { Game } from "./game";
import { movable } from "./mover";
import { has, type Item, type Mobile } from "./model";

export type Action = [label: string, run: () => void];

function withItem(game: Game, item: Item): (Action | false)[] {
  const { mover } = game;
  const use: Action = [has(item.flags, ItemFlags.Container) ? "Open" : "Use", () => game.send.use(item.serial)];
  if (!movable(item)) return [use];
  const worn = item.place === Place.Worn;
  return [
    use,
    item.parent !== game.backpack?.serial && [worn ? "Take off" : "Take", () => mover.take(item)],
    !worn && item.layer !== 0 && ["Wear", () => mover.move(item, "wear")],
    item.amount > 1 && item.place === Place.Inside && ["Split", () => game.askAmount(item, item.parent)],
    item.place !== Place.Ground && ["Drop", () => mover.move(item, game.walker.motion.at)],
  ];
}

function withMobile(game: Game, { serial, flags, notoriety }: Mobile): (Action | false)[] {
  const attack = () => {
    game.send.setWarMode(true);
    game.send.attack(serial);
  };
  return [
    ["Equipment", () => game.send.askPaperdoll(serial)],
    serial !== game.world.self && notoriety !== Notoriety.Invulnerable && !has(flags, MobileFlags.Dead) && ["Attack", attack],
  ];
}

/** What the client itself offers to do with an item or a mobile. The rules add more, in a context menu. */
export function actions(game: Game, serial: number): Action[] {
  const item = game.world.items.get(serial);
  const mobile = game.world.mobiles.get(serial);
  return (item ? withItem(game, item) : mobile ? withMobile(game, mobile) : []).filter((action) => action !== false);
}
