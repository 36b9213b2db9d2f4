// Draws what comes and goes: mobiles, corpses and items on the ground.

import { has, heading, type Item, type Mobile, type Appearance } from "../game/model";
import { fallTime, flinchTime, gestureTime, type Animations } from "../game/animations";
import type { World } from "../game/world";
import { TileFlags } from "../wire/syncnet";
import { isPlank } from "./boats";
import { lookOf, type Look } from "./creatures/species";
import { isLit } from "./creatures/outfit";
import type { Pose } from "./creatures/rig";
import { Figures } from "./figures";
import type { Pixel } from "./iso";
import { groundedSprite, isGate } from "./items";
import { packSprites } from "./packs";
import type { Pen } from "./pen";
import type { Light } from "./sky";

/** What a thing covers, in pixels from its feet, and the light that it gives. */
export interface Drawn {
  half: number;
  height: number;
  light?: Omit<Light, "at">;
}

const torchlight = { color: 0xffc078, radius: 260 };
const strideTime = 560;

export class Things {
  private readonly figures = new Figures();
  private readonly looks = new WeakMap<object, { worn: Item[]; look: Look }>();

  constructor(
    private readonly pen: Pen,
    private readonly world: World,
    private readonly animations: Animations,
  ) {}

  newFrame(): void {
    this.figures.newFrame();
  }

  mobile(mobile: Mobile, feet: Pixel, now: number): Drawn {
    const { serial, motion } = mobile;
    const worn = this.world.heldBy(serial);
    const act = this.animations.gestures.get(serial);
    const pose: Pose = { facing: motion.facing, action: "stand", t: 0, hurt: now - (this.animations.flinches.get(serial) ?? -Infinity) < flinchTime };
    if (act && now - act.time < gestureTime) Object.assign(pose, { action: act.gesture, t: Math.max(now - act.time, 0) / gestureTime });
    else if (motion.moving(now - 60)) Object.assign(pose, { action: "walk", t: (now / strideTime + serial * 0.37) % 1 });
    const drawn = this.figure(mobile, mobile, worn, pose, feet);
    return worn.some(isLit) ? { ...drawn, light: torchlight } : drawn;
  }

  item(item: Item, feet: Pixel, now: number): Drawn {
    if (item.corpseBody !== 0) return this.corpse(item, feet, now);
    const sheet = packSprites.item(item.template);
    if (sheet) {
      this.around(feet, () => sheet.draw(this.pen, Math.floor(now / 150)));
      return { half: sheet.width / 2, height: sheet.height };
    }
    const sprite = groundedSprite(item, now);
    sprite.draw(this.pen, feet);
    if (isGate(item)) return { half: 22, height: 76, light: { color: 0x80b0ff, radius: 220 } };
    const light = isLit(item) || item.template === "forge" || item.template === "campfire" ? torchlight : undefined;
    return { half: isPlank(item) ? 30 : 15, height: has(item.tileFlags, TileFlags.Door) ? 64 : -sprite.top, light };
  }

  private corpse(item: Item, feet: Pixel, now: number): Drawn {
    const fallen = this.animations.deaths.get(item.serial);
    const t = fallen ? Math.min(Math.max(now - fallen.time, 0) / fallTime, 1) : 1;
    const subject = { template: fallen?.mobile.template ?? "", body: item.corpseBody, hue: item.hue, flags: 0 };
    this.pen.oval("rgb(96 12 12 / 0.6)", feet[0], feet[1] + 1, 21 * t, 9 * t);
    // Lying across the screen is what reads as lying down.
    const facing = item.serial % 2 ? heading(1, 0) : heading(0, 1);
    return { half: this.figure(item, subject, fallen?.worn ?? [], { facing, action: "fall", t }, feet).half + 10, height: 18 };
  }

  private figure(owner: object, subject: Appearance, worn: Item[], pose: Pose, feet: Pixel): Drawn {
    const sheet = packSprites.mobile(subject.template);
    if (sheet) {
      this.around(feet, () => sheet.act(this.pen, pose));
      return { half: sheet.width / 2, height: sheet.height };
    }
    let known = this.looks.get(owner);
    if (known?.worn.length !== worn.length || known.worn.some((item, i) => item !== worn[i])) {
      known = { worn, look: lookOf(subject, worn) };
      this.looks.set(owner, known);
    }
    const { look } = known;
    this.figures.sprite(owner, look, pose).draw(this.pen, feet);
    // The greatest creatures can be seen coming in the dark.
    const light = look.scale > 1.6 && pose.action !== "fall" ? { color: 0xd8a090, radius: 240 } : undefined;
    return { half: Math.max(15 * look.scale, 14), height: look.height, light };
  }

  private around(feet: Pixel, draw: () => void): void {
    this.pen.ctx.save();
    this.pen.ctx.translate(...feet);
    draw();
    this.pen.ctx.restore();
  }
}
