import { Link } from "../net/link";
import { Requests } from "../net/requests";
import type { Ticket } from "../net/ticket";
import { LoginReason, type ServerFrame } from "../wire/syncnet";

export type Phase = "connecting" | "worlds" | "characters" | "playing" | "reconnecting" | "closed";

/** How many milliseconds to go on trying for. */
const reconnectLimit = 10 * 60_000;
/** How many milliseconds a ticket is good for. */
const ticketLife = 30_000;
/** Refusals that pass by themselves. */
const passing = [LoginReason.Busy, LoginReason.Unavailable, LoginReason.WorldDown, LoginReason.Elsewhere];

export interface ListedWorld {
  id: string;
  name: string;
  players: number;
  /** In percent. */
  load: number;
}

export interface Credentials {
  account: string;
  password: string;
  /** A character to play without asking. */
  character?: string;
  /** A ticket to go on with, in place of the password. */
  ticket?: Ticket;
}

/** The way into the world, and back into it when the connection is lost. */
export class Session {
  phase: Phase = "connecting";
  /** Why the last request failed or the session ended, for the player. */
  problem = "";
  /** The name of the world. */
  shard = "";
  worlds: ListedWorld[] = [];
  /** The way to another world, from its ticket until the player is there. */
  ticket: Ticket | undefined;
  characters: string[] = [];
  slots = 0;
  /** Who is played. It outlasts a session that the player did not end, so that the next can carry on. */
  character: string | undefined;
  /** Whether the shard said that it was stopping, which voids the resume token. */
  restarting = false;
  readonly send: Requests;

  private readonly link: Link;
  private token = "";
  /** The world's id, if it was chosen from the list. */
  private worldID: string | undefined;
  /** Whether the token is from the world that the link leads to. */
  private admitted = false;
  private lostAt = 0;
  /** Whether the shard has ended the connection for a reason that trying again will not mend. */
  private over = false;
  private busy = false;

  constructor(
    url: string,
    private readonly credentials: Credentials,
    apply: (frame: ServerFrame) => void,
    private readonly changed: () => void,
  ) {
    this.character = credentials.character;
    this.ticket = credentials.ticket;
    this.shard = this.ticket?.world ?? "";
    this.send = new Requests((frame) => this.link.send(frame));
    this.link = new Link(url, {
      opened: () => this.greet(),
      received: (frames) => {
        const from = this.link.url;
        for (const frame of frames) if (this.link.url === from) apply(frame); // what follows a ticket is the old world's farewell
        changed();
      },
      ping: () => this.send.ping(),
      closed: () => this.lost(),
    });
    this.link.connect();
  }

  get account(): string {
    return this.credentials.account;
  }

  /** Whether the player has seen that there is more than one world. */
  get clustered(): boolean {
    return this.worlds.length !== 1 || this.worldID === undefined;
  }

  /** The HTTP address of the world that is being played. */
  get origin(): string {
    return this.link.url.replace(/^ws/, "http").replace(/\/sync$/, "");
  }

  /** Whether the shard will put the character in the world unasked. */
  private get resuming(): boolean {
    return this.phase === "reconnecting" && !this.restarting;
  }

  retryNow(): void {
    this.link.connect();
  }

  logOut(): void {
    this.character = undefined;
    this.problem = "";
    this.over = true;
    this.ticket = undefined;
    if (this.phase !== "reconnecting" && this.phase !== "worlds") {
      this.send.logout();
      return;
    }
    this.link.close();
    this.phase = "closed";
    this.changed();
  }

  offered(worlds: ListedWorld[]): void {
    this.worlds = worlds;
    const last = worlds.findIndex((w) => (this.worldID === undefined ? w.name === this.shard : w.id === this.worldID));
    if (this.phase === "reconnecting" && last >= 0) this.chooseWorld(last);
    else if (worlds.length === 1 && (this.phase !== "reconnecting" || this.worldID === "")) this.chooseWorld(0);
    else this.phase = "worlds";
  }

  chooseWorld(index: number): void {
    if (this.phase === "worlds") this.phase = "connecting";
    this.shard = this.worlds[index]?.name ?? "";
    this.worldID = this.worlds[index]?.id;
    this.send.chooseWorld(index);
    this.changed();
  }

  /** A ticket with no address is for the world that sent it. One that comes during play follows the character. */
  ticketed(key: number, url: string, world: string): void {
    if (!url) {
      this.send.redeem(key, this.account);
      return;
    }
    const withCharacter = this.phase === "playing";
    this.ticket = { account: this.account, key, url, world, withCharacter };
    this.shard = world;
    this.admitted = false;
    if (withCharacter) {
      this.phase = "reconnecting";
      this.lostAt = Date.now();
      this.worldID = undefined;
    }
    this.link.moveTo(url);
  }

  listed(characters: string[], slots: number, token: string): void {
    Object.assign(this, { characters, slots, token });
    this.admitted = true;
    if (this.ticket?.withCharacter) return;
    this.ticket = undefined;
    if (this.resuming) return;
    const index = characters.indexOf(this.character ?? "");
    if (index >= 0) this.send.play(index);
    else this.choose("");
  }

  /** Leaves the choice of a character to the player. */
  choose(problem: string): void {
    this.phase = "characters";
    this.ticket = undefined;
    this.character = undefined;
    this.problem = problem || this.problem;
  }

  entered(character: string | undefined): void {
    this.phase = "playing";
    this.ticket = undefined;
    this.character = character;
    this.problem = "";
    this.restarting = false;
    this.link.settled();
  }

  refused(reason: LoginReason, text: string): void {
    this.busy = passing.includes(reason) && this.phase === "reconnecting";
    this.over = !this.busy;
    // This client comes from the shard, so another version means that the page is stale.
    if (reason === LoginReason.Unsupported) this.problem = "The shard has been updated. Reload the page.";
    // The password is not tried here: the token may be void because the player has logged in elsewhere.
    else if (reason === LoginReason.BadTicket && this.resuming) this.problem = `Your session has ended. Log in to carry on as ${this.character ?? "before"}.`;
    else this.problem = text;
  }

  /** The client waits for a shard that is stopping. After any other reason, such as a kick, it stays away. */
  dismissed(reason: string, stopping: boolean): void {
    if (stopping && this.credentials.password) this.restarting = true;
    else if (reason && !this.busy) this.over = true;
    this.problem = reason || this.problem;
  }

  private greet(): void {
    this.busy = false;
    this.send.hello();
    if (this.ticket && !this.admitted) this.send.redeem(this.ticket.key, this.account);
    else if (this.resuming) this.send.resume(this.account, this.token);
    else this.send.login(this.account, this.credentials.password);
  }

  private lost(): boolean {
    if (this.phase === "playing") this.lostAt = Date.now();
    const limit = this.ticket?.withCharacter ? ticketLife : reconnectLimit;
    const again = !this.over && (this.phase === "playing" || this.phase === "reconnecting") && Date.now() - this.lostAt < limit;
    if (!this.over && !this.restarting) {
      if (this.ticket) this.problem = `${this.ticket.world} cannot be reached.`;
      else this.problem = this.phase === "connecting" ? "The shard cannot be reached." : "The connection was lost.";
    }
    this.phase = again ? "reconnecting" : "closed";
    this.changed();
    return again;
  }
}
