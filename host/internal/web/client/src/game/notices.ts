// What each notice from the shard does to a Game. One that has no row here is ignored.

import * as decode from "../net/decode";
import * as wire from "../wire/syncnet";
import { decodeDialog } from "./dialog";
import type { Game } from "./game";
import { stepTime } from "./glide";
import { Layer } from "./model";

type Row = [wire.Notice, (game: Game, frame: wire.ServerFrame) => void];

function on<T>(kind: wire.Notice, table: new () => T, handle: (game: Game, notice: T) => void): Row {
  return [kind, (game, frame) => handle(game, frame.body(new table()) as T)];
}

const { Notice } = wire;

const weatherNames = ["clear", "rain", "snow", "storm"];

const session: Row[] = [
  on(Notice.LoginRefused, wire.LoginRefused, (game, n) => {
    // This client comes from the shard, so another version means that the page is stale.
    game.problem = n.reason() === wire.LoginReason.Unsupported ? "The shard has been updated. Reload the page." : (n.text() ?? "");
  }),
  on(Notice.Worlds, wire.Worlds, (game, n) => {
    game.shard = n.worlds(0)?.name() ?? "";
    game.send.chooseWorld(0);
  }),
  on(Notice.Ticket, wire.Ticket, (game, n) => game.send.redeem(n.key(), game.account)),
  on(Notice.Characters, wire.Characters, (game, n) => {
    game.characters = decode.list(n.charactersLength(), (i) => n.characters(i)?.name() ?? "");
    game.slots = n.slots();
    game.phase = "characters";
  }),
  on(Notice.CharacterRefused, wire.CharacterRefused, (game, n) => (game.problem = n.text() ?? "")),
  on(Notice.Entered, wire.Entered, (game, n) => (game.world.self = n.serial())),
  on(Notice.Ready, wire.Ready, (game) => {
    game.phase = "playing";
    game.problem = "";
  }),
  on(Notice.LoggedOut, wire.LoggedOut, (game) => (game.problem = "")),
  on(Notice.Closed, wire.Closed, (game, n) => {
    game.ended = true;
    game.problem = n.reason() || game.problem;
  }),
];

const surroundings: Row[] = [
  on(Notice.ShowMap, wire.ShowMap, ({ world }, n) =>
    world.changeMap({ id: n.id(), name: n.name() ?? "", width: n.width(), height: n.height() }),
  ),
  on(Notice.TerrainChunk, wire.TerrainChunk, ({ world }, n) => {
    if (n.map() === world.terrain.map.id) world.terrain.add(decode.chunk(n));
  }),
  on(Notice.Placed, wire.Placed, ({ walker }, n) => walker.placed(decode.point(n.at()), n.facing())),
  on(Notice.StepAccepted, wire.StepAccepted, ({ walker }, n) => walker.accepted(decode.point(n.at()))),
  on(Notice.Steps, wire.Steps, ({ world }, n) => {
    const now = performance.now();
    for (const step of decode.list(n.stepsLength(), (i) => n.steps(i))) {
      const duration = stepTime(step.running(), world.worn(step.serial(), Layer.mount) !== undefined);
      world.mobiles.get(step.serial())?.motion.step(decode.point(step), step.facing(), now, duration);
    }
  }),
  on(Notice.Mobile, wire.Mobile, ({ world, walker }, n) => {
    const mobile = decode.mobile(n);
    if (mobile.serial === world.self) mobile.motion = walker.motion;
    world.mobiles.set(mobile.serial, mobile);
    world.showHeld(mobile.serial, decode.list(n.wornLength(), (i) => n.worn(i)).map(decode.item));
  }),
  on(Notice.Item, wire.Item, ({ world }, n) => world.showItem(decode.item(n))),
  on(Notice.Hide, wire.Hide, ({ world, windows }, n) => {
    world.forget(n.serial());
    for (const serial of windows) if (!world.items.has(serial) && !world.mobiles.has(serial)) windows.delete(serial);
  }),
  on(Notice.Weather, wire.Weather, (game, n) => {
    game.weather = { kind: weatherNames[n.kind()] ?? "clear", intensity: n.intensity() };
  }),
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
  on(Notice.Paperdoll, wire.Paperdoll, ({ windows }, n) => windows.add(n.serial())),
  on(Notice.Message, wire.Message, (game, n) => game.hear({ text: n.text() ?? "", hue: n.hue() })),
  on(Notice.Spoken, wire.Spoken, (game, n) =>
    game.hear({ speaker: n.speaker(), name: n.name() ?? "", text: n.text() ?? "", kind: n.kind(), hue: n.hue() }),
  ),
  on(Notice.DragEnded, wire.DragEnded, (game, n) => {
    const text = n.text();
    if (text) game.hear({ text });
  }),
  on(Notice.Completions, wire.Completions, (game, n) => {
    const options = decode.list(n.optionsLength(), (i) => n.options(i));
    game.completions = { text: n.text() ?? "", options: options.map((o) => ({ line: o.line() ?? "", help: o.help() ?? "" })) };
  }),
  on(Notice.Dialog, wire.Dialog, ({ dialogs }, n) => dialogs.set(n.id(), decodeDialog(n))),
  on(Notice.DialogClosed, wire.DialogClosed, ({ dialogs }, n) => dialogs.delete(n.id())),
  on(Notice.Cursor, wire.Cursor, (game, n) => {
    game.cursor = n.intent() === wire.CursorIntent.Withdrawn ? undefined : { id: n.id(), ground: n.ground() };
  }),
];

const fighting: Row[] = [
  on(Notice.WarMode, wire.WarMode, (game, n) => (game.atWar = n.on())),
  on(Notice.Combatant, wire.Combatant, (game, n) => (game.combatant = n.serial())),
  on(Notice.Damage, wire.Damage, (game, n) => game.wound(n.serial(), n.amount())),
];

const handlers = new Map([...session, ...surroundings, ...panels, ...fighting]);

export function apply(game: Game, frame: wire.ServerFrame): void {
  handlers.get(frame.bodyType())?.(game, frame);
}
