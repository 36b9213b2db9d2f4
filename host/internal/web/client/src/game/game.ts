import { Connection } from "../net/connection";
import { Requests } from "../net/requests";
import { MobileFlags, SpeechKind, type ServerFrame } from "../wire/syncnet";
import type { Dialog } from "./dialog";
import { has, Layer, woundTime, type Item, type Line, type Point, type Status, type Wound } from "./model";
import { apply } from "./notices";
import { Walker } from "./walker";
import { World } from "./world";

const journalLength = 200;
/** Pings keep proxies from closing a quiet connection. */
const pingEvery = 20_000;

export type Phase = "connecting" | "characters" | "playing" | "closed";

/** One login: its connection, all that it knows, and what the player can do. The next login makes a new Game. */
export class Game {
  phase: Phase = "connecting";
  /** Why the last request failed or the session ended, for the player. */
  problem = "";
  /** Whether the shard said goodbye. */
  ended = false;
  shard = "";
  characters: string[] = [];
  slots = 0;

  readonly world = new World();
  readonly walker: Walker;
  readonly send: Requests;
  status: Status | undefined;
  journal: Line[] = [];
  completions = { text: "", options: [] as { line: string; help: string }[] };
  /** The containers and paperdolls on show, by serial. */
  readonly windows = new Set<number>();
  readonly dialogs = new Map<number, Dialog>();
  selected = 0;
  atWar = false;
  /** Whom the player fights, or 0. */
  combatant = 0;
  wounds: Wound[] = [];
  weather = { kind: "clear", intensity: 0 };
  /** From 0 to 30. */
  darkness = 0;
  cursor: { id: number; ground: boolean } | undefined;

  private readonly watchers = new Set<() => void>();

  constructor(
    readonly account: string,
    password: string,
  ) {
    const connection = new Connection({
      opened: () => {
        this.send.hello();
        this.send.login(account, password);
      },
      received: (frames: ServerFrame[]) => {
        for (const frame of frames) apply(this, frame);
        this.changed();
      },
      closed: () => {
        clearInterval(pinger);
        if (!this.ended) this.problem = this.phase === "connecting" ? "The shard cannot be reached." : "The connection was lost.";
        this.phase = "closed";
        this.changed();
      },
    });
    this.send = new Requests((frame) => connection.send(frame));
    this.walker = new Walker(this.world, this.send);
    const pinger = setInterval(() => this.send.ping(), pingEvery);
  }

  /** Calls watcher after each change, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  changed(): void {
    for (const watcher of this.watchers) watcher();
  }

  hear(line: Pick<Line, "text"> & Partial<Line>): void {
    const id = (this.journal.at(-1)?.id ?? 0) + 1;
    const whole = { id, speaker: 0, name: "", kind: SpeechKind.Say, hue: 0, time: performance.now(), ...line };
    this.journal = [...this.journal.slice(1 - journalLength), whole];
  }

  wound(serial: number, amount: number): void {
    const mobile = this.world.mobiles.get(serial);
    if (!mobile) return;
    const time = performance.now();
    const wound = { at: mobile.motion.shown(time), amount, own: serial === this.world.self, time };
    this.wounds = [...this.wounds.filter((old) => time - old.time < woundTime), wound];
  }

  get dead(): boolean {
    return has(this.world.player?.flags ?? 0, MobileFlags.Dead);
  }

  get backpack(): Item | undefined {
    return this.world.worn(this.world.self, Layer.backpack);
  }

  /** Closes the window of a container or a mobile, or asks the shard to open it. */
  toggle(serial: number | undefined): void {
    if (serial === undefined) return;
    if (!this.windows.delete(serial)) this.send.use(serial);
    this.changed();
  }

  /** A click on an item or a mobile, which answers the target cursor if there is one. */
  click(serial: number): void {
    if (this.cursor) {
      this.target(serial);
      return;
    }
    this.select(serial);
    this.send.look(serial);
  }

  /** A double click, which in war mode attacks anyone else. */
  act(serial: number): void {
    if (this.atWar && serial !== this.world.self && this.world.mobiles.has(serial)) this.send.attack(serial);
    else this.send.use(serial);
  }

  select(serial: number): void {
    this.selected = serial;
    this.changed();
  }

  /** Answers the target cursor. With neither a serial nor a place, it cancels. */
  target(serial: number, at?: Point): void {
    if (this.cursor) this.send.pickTarget(this.cursor.id, serial, at);
    this.cursor = undefined;
    this.changed();
  }

  /** Presses a dialog's button. 0 cancels. */
  answer(dialog: Dialog, button: number): void {
    this.send.answer(dialog, button);
    this.dialogs.delete(dialog.id);
    this.changed();
  }

  take(item: Item): void {
    this.send.lift(item.serial, item.amount);
    this.send.drop(item.serial, this.backpack?.serial ?? this.world.self);
  }

  dropAtFeet(item: Item): void {
    const { x, y } = this.walker.motion.at;
    this.send.lift(item.serial, item.amount);
    this.send.drop(item.serial, 0, x, y);
  }

  wear(item: Item): void {
    this.send.lift(item.serial, item.amount);
    this.send.equip(item.serial, this.world.self);
  }
}
