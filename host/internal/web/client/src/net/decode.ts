// Copies FlatBuffers tables into the plain objects of game/model.ts.

import { Motion } from "../game/motion";
import { Multi } from "../game/multi";
import type { Chunk, Item, Mobile, Static, Status, TileKind } from "../game/model";
import type { Point } from "../game/point";
import * as wire from "../wire/syncnet";

export function list<T>(length: number, element: (index: number) => T | null): T[] {
  return Array.from({ length }, (_, i) => element(i)).filter((value) => value !== null);
}

export function point(p: wire.Point | wire.Step | null): Point {
  return p ? { x: p.x(), y: p.y(), z: p.z() } : { x: 0, y: 0, z: 0 };
}

export function item(t: wire.Item): Item {
  return {
    serial: t.serial(),
    name: t.name() ?? "",
    template: t.template() ?? "",
    graphic: t.graphic(),
    hue: t.hue(),
    amount: t.amount(),
    flags: t.flags(),
    place: t.place(),
    parent: t.parent(),
    at: point(t.at()),
    layer: t.layer(),
    tileFlags: t.tileFlags(),
    height: t.height(),
    color: t.color(),
    corpseBody: t.corpseBody(),
  };
}

export function mobile(t: wire.Mobile): Mobile {
  return {
    serial: t.serial(),
    name: t.name() ?? "",
    fullName: t.fullName() ?? t.name() ?? "",
    template: t.template() ?? "",
    body: t.body(),
    hue: t.hue(),
    flags: t.flags(),
    notoriety: t.notoriety(),
    health: t.health(),
    pace: t.pace(),
    moves: t.moves(),
    motion: new Motion(point(t.at()), t.facing()),
  };
}

export function status(t: wire.Status): Status {
  return {
    hits: [t.hits(), t.maxHits()],
    mana: [t.mana(), t.maxMana()],
    stamina: [t.stamina(), t.maxStamina()],
    strength: t.strength(),
    dexterity: t.dexterity(),
    intelligence: t.intelligence(),
    level: t.level(),
    exp: t.exp(),
    armor: t.armor(),
    damage: [t.minDamage(), t.maxDamage()],
    gold: t.gold(),
    weight: t.weight(),
    maxWeight: t.maxWeight(),
    statCap: t.statCap(),
    followers: [t.followers(), t.maxFollowers()],
  };
}

function tileKind(t: wire.TileKind): TileKind {
  return {
    graphic: t.graphic(),
    name: t.name() ?? "",
    color: t.color(),
    flags: t.flags(),
    height: t.height(),
    level: t.level(),
    hole: t.hole(),
  };
}

export function multi(t: wire.Multi): Multi {
  const kinds = list(t.kindsLength(), (i) => t.kinds(i)).map(tileKind);
  const parts = list(t.partsLength(), (i) => t.parts(i)).flatMap((p) => {
    const kind = kinds[p.kind()];
    return kind ? [{ kind, x: p.x(), y: p.y(), z: p.z() }] : [];
  });
  return new Multi(point(t.at()), t.hue(), parts);
}

export function chunk(t: wire.TerrainChunk): Chunk {
  const kinds = list(t.kindsLength(), (i) => t.kinds(i)).map(tileKind);
  const land = list(t.landLength(), (i) => kinds[t.land(i) ?? 0] ?? null);
  const statics = land.map((): Static[] => []);
  for (const s of list(t.staticsLength(), (i) => t.statics(i))) {
    const kind = kinds[s.kind()];
    if (kind) statics[s.y() * wire.Protocol.ChunkSize + s.x()]?.push({ kind, z: s.z() });
  }
  return { x: t.x(), y: t.y(), land, statics, corners: list(t.cornersLength(), (i) => t.corners(i)) };
}
