import type { Game } from "../game/game";
import { has, type Point } from "../game/model";
import { personHeight, standingHeight } from "../game/physics";
import { ItemFlags, MobileFlags, SpeechKind, TileFlags } from "../wire/syncnet";
import { figureHeight, paintMobile } from "./figures";
import { halfHeight, halfWidth, project, rise, unproject, type Pixel } from "./iso";
import { paintGrounded } from "./items";
import { paintName, paintSpeech, paintWound, stillShown } from "./labels";
import { Land } from "./land";
import { penFor, pixelRatio, type Pen } from "./pen";
import { Scenery } from "./scenery";

/** Something to draw, in order of depth and then height. */
interface Layered {
  depth: number;
  z: number;
  draw(): void;
}

/** Where an item or a mobile was drawn. */
interface Spot {
  serial: number;
  feet: Pixel;
  height: number;
}

/** How far off the screen, in pixels, a tile may be and still have something that reaches onto it. */
const overhang = 260;

/** Draws a game on a canvas, and says what is under the pointer. */
export class Scene {
  private readonly pen: Pen;
  private readonly land = new Land();
  private readonly scenery = new Scenery();
  /** The projected position of the canvas's top left corner. */
  private origin: Pixel = [0, 0];
  private size: Pixel = [0, 0];
  private spots: Spot[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly game: Game,
  ) {
    this.pen = penFor(canvas);
  }

  draw(now: number): void {
    const eye = this.game.walker.motion.shown(now);
    this.frame(eye);
    this.land.draw(this.pen, this.game.world.terrain.loaded(), this.origin, this.size);
    this.spots = [];
    const ceiling = this.ceiling();
    const layers = [...this.statics(eye), ...this.items(), ...this.mobiles(now)].filter((layer) => layer.z < ceiling);
    for (const layer of layers.sort((a, b) => a.depth - b.depth || a.z - b.z)) layer.draw();
    this.labels(now);
    for (const wound of this.game.wounds) paintWound(this.pen, wound, now);
  }

  /** The serial of the frontmost item or mobile at a pixel of the canvas. */
  thingAt([px, py]: Pixel): number | undefined {
    const [x, y] = [px + this.origin[0], py + this.origin[1]];
    return this.spots.findLast(({ feet, height }) => Math.abs(x - feet[0]) < 15 && y < feet[1] + 8 && y > feet[1] - height)?.serial;
  }

  /** The ground at a pixel of the canvas. A few rounds settle on the right height. */
  groundAt([px, py]: Pixel): Point {
    let at = this.game.walker.motion.at;
    for (let round = 0; round < 4; round++) {
      const [x, y] = unproject([px + this.origin[0], py + this.origin[1]], at.z);
      const tile = this.game.world.terrain.tile(Math.round(x), Math.round(y));
      at = { x: Math.round(x), y: Math.round(y), z: tile ? standingHeight(tile.corners) : at.z };
    }
    return at;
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
    ctx.resetTransform();
    ctx.clearRect(0, 0, width, height);
    ctx.setTransform(scale, 0, 0, scale, -Math.round(this.origin[0] * scale), -Math.round(this.origin[1] * scale));
  }

  /** The height from which things are left out, so that a roof does not hide a player indoors. */
  private ceiling(): number {
    const { x, y, z } = this.game.walker.motion.at;
    const above = this.game.world.terrain.tile(x, y)?.statics.filter((s) => s.z >= z + personHeight);
    return above?.some((s) => has(s.kind.flags, TileFlags.Roof | TileFlags.Surface)) ? z + personHeight : Infinity;
  }

  private *statics(eye: Point): Generator<Layered> {
    const { terrain } = this.game.world;
    const [eyeX, eyeY] = project(eye.x, eye.y, eye.z);
    const [left, top] = [this.origin[0], this.origin[1] + eye.z * rise];
    // A row of the screen is the tiles with one x + y, and a column those with one x - y.
    for (let row = Math.floor((top - overhang / 2) / halfHeight); row * halfHeight < top + this.size[1] + overhang; row++) {
      const first = Math.floor((row + left / halfWidth) / 2) - 1;
      for (let x = first; x < first + this.size[0] / halfWidth / 2 + 3; x++) {
        const y = row - x;
        const tile = terrain.tile(x, y);
        if (!tile) continue;
        for (const { kind, z } of tile.statics) {
          // Land is drawn first, so a cellar would show through it.
          if (!tile.land.hole && z + kind.height < Math.min(...tile.corners, eye.z)) continue;
          const feet = project(x, y, z);
          const tall = z + kind.height > eye.z + 12;
          const hidesPlayer = tall && row > eye.x + eye.y && Math.abs(feet[0] - eyeX) < 44 && feet[1] - eyeY < 96;
          // What the player could step onto must not cover their feet on the way.
          const underfoot = z + kind.height <= eye.z + 2;
          yield {
            depth: underfoot ? row - 2 : row,
            z,
            draw: () => {
              this.pen.ctx.globalAlpha = hidesPlayer ? 0.4 : 1;
              this.scenery.sprite(terrain, kind, x, y).draw(this.pen, feet);
              this.pen.ctx.globalAlpha = 1;
            },
          };
        }
      }
    }
  }

  private items(): Layered[] {
    return this.game.world
      .onGround()
      .map((item) => this.thing(item.serial, item.at, 0.01, has(item.flags, ItemFlags.Invisible), () => paintGrounded(this.pen, item)));
  }

  private mobiles(now: number): Layered[] {
    const { world } = this.game;
    return [...world.mobiles.values()].map((mobile) =>
      this.thing(mobile.serial, mobile.motion.shown(now), mobile.serial === world.self ? 0.03 : 0.02, has(mobile.flags, MobileFlags.Hidden | MobileFlags.Dead), () => {
        paintMobile(this.pen, mobile, world.heldBy(mobile.serial), now);
        return figureHeight;
      }),
    );
  }

  /** bias orders the things that share a tile. paint draws around the origin, and returns a height in pixels. */
  private thing(serial: number, at: Point, bias: number, faint: boolean, paint: () => number): Layered {
    const { ctx } = this.pen;
    const feet = project(at.x, at.y, at.z);
    const draw = () => {
      ctx.save();
      ctx.translate(...feet);
      if (serial === this.game.selected) this.pen.oval("rgb(255 224 138 / 0.55)", 0, 0, 18, 9);
      if (serial === this.game.combatant) this.pen.oval("rgb(217 72 59 / 0.6)", 0, 0, 18, 9);
      ctx.globalAlpha = faint ? 0.45 : 1;
      this.spots.push({ serial, feet, height: paint() });
      ctx.restore();
    };
    return { depth: at.x + at.y + bias, z: at.z, draw };
  }

  private labels(now: number): void {
    const { world, journal, status } = this.game;
    const recent = journal.filter((line) => line.speaker !== 0 && stillShown(line, now));
    // Mobiles can share a tile, as all new characters do, so their names are stacked.
    const names = new Map<string, number>();
    for (const { serial, feet, height } of this.spots) {
      const mobile = world.mobiles.get(serial);
      const below = mobile ? (names.get(feet.join()) ?? 0) : 0;
      const [x, y] = [feet[0], feet[1] - height - 15 * below];
      if (mobile) {
        names.set(feet.join(), below + 1);
        const own = serial === world.self && status;
        paintName(this.pen, mobile, own ? (100 * own.hits[0]) / own.hits[1] : mobile.health, [x, y]);
      }
      // A mobile's name is always on show, so the label that a click brings would repeat it.
      const lines = recent.filter((line) => line.speaker === serial && !(line.kind === SpeechKind.Label && line.text === mobile?.name));
      if (lines.length > 0) paintSpeech(this.pen, lines, [x, mobile ? y - 16 : y]);
    }
  }
}
