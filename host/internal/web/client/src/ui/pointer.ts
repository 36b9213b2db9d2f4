import type { Game } from "../game/game";
import { movable, type Destination } from "../game/mover";
import type { Item } from "../game/model";
import type { Scene } from "../render/scene";

/** How many pixels a press must travel to become a drag. */
const dragFrom = 6;

/** Points at things, in the world and in windows alike: hovering, context menus, and drag and drop. It works until signal aborts.
 * An element stands for a thing with data-serial, and takes drops for one with data-into. */
export class Pointer {
  private press: { item: Item; x: number; y: number; dragging: boolean } | undefined;

  constructor(
    private readonly game: Game,
    private readonly scene: Scene,
    private readonly canvas: HTMLCanvasElement,
    private readonly showCarried: (item: Item | undefined) => void,
    signal: AbortSignal,
  ) {
    const options = { signal };
    addEventListener("pointerdown", (e) => this.down(e), { signal, capture: true });
    addEventListener("pointermove", (e) => this.move(e), options);
    addEventListener("pointerup", (e) => this.up(e), options);
    addEventListener("pointercancel", () => this.release(), options);
    addEventListener("keydown", (e) => this.keyDown(e), { signal, capture: true });
    addEventListener("contextmenu", (e) => e.target instanceof Element && !e.target.closest("#chat, input, pre") && e.preventDefault(), options);
  }

  private thingAt({ clientX, clientY }: PointerEvent, selector = "[data-serial]"): number {
    const element = document.elementFromPoint(clientX, clientY);
    if (element === this.canvas) return this.scene.thingAt([clientX, clientY]) ?? 0;
    const marks = element?.closest<HTMLElement>(selector)?.dataset;
    return Number(marks?.serial ?? marks?.into ?? 0);
  }

  private down(event: PointerEvent): void {
    const { game } = this;
    if (event.target instanceof Element && event.target.closest("#menu")) return;
    if (game.menu) game.closeMenu();
    const serial = this.thingAt(event);
    if (!serial || game.cursor) return;
    const { clientX: x, clientY: y } = event;
    const item = game.world.items.get(serial);
    // A finger has no second button, so its tap on someone opens the menu.
    if (event.button === 2 || (event.pointerType === "touch" && !item)) game.openMenu(serial, x + 8, y + 8);
    else if (event.button === 0 && item && movable(item)) this.press = { item, x, y, dragging: false };
  }

  private move(event: PointerEvent): void {
    const { press } = this;
    const follower = document.getElementById("follower");
    if (follower) {
      follower.style.translate = `${event.clientX}px ${event.clientY}px`;
      follower.classList.toggle("leftward", event.clientX > innerWidth - 280);
      follower.classList.toggle("upward", event.clientY > innerHeight - 160);
    }
    if (press && !press.dragging && Math.hypot(event.clientX - press.x, event.clientY - press.y) > dragFrom) {
      press.dragging = true;
      this.showCarried(press.item);
    }
    this.game.hover(event.buttons ? 0 : this.thingAt(event));
  }

  private up(event: PointerEvent): void {
    const item = this.press?.dragging && this.game.world.items.get(this.press.item.serial);
    this.release();
    const to = item ? this.destination(item, event) : undefined;
    if (!item || to === undefined) return;
    if (event.shiftKey && item.amount > 1 && to !== "wear") this.game.askAmount(item, to);
    else if (to !== item.parent) this.game.mover.move(item, to);
  }

  private destination(item: Item, event: PointerEvent): Destination | undefined {
    const over = this.thingAt(event, "[data-serial], [data-into]");
    if (over) return this.game.mover.destination(item, over);
    const onGround = document.elementFromPoint(event.clientX, event.clientY) === this.canvas;
    return onGround ? this.scene.groundAt([event.clientX, event.clientY]) : undefined;
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.press) return;
    event.stopImmediatePropagation(); // or it would close a window too
    this.release();
  }

  private release(): void {
    this.press = undefined;
    this.showCarried(undefined);
  }
}
