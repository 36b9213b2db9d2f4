import { Link } from "../net/link";
import { Requests } from "../net/requests";
import { LoginReason, type ServerFrame } from "../wire/syncnet";

export type Phase = "connecting" | "characters" | "playing" | "reconnecting" | "closed";

/** The reason in the shard's Closed when it stops. After any other, such as a kick, the client stays away. */
const shuttingDown = "The shard is shutting down.";
/** How many milliseconds to go on trying for. */
const patience = 10 * 60_000;

export interface Credentials {
  account: string;
  password: string;
  /** A character to play without asking. */
  character?: string;
}

/** The way into the world, and back into it when the connection is lost. */
export class Session {
  phase: Phase = "connecting";
  /** Why the last request failed or the session ended, for the player. */
  problem = "";
  shard = "";
  characters: string[] = [];
  slots = 0;
  /** Who is played. It outlasts a session that the player did not end, so that the next can carry on. */
  character: string | undefined;
  /** Whether the shard said that it was stopping, which voids the resume token. */
  restarting = false;
  readonly send: Requests;

  private readonly link: Link;
  private token = "";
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
    this.send = new Requests((frame) => this.link.send(frame));
    this.link = new Link(url, {
      opened: () => this.greet(),
      received: (frames) => {
        for (const frame of frames) apply(frame);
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
    if (this.phase !== "reconnecting") {
      this.send.logout();
      return;
    }
    this.link.close();
    this.phase = "closed";
    this.changed();
  }

  listed(characters: string[], slots: number, token: string): void {
    Object.assign(this, { characters, slots, token });
    if (this.resuming) return;
    const index = characters.indexOf(this.character ?? "");
    if (index >= 0) this.send.play(index);
    else this.choose("");
  }

  /** Leaves the choice of a character to the player. */
  choose(problem: string): void {
    this.phase = "characters";
    this.character = undefined;
    this.problem = problem || this.problem;
  }

  entered(character: string | undefined): void {
    this.phase = "playing";
    this.character = character;
    this.problem = "";
    this.restarting = false;
    this.link.settled();
  }

  refused(reason: LoginReason, text: string): void {
    this.busy = reason === LoginReason.Busy && this.phase === "reconnecting";
    this.over = !this.busy;
    // This client comes from the shard, so another version means that the page is stale.
    if (reason === LoginReason.Unsupported) this.problem = "The shard has been updated. Reload the page.";
    // The password is not tried here: the token may be void because the player has logged in elsewhere.
    else if (reason === LoginReason.BadTicket && this.resuming) this.problem = `Your session has ended. Log in to carry on as ${this.character ?? "before"}.`;
    else this.problem = text;
  }

  dismissed(reason: string): void {
    if (reason === shuttingDown) this.restarting = true;
    else if (reason && !this.busy) this.over = true;
    this.problem = reason || this.problem;
  }

  private greet(): void {
    this.busy = false;
    this.send.hello();
    if (this.resuming) this.send.resume(this.account, this.token);
    else this.send.login(this.account, this.credentials.password);
  }

  private lost(): boolean {
    if (this.phase === "playing") this.lostAt = Date.now();
    const again = !this.over && (this.phase === "playing" || this.phase === "reconnecting") && Date.now() - this.lostAt < patience;
    if (!this.over && !this.restarting) this.problem = this.phase === "connecting" ? "The shard cannot be reached." : "The connection was lost.";
    this.phase = again ? "reconnecting" : "closed";
    this.changed();
    return again;
  }
}
