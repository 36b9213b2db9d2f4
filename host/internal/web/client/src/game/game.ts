import type { Requests } from "../net/requests";
import { Season, MobileFlags, Place, SpeechKind, type ServerFrame } from "../wire/syncnet";
import type { Shop, Trade } from "./deals";
import type { Dialog } from "./dialog";
import type { Multi } from "./multi";
import { ItemMover, type Destination } from "./mover";
import { Hotbar, type Shortcut } from "./hotbar";
import { has, Layer, damageTime, type Item, type Line, type Status, type DamageNumber } from "./model";
import { distance, type Point } from "./point";
import type { GenericPanel, Panels, Report } from "./panels";
import { Session, type Credentials } from "./session";
import { Animations } from "./animations";
import { Walker } from "./walker";
import { World } from "./world";

const journalLength = 200;
const reportsKept = 3;

/** What holds until the shard says otherwise. */
const usualRules = { season: Season.Summer, bankShutsOnStep: true, reachRange: 3 };

const seasons = { spring: Season.Spring, summer: Season.Summer, autumn: Season.Autumn, winter: Season.Winter, desolation: Season.Desolation };

/** The client's own windows, beside those of containers and mobiles. */
export type Sheet = "skills" | "spells" | "quests" | "party";

/** One login: its connection, all that it knows, and what the player can do. The next login makes a new Game. */
export class Game {
  readonly session: Session;
  readonly world = new World();
  readonly animations = new Animations(this.world);
  readonly walker: Walker;
  readonly mover: ItemMover;
  readonly send: Requests;
  status: Status | undefined;
  journal: Line[] = [];
  completions = { text: "", options: [] as { line: string; help: string }[] };
  /** The windows on show: containers and paperdolls by serial, and sheets by name. */
  readonly windows = new Set<number | Sheet>();
  readonly dialogs = new Map<number, Dialog>();
  panels: Panels = {};
  readonly genericPanels = new Map<string, GenericPanel>();
  /** For staff: the last reload and the script errors since, oldest first. */
  reports: Report[] = [];
  shop: Shop | undefined;
  trade: Trade | undefined;
  /** The last that came. */
  tooltip = { serial: 0, lines: [] as string[] };
  /** What the pointer rests on, or 0. */
  hovered = 0;
  /** The open context menu, at a pixel of the page, with what the rules offer once that has come. */
  menu: { serial: number; x: number; y: number; offer?: Dialog } | undefined;
  /** A move that waits for the player to say how many. */
  split: { item: Item; to: Destination } | undefined;
  selected = 0;
  atWar = false;
  /** Whom the player fights, or 0. */
  combatant = 0;
  damageNumbers: DamageNumber[] = [];
  weather = { kind: "clear", intensity: 0 };
  rules = usualRules;
  /** From 0 to 30. */
  darkness = 0;
  cursor: { id: number; ground: boolean; preview: Multi | undefined } | undefined;

  private stood: Point | undefined;
  private shortcuts: Hotbar | undefined;
  private readonly watchers = new Set<() => void>();

  constructor(url: string, credentials: Credentials, apply: (game: Game, frame: ServerFrame) => void) {
    this.session = new Session(url, credentials, (frame) => apply(this, frame), () => this.changed());
    this.send = this.session.send;
    this.walker = new Walker(this.world, this.send);
    this.mover = new ItemMover(this.world, this.send);
  }

  /** Starts from an empty world. After a lost connection, the journal and the sheets stay. */
  enter(self: number): void {
    this.world.enter(self);
    this.closeStaleWindows();
    this.dialogs.clear();
    this.panels = {};
    this.genericPanels.clear();
    this.rules = usualRules;
    this.shortcuts = this.shop = this.trade = this.menu = this.split = this.cursor = undefined;
    this.selected = this.hovered = this.combatant = 0;
    this.atWar = false;
  }

  closeStaleWindows(): void {
    const { items, mobiles } = this.world;
    for (const key of this.windows) if (typeof key === "number" && !items.has(key) && !mobiles.has(key)) this.windows.delete(key);
  }

  /** Closes the containers that the shard, without a word, shuts when the player moves. */
  standAt(at: Point): void {
    if (this.stood && distance(at, this.stood) === 0) return;
    this.stood = at;
    for (const key of this.windows) {
      const box = typeof key === "number" ? this.world.outermost(key) : undefined;
      if (box && (box.place === Place.Ground ? distance(box.at, at) > this.rules.reachRange : box.layer === Layer.bank && this.rules.bankShutsOnStep)) this.windows.delete(key);
    }
  }

  /** A reload makes earlier errors old news, and one that repeats shows once. */
  report(report: Report): void {
    const others = report.reload ? [] : this.reports.filter((old) => old.problems[0] !== report.problems[0]);
    this.reports = [...others, report].slice(-reportsKept);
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

  showDamage(serial: number, amount: number): void {
    const mobile = this.world.mobiles.get(serial);
    if (!mobile) return;
    const time = performance.now();
    const wound = { at: mobile.motion.shown(time), amount, own: serial === this.world.self, time };
    this.damageNumbers = [...this.damageNumbers.filter((old) => time - old.time < damageTime), wound];
  }

  get hotbar(): Hotbar {
    return (this.shortcuts ??= new Hotbar(`hotbar ${this.session.account.toLowerCase()} ${this.world.self}`));
  }

  perform(shortcut: Shortcut | undefined): void {
    if (!shortcut) return;
    this.hotbar.last.set(shortcut.command.split(" ")[0] ?? "", shortcut);
    this.send.say(shortcut.command);
  }

  /** Puts a shortcut on the hotbar, or takes it off. */
  pin(shortcut: Shortcut): void {
    if (!this.hotbar.toggle(shortcut)) this.hear({ text: "The hotbar is full. Right-click a slot to clear it." });
    this.changed();
  }

  /** That of the region, or else of the world. */
  get season(): Season {
    return this.panels.season ? seasons[this.panels.season.season] : this.rules.season;
  }

  get dead(): boolean {
    return has(this.world.player?.flags ?? 0, MobileFlags.Dead);
  }

  get backpack(): Item | undefined {
    return this.world.worn(this.world.self, Layer.backpack);
  }

  /** Closes a window or opens it, which for a container or a mobile is the shard's to do. */
  toggle(key: number | Sheet | undefined): void {
    if (key !== undefined && !this.windows.delete(key)) {
      if (typeof key === "string") this.windows.add(key);
      else if (this.world.mobiles.has(key)) this.send.askPaperdoll(key);
      else this.send.use(key);
    }
    this.changed();
  }

  hover(serial: number): void {
    if (serial === this.hovered) return;
    this.hovered = serial;
    if (serial) this.send.askTooltip(serial);
    this.changed();
  }

  openMenu(serial: number, x: number, y: number): void {
    this.closeMenu();
    this.menu = { serial, x, y };
    this.send.askMenu(serial);
  }

  /** Closes the context menu, with the choice of something that the rules offered, or 0. */
  closeMenu(choice = 0): void {
    if (this.menu?.offer) this.send.answer(this.menu.offer, choice);
    this.menu = undefined;
    this.changed();
  }

  askAmount(item: Item, to: Destination): void {
    this.split = { item, to };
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

  closePanel(name: string): void {
    this.send.panelAction(name, "close");
    this.genericPanels.delete(name);
    this.changed();
  }

  /** Buys or sells an amount of each ware. With none, it leaves the shop. */
  deal(amounts: number[]): void {
    if (this.shop) this.send.answerShop(this.shop.id, amounts);
    this.shop = undefined;
    this.changed();
  }
}
