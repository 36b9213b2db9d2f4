// What each notice from the shard does to a Game. One that has no row here is ignored.

import * as decode from "../net/decode";
import * as wire from "../wire/syncnet";
import { decodeShop } from "./deals";
import { decodeDialog } from "./dialog";
import type { Game } from "./game";
import { Motion } from "./motion";
import { stepTime } from "./pace";
import { Layer } from "./model";
import { decodePanel } from "./panels";

type Row = [wire.Notice, (game: Game, frame: wire.ServerFrame) => void];

function on<T>(kind: wire.Notice, table: new () => T, handle: (game: Game, notice: T) => void): Row {
  return [kind, (game, frame) => handle(game, frame.body(new table()) as T)];
}

const { Notice } = wire;

const weatherNames = ["clear", "rain", "snow", "storm"];

const session: Row[] = [
  on(Notice.LoginRefused, wire.LoginRefused, ({ session }, n) => session.refused(n.reason(), n.text() ?? "")),
  on(Notice.Worlds, wire.Worlds, ({ session }, n) =>
    session.offered(
      decode.list(n.worldsLength(), (i) => n.worlds(i)).map((w) => ({ id: w.id() ?? "", name: w.name() ?? "", players: w.players(), load: w.load() })),
    ),
  ),
  on(Notice.Ticket, wire.Ticket, ({ session }, n) => session.ticketed(n.key(), n.url() ?? "", n.world() ?? "")),
  on(Notice.Characters, wire.Characters, ({ session }, n) =>
    session.listed(decode.list(n.charactersLength(), (i) => n.characters(i)?.name() ?? ""), n.slots(), n.resumeToken() ?? ""),
  ),
  on(Notice.CharacterRefused, wire.CharacterRefused, ({ session }, n) => session.choose(n.text() ?? "")),
  on(Notice.Entered, wire.Entered, (game, n) => game.enter(n.serial())),
  on(Notice.Ready, wire.Ready, ({ session, world }) => session.entered(world.player?.name)),
  on(Notice.Closed, wire.Closed, ({ session }, n) => session.dismissed(n.reason() ?? "", n.stopping())),
];

function sail(game: Game, n: wire.Sailed): void {
  const { world, walker } = game;
  const deck = world.terrain.multis.get(n.serial())?.motion;
  if (!deck) return;
  const [to, now, duration] = [decode.point(n.at()), performance.now(), n.milliseconds()];
  const [dx, dy] = [to.x - deck.at.x, to.y - deck.at.y];
  deck.carry(dx, dy, now, duration);
  for (const rider of decode.list(n.ridersLength(), (i) => n.riders(i))) {
    const at = decode.point(rider);
    if (rider.serial() === world.self) {
      walker.carried(dx, dy, at, now, duration);
      game.standAt(at);
      continue;
    }
    const item = world.items.get(rider.serial());
    if (item) [item.motion, item.at] = [item.motion ?? new Motion(item.at, rider.facing()), at];
    const motion = (item ?? world.mobiles.get(rider.serial()))?.motion;
    motion?.carry(dx, dy, now, duration);
    if (motion) motion.at = at;
  }
}

const surroundings: Row[] = [
  on(Notice.ShowMap, wire.ShowMap, ({ world }, n) =>
    world.changeMap({ id: n.id(), name: n.name() ?? "", width: n.width(), height: n.height() }),
  ),
  on(Notice.TerrainChunk, wire.TerrainChunk, ({ world }, n) => {
    if (n.map() === world.terrain.map.id) world.terrain.add(decode.chunk(n));
  }),
  on(Notice.Placed, wire.Placed, (game, n) => {
    game.walker.placed(decode.point(n.at()), n.facing());
    game.standAt(decode.point(n.at()));
  }),
  on(Notice.StepAccepted, wire.StepAccepted, (game, n) => {
    game.walker.accepted(decode.point(n.at()));
    game.standAt(decode.point(n.at()));
  }),
  on(Notice.Steps, wire.Steps, ({ world }, n) => {
    const now = performance.now();
    for (const step of decode.list(n.stepsLength(), (i) => n.steps(i))) {
      const mobile = world.mobiles.get(step.serial());
      const mounted = world.worn(step.serial(), Layer.mount) !== undefined;
      mobile?.motion.step(decode.point(step), step.facing(), now, stepTime(mobile, step.running(), mounted));
    }
  }),
  on(Notice.Mobile, wire.Mobile, ({ world, walker }, n) => {
    const mobile = decode.mobile(n);
    if (mobile.serial === world.self) mobile.motion = walker.motion;
    world.mobiles.set(mobile.serial, mobile);
    world.showHeld(mobile.serial, decode.list(n.wornLength(), (i) => n.worn(i)).map(decode.item));
  }),
  on(Notice.Item, wire.Item, ({ world }, n) => world.showItem(decode.item(n))),
  on(Notice.Multi, wire.Multi, ({ world }, n) => {
    world.forget(n.serial()); // a reload may have made a multi of a plain item
    world.terrain.multis.set(n.serial(), decode.multi(n));
  }),
  on(Notice.Sailed, wire.Sailed, sail),
  on(Notice.Hide, wire.Hide, (game, n) => {
    game.world.forget(n.serial());
    game.closeStaleWindows();
  }),
  on(Notice.Weather, wire.Weather, (game, n) => {
    game.weather = { kind: weatherNames[n.kind()] ?? "clear", intensity: n.intensity() };
  }),
  on(Notice.Rules, wire.Rules, (game, n) => (game.rules = { season: n.season(), bankShutsOnStep: n.bankShutsOnStep(), reachRange: n.reachRange() })),
  on(Notice.Light, wire.Light, (game, n) => (game.darkness = n.darkness())),
  on(Notice.Health, wire.Health, ({ world }, n) => {
    const mobile = world.mobiles.get(n.serial());
    if (mobile) mobile.health = n.percent();
  }),
];

const panels: Row[] = [
  on(Notice.Status, wire.Status, (game, n) => (game.status = decode.status(n))),
  on(Notice.Container, wire.Container, ({ world, windows }, n) => {
    world.showHeld(n.serial(), decode.list(n.itemsLength(), (i) => n.items(i)).map(decode.item));
    windows.add(n.serial());
  }),
  on(Notice.Paperdoll, wire.Paperdoll, ({ windows, world }, n) => {
    windows.add(n.serial());
    world.titles.set(n.serial(), n.name() ?? "");
  }),
  on(Notice.Message, wire.Message, (game, n) => game.hear({ text: n.text() ?? "", hue: n.hue() })),
  on(Notice.Spoken, wire.Spoken, (game, n) =>
    game.hear({ speaker: n.speaker(), name: n.name() ?? "", text: n.text() ?? "", kind: n.kind(), hue: n.hue() }),
  ),
  on(Notice.Lifted, wire.Lifted, ({ world }, n) => world.lift(n.item()?.serial() ?? 0)),
  on(Notice.DragEnded, wire.DragEnded, (game, n) => {
    const text = n.text();
    if (text) game.hear({ text });
  }),
  on(Notice.Completions, wire.Completions, (game, n) => {
    const options = decode.list(n.optionsLength(), (i) => n.options(i));
    game.completions = { text: n.text() ?? "", options: options.map((o) => ({ line: o.line() ?? "", help: o.help() ?? "" })) };
  }),
  on(Notice.Dialog, wire.Dialog, ({ dialogs, menu, send }, n) => {
    const dialog = decodeDialog(n);
    if (dialog.style !== wire.DialogStyle.Context) dialogs.set(dialog.id, dialog);
    else if (menu?.serial === dialog.subject) menu.offer = dialog;
    else send.answer(dialog, 0); // the menu has been closed meanwhile
  }),
  on(Notice.Tooltip, wire.Tooltip, (game, n) => {
    game.tooltip = { serial: n.serial(), lines: decode.list(n.linesLength(), (i) => n.lines(i)) };
  }),
  on(Notice.TooltipChanged, wire.TooltipChanged, ({ hovered, send }, n) => {
    if (n.serial() === hovered) send.askTooltip(hovered);
  }),
  on(Notice.Panel, wire.Panel, (game, n) => {
    const name = n.name() ?? "";
    const { own: panel, generic, malformed } = decodePanel(name, n.json() ?? "null");
    if (generic) game.genericPanels.set(name, generic);
    else game.genericPanels.delete(name);
    if (malformed) game.report(malformed);
    game.panels = { ...game.panels, ...panel };
    if (panel.spells?.open) game.windows.add("spells");
    if (panel.report) game.report(panel.report);
  }),
  on(Notice.DialogClosed, wire.DialogClosed, ({ dialogs }, n) => dialogs.delete(n.id())),
  on(Notice.Cursor, wire.Cursor, (game, n) => {
    const preview = n.preview();
    game.cursor = n.intent() === wire.CursorIntent.Withdrawn ? undefined : { id: n.id(), ground: n.ground(), preview: preview ? decode.multi(preview) : undefined };
  }),
];

const deals: Row[] = [
  on(Notice.Shop, wire.Shop, (game, n) => (game.shop = decodeShop(n))),
  on(Notice.ShopClosed, wire.ShopClosed, (game, n) => {
    if (game.shop?.id === n.id()) game.shop = undefined;
  }),
  on(Notice.Trade, wire.Trade, (game, n) => {
    const items = decode.list(n.itemsLength(), (i) => n.items(i)).map(decode.item);
    for (const box of [n.box(), n.otherBox()]) game.world.showHeld(box, items.filter((item) => item.parent === box));
    if (game.trade?.box !== n.box()) game.trade = { box: n.box(), otherBox: n.otherBox(), partner: n.name() ?? "", accepted: false, otherAccepted: false };
  }),
  on(Notice.TradeMarks, wire.TradeMarks, ({ trade }, n) => {
    if (trade?.box === n.box()) Object.assign(trade, { accepted: n.own(), otherAccepted: n.other() });
  }),
  on(Notice.TradeClosed, wire.TradeClosed, (game, n) => {
    if (game.trade?.box !== n.box()) return;
    game.world.forget(game.trade.box);
    game.world.forget(game.trade.otherBox);
    game.trade = undefined;
    game.closeStaleWindows();
  }),
];

const fighting: Row[] = [
  on(Notice.WarMode, wire.WarMode, (game, n) => (game.atWar = n.on())),
  on(Notice.Combatant, wire.Combatant, (game, n) => (game.combatant = n.serial())),
  on(Notice.Damage, wire.Damage, (game, n) => game.showDamage(n.serial(), n.amount())),
  on(Notice.Animate, wire.Animate, ({ animations }, n) => animations.animate(n.serial(), n.animation())),
  on(Notice.Effect, wire.Effect, ({ animations }, n) => animations.play(n)),
  on(Notice.Death, wire.Death, ({ animations }, n) => animations.die(n.serial(), n.corpse())),
];

const handlers = new Map([...session, ...surroundings, ...panels, ...deals, ...fighting]);

export function apply(game: Game, frame: wire.ServerFrame): void {
  handlers.get(frame.bodyType())?.(game, frame);
}
