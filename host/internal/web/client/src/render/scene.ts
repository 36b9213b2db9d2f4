import type { Game } from "../game/game";
import { has, type Static } from "../game/model";
import type { Point } from "../game/point";
import type { Terrain } from "../game/terrain";
import { personHeight, standingHeight } from "../game/physics";
import { ItemFlags, MobileFlags, Season, SpeechKind, TileFlags } from "../wire/syncnet";
import { isStructure, Structures } from "./built";
import { paintEffect } from "./effects";
import { halfHeight, halfWidth, project, rise, unproject, type Pixel } from "./iso";
import { freeRow, paintHealth, paintName, paintSpeech, paintDamage, stillShown } from "./labels";
import { Land } from "./land";
import { packSprites } from "./packs";
import { penFor, pixelRatio, type Bounds, type Pen } from "./pen";
import { paintPreview } from "./preview";
import { Scenery } from "./scenery";
import { paintWeather, Sky, type Light } from "./sky";
import { Things, type Drawn } from "./things";

/** Something to draw, in order of depth and then height. */
interface Layered {
  depth: number;
  z: number;
  draw(): void;
}

/** Where an item or a mobile was drawn. */
interface Spot extends Drawn {
  serial: number;
  feet: Pixel;
}

/** How far off the screen, in pixels, a tile may be and still have something that reaches onto it. */
const overhang = 260;
/** In a crowd, only this many of the nearest are named. */
const maxNames = 24;

/** Draws a game on a canvas, and says what is under the pointer. */
export class Scene {
  /** Where the pointer last was on the canvas. */
  pointer: Pixel | undefined;
  private readonly pen: Pen;
  private land = new Land(Season.Summer);
  private scenery = new Scenery(Season.Summer);
  private readonly sky = new Sky();
  private readonly things: Things;
  /** The projected position of the canvas's top left corner. */
  private origin: Pixel = [0, 0];
  private size: Pixel = [0, 0];
  private spots: Spot[] = [];
  private lights: Light[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly game: Game,
  ) {
    this.pen = penFor(canvas, true);
    this.things = new Things(this.pen, game.world, game.animations);
  }

  draw(now: number): void {
    const eye = this.game.walker.motion.shown(now);
    this.frame(eye);
    const { season } = this.game;
    if (season !== this.land.season) [this.land, this.scenery] = [new Land(season), new Scenery(season)];
    this.land.draw(this.pen, this.game.world.terrain, this.origin, this.size);
    if (this.game.session.phase === "playing") packSprites.refresh(this.game.session.origin, now, () => this.game.changed());
    this.things.newFrame();
    this.spots = [];
    this.lights = [{ at: project(eye.x, eye.y, eye.z + 6), color: 0x9c9488, radius: 260 }];
    const ceiling = this.ceiling();
    const layers = [...this.statics(eye, now), ...this.items(eye, now), ...this.mobiles(now)].filter((layer) => layer.z < ceiling);
    for (const layer of layers.sort((a, b) => a.depth - b.depth || a.z - b.z)) layer.draw();
    const preview = this.game.cursor?.preview;
    if (preview && this.pointer) paintPreview(this.pen, this.scenery, this.game.world.terrain, preview, this.groundAt(this.pointer));
    this.air(now);
    this.labels(now);
    for (const wound of this.game.damageNumbers) paintDamage(this.pen, wound, now);
  }

  /** The serial of the frontmost item or mobile at a pixel of the canvas. */
  thingAt([px, py]: Pixel): number | undefined {
    const [x, y] = [px + this.origin[0], py + this.origin[1]];
    return this.spots.findLast(({ feet, half, height }) => Math.abs(x - feet[0]) < half && y < feet[1] + 8 && y > feet[1] - height)?.serial;
  }

  /** The floor that the player is on, or else the ground, at a pixel of the canvas. A few rounds settle on the right height. */
  groundAt([px, py]: Pixel): Point {
    let at = this.game.walker.motion.at;
    for (let round = 0; round < 4; round++) {
      const [x, y] = unproject([px + this.origin[0], py + this.origin[1]], at.z);
      const tile = this.game.world.terrain.tile(Math.round(x), Math.round(y));
      const level = round === 0 && tile?.statics.some((s) => has(s.kind.flags, TileFlags.Surface) && s.z + s.kind.height === at.z);
      if (level) return { x: Math.round(x), y: Math.round(y), z: at.z };
      at = { x: Math.round(x), y: Math.round(y), z: tile ? standingHeight(tile.corners) : at.z };
    }
    return at;
  }

  /** Effects, darkness and weather. */
  private air(now: number): void {
    const { pen, origin, size } = this;
    const { animations, world, darkness, weather } = this.game;
    const flashes = animations.effects.flatMap((effect) => paintEffect(pen, effect, world, now) ?? []);
    this.sky.darken(pen, darkness, weather, [...this.lights, ...flashes], origin, size, now);
    if (this.ceiling() === Infinity) paintWeather(pen, weather, origin, size, now);
    if (this.canvas.dataset.weather !== weather.kind) this.canvas.dataset.weather = weather.kind;
  }

  private frame(eye: Point): void {
    const { canvas } = this;
    const scale = pixelRatio();
    this.size = [canvas.clientWidth, canvas.clientHeight];
    const [width, height] = [Math.round(this.size[0] * scale), Math.round(this.size[1] * scale)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [x, y] = project(eye.x, eye.y, eye.z);
    this.origin = [Math.round(x - this.size[0] / 2), Math.round(y - this.size[1] / 2)];
    const { ctx } = this.pen;
    ctx.setTransform(scale, 0, 0, scale, -Math.round(this.origin[0] * scale), -Math.round(this.origin[1] * scale));
  }

  /** The height from which things are left out, so that a roof does not hide a player indoors. */
  private ceiling(): number {
    const { x, y, z } = this.game.walker.motion.at;
    const here = this.game.world.onGround().filter(({ at }) => at.x === x && at.y === y);
    const above = new Structures(this.game.world.terrain, here).tile(x, y)?.statics.filter((s) => s.z >= z + personHeight);
    return above?.some((s) => has(s.kind.flags, TileFlags.Roof | TileFlags.Surface)) ? z + personHeight : Infinity;
  }

  private *statics(eye: Point, now: number): Generator<Layered> {
    const { terrain } = this.game.world;
    const [left, top] = [this.origin[0], this.origin[1] + eye.z * rise];
    // A row of the screen is the tiles with one x + y, and a column those with one x - y.
    for (let row = Math.floor((top - overhang / 2) / halfHeight); row * halfHeight < top + this.size[1] + overhang; row++) {
      const first = Math.floor((row + left / halfWidth) / 2) - 3;
      for (let x = first; x < first + this.size[0] / halfWidth / 2 + 7; x++) {
        const y = row - x;
        const tile = terrain.tile(x, y);
        if (!tile) continue;
        for (const fixture of tile.statics) {
          const { kind, z } = fixture;
          // Land is drawn first, so a cellar would show through it.
          if (!tile.land.hole && z + kind.height < Math.min(...tile.corners, eye.z)) continue;
          yield this.fixture(terrain, fixture, { x, y, z }, eye, fixture.multi?.lag(now));
        }
      }
    }
  }

  /** With a serial it can be picked. */
  private fixture(terrain: Pick<Terrain, "tile">, fixture: Static, { x, y, z }: Point, eye: Point, [lagX, lagY] = [0, 0], serial?: number): Layered {
    const { kind } = fixture;
    const [feet, [eyeX, eyeY]] = [project(x + lagX, y + lagY, z), project(eye.x, eye.y, eye.z)];
    const tall = z + kind.height > eye.z + 12;
    const hidesPlayer = tall && x + y > eye.x + eye.y && Math.abs(feet[0] - eyeX) < 44 && feet[1] - eyeY < 96;
    // What the player could step onto must not cover their feet on the way.
    const underfoot = z + kind.height <= eye.z + 2;
    // A roof covers the door and the people on its tile.
    const bias = underfoot ? -2 : has(kind.flags, TileFlags.Roof) && !has(kind.flags, TileFlags.Surface) ? 0.04 : 0;
    const draw = () => {
      this.pen.ctx.globalAlpha = hidesPlayer ? 0.4 : 1;
      const { sprite, light } = this.scenery.look(terrain, fixture, x, y);
      sprite?.draw(this.pen, feet);
      if (light) this.lights.push({ ...light, at: [feet[0], feet[1] - kind.height * 1.5] });
      if (serial !== undefined) this.spots.push({ serial, feet, half: 16, height: Math.max(kind.height * rise, 8) });
      this.pen.ctx.globalAlpha = 1;
    };
    return { depth: x + y + bias + lagX + lagY, z, draw };
  }

  private items(eye: Point, now: number): Layered[] {
    const { world, cursor } = this.game;
    const all = world.onGround();
    const structures = new Structures(world.terrain, all);
    // Only a cursor picks a wall or a floor, since a click there is for walking.
    const built = structures.parts.map(({ item, part }) => this.fixture(structures, part, item.at, eye, undefined, cursor && item.serial));
    const loose = all
      .filter((item) => !isStructure(item))
      .map((item) => this.thing(item.serial, item.motion?.shown(now) ?? item.at, 0.01, has(item.flags, ItemFlags.Invisible), (feet) => this.things.item(item, feet, now)));
    return [...built, ...loose];
  }

  private mobiles(now: number): Layered[] {
    const { world } = this.game;
    return [...world.mobiles.values()].map((mobile) =>
      this.thing(mobile.serial, mobile.motion.shown(now), mobile.serial === world.self ? 0.03 : 0.02, has(mobile.flags, MobileFlags.Hidden | MobileFlags.Dead), (feet) =>
        this.things.mobile(mobile, feet, now),
      ),
    );
  }

  /** bias orders the things that share a tile. */
  private thing(serial: number, at: Point, bias: number, faint: boolean, paint: (feet: Pixel) => Drawn): Layered {
    const feet = project(at.x, at.y, at.z);
    const draw = () => {
      const [x, y] = [feet[0] - this.origin[0], feet[1] - this.origin[1]];
      if (x < -overhang / 2 || x > this.size[0] + overhang / 2 || y < -overhang / 4 || y > this.size[1] + overhang) return;
      if (serial === this.game.selected) this.pen.oval("rgb(255 224 138 / 0.55)", ...feet, 20, 10);
      if (serial === this.game.combatant) this.pen.oval("rgb(217 72 59 / 0.6)", ...feet, 20, 10);
      this.pen.ctx.globalAlpha = faint ? 0.55 : 1;
      const drawn = paint(feet);
      this.pen.ctx.globalAlpha = 1;
      this.spots.push({ serial, feet, ...drawn });
      if (drawn.light) this.lights.push({ ...drawn.light, at: [feet[0], feet[1] - drawn.height / 2] });
    };
    return { depth: at.x + at.y + bias, z: at.z, draw };
  }

  /** Whose names are shown: the nearest, and those that the player is dealing with. */
  private named(): Set<number> {
    const { world, selected, combatant } = this.game;
    const [x, y] = [this.origin[0] + this.size[0] / 2, this.origin[1] + this.size[1] / 2];
    const away = ({ feet }: Spot) => (feet[0] - x) ** 2 + (2 * (feet[1] - y)) ** 2;
    const nearest = this.spots.filter(({ serial }) => world.mobiles.has(serial)).sort((a, b) => away(a) - away(b));
    return new Set([world.self, selected, combatant, ...nearest.slice(0, maxNames).map((spot) => spot.serial)]);
  }

  private labels(now: number): void {
    const { world, journal, status } = this.game;
    const recent = journal.filter((line) => line.speaker !== 0 && stillShown(line, now));
    const named = this.named();
    const taken: Bounds[] = [];
    const speeches: Parameters<typeof paintSpeech>[] = [];
    for (const { serial, feet, half, height } of this.spots) {
      const mobile = world.mobiles.get(serial);
      let y = feet[1] - height;
      if (mobile) {
        const own = serial === world.self && status;
        paintHealth(this.pen, mobile, own ? (100 * own.hits[0]) / own.hits[1] : mobile.health, half, [feet[0], y]);
      }
      const row = mobile && named.has(serial) ? freeRow(taken, [feet[0], y], mobile.fullName) : undefined;
      if (mobile && row !== undefined) {
        paintName(this.pen, mobile, [feet[0], row]);
        y = row - 26;
      }
      // The label that a click brings would repeat a mobile's name.
      const lines = recent.filter((line) => line.speaker === serial && !(line.kind === SpeechKind.Label && line.text === mobile?.fullName));
      if (lines.length > 0) speeches.push([this.pen, lines, [feet[0], y]]);
    }
    for (const speech of speeches) paintSpeech(...speech);
  }
}
