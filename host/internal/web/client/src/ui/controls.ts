import type { Game } from "../game/game";
import { Helm } from "../game/helm";
import { heading } from "../game/model";
import { unproject, type Pixel } from "../render/iso";
import type { Scene } from "../render/scene";

/** By physical key, so that the cluster stays together on any layout. Each pulls in x and y so as to move that way on the screen. */
const pulls: Record<string, [dx: number, dy: number]> = {
  KeyW: [-1, -1],
  ArrowUp: [-1, -1],
  KeyD: [1, -1],
  ArrowRight: [1, -1],
  KeyS: [1, 1],
  ArrowDown: [1, 1],
  KeyA: [-1, 1],
  ArrowLeft: [-1, 1],
};

/** The panels with a component of their own that Esc closes. */
const itemWindows = ["profile", "book", "board", "map", "dye"] as const;

/** A held pointer this near the player, in pixels, walks instead of running. */
const walkRadius = 110;

/** Whether a key press belongs to the browser or to a text field. */
export function forOthers(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
}

/** Turns the keyboard and the pointer into play, until signal aborts. */
export class Controls {
  private readonly held = new Set<string>();
  private readonly helm: Helm;
  private slow = false;
  /** Where the pointer is, while it is held to walk. */
  private leading: Pixel | undefined;

  constructor(
    private readonly game: Game,
    private readonly scene: Scene,
    private readonly canvas: HTMLCanvasElement,
    signal: AbortSignal,
  ) {
    this.helm = new Helm(game.world, game.send);
    const options = { signal };
    addEventListener("keydown", (e) => this.keyDown(e), options);
    addEventListener("keyup", (e) => this.keyUp(e), options);
    addEventListener("blur", () => this.held.clear(), options);
    canvas.addEventListener("pointerdown", (e) => this.pointerDown(e), options);
    canvas.addEventListener("pointermove", (e) => this.pointerMove([e.offsetX, e.offsetY]), options);
    canvas.addEventListener("lostpointercapture", () => (this.leading = undefined), options);
    canvas.addEventListener("dblclick", (e) => this.doubleClick(e), options);
  }

  /** Walks on while a key or the pointer is held. */
  steer(now: number): void {
    if (this.game.session.phase !== "playing") return;
    let [dx, dy] = [...this.held].reduce(([x, y], key) => [x + (pulls[key]?.[0] ?? 0), y + (pulls[key]?.[1] ?? 0)], [0, 0]);
    let running = !this.slow;
    if (this.leading) {
      const fromPlayer: Pixel = [this.leading[0] - this.canvas.clientWidth / 2, this.leading[1] - this.canvas.clientHeight / 2];
      [dx, dy] = unproject(fromPlayer);
      running = Math.hypot(...fromPlayer) > walkRadius;
    }
    if (this.helm.steer(dx || dy ? heading(dx, dy) : undefined, running)) return;
    if ((dx || dy) && this.game.walker.walk(heading(dx, dy), running, now)) this.game.changed();
  }

  private keyDown(event: KeyboardEvent): void {
    this.slow = event.shiftKey;
    if (forOthers(event)) return;
    const { game } = this;
    if (event.code in pulls) {
      event.preventDefault();
      this.held.add(event.code);
    } else if (event.key === "Escape") {
      this.escape();
    } else if (!event.repeat && event.code === "KeyQ") {
      game.send.setWarMode(!game.atWar);
    }
  }

  /** Backs out of one thing, the most pressing first. */
  private escape(): void {
    const { game } = this;
    const dialog = [...game.dialogs.values()].at(-1);
    const panel = [...itemWindows.filter((name) => game.panels[name]), ...game.genericPanels.keys()].at(-1);
    if (game.menu) game.closeMenu();
    else if (game.cursor) game.target(0);
    else if (dialog) game.answer(dialog, 0);
    else if (game.shop) game.deal([]);
    else if (panel !== undefined) game.closePanel(panel);
    else game.toggle([...game.windows].at(-1));
    game.select(0);
  }

  private keyUp(event: KeyboardEvent): void {
    if (this.held.has(event.code)) this.steer(performance.now()); // a tap can be over before the next frame
    this.held.delete(event.code);
    this.slow = event.shiftKey;
  }

  private pointerMove(pixel: Pixel): void {
    this.leading &&= pixel;
    this.scene.pointer = pixel;
  }

  private pointerDown(event: PointerEvent): void {
    const { game, scene } = this;
    const pixel: Pixel = [event.offsetX, event.offsetY];
    const serial = game.cursor?.preview ? undefined : scene.thingAt(pixel);
    if (serial !== undefined) {
      if (event.button === 0) game.click(serial);
    } else if (event.button === 0 && game.cursor) {
      if (game.cursor.ground) game.target(0, scene.groundAt(pixel));
    } else {
      game.select(0);
      this.leading = pixel;
      this.canvas.setPointerCapture(event.pointerId);
    }
  }

  private doubleClick(event: MouseEvent): void {
    const serial = this.scene.thingAt([event.offsetX, event.offsetY]);
    if (serial !== undefined) this.game.act(serial);
  }
}
