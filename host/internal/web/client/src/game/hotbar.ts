export interface Shortcut {
  name: string;
  command: string;
}

export const hotbarSlots = 8;

/** A character's shortcuts, which this browser keeps. */
export class Hotbar {
  readonly slots: (Shortcut | undefined)[];

  /** The last shortcut that was used of each command, such as ".cast". */
  readonly last = new Map<string, Shortcut>();

  constructor(private readonly key: string) {
    let kept: (Partial<Shortcut> | null)[] = [];
    try {
      kept = [...(JSON.parse(localStorage.getItem(key) ?? "[]") as typeof kept)];
    } catch {
      // Storage is off or spoilt, so the bar starts empty.
    }
    this.slots = Array.from({ length: hotbarSlots }, (_, i) => {
      const { name, command } = kept[i] ?? {};
      return typeof name === "string" && typeof command === "string" ? { name, command } : undefined;
    });
  }

  /** -1 if it is not on the bar. */
  slotOf({ command }: Shortcut): number {
    return this.slots.findIndex((slot) => slot?.command === command);
  }

  /** Takes a shortcut off the bar, or puts it in the first free slot. It returns false if there is none. */
  toggle(shortcut: Shortcut): boolean {
    const at = this.slotOf(shortcut);
    const slot = at >= 0 ? at : this.slots.indexOf(undefined);
    if (slot < 0) return false;
    this.slots[slot] = at >= 0 ? undefined : shortcut;
    try {
      localStorage.setItem(this.key, JSON.stringify(this.slots));
    } catch {
      // Without storage, the bar lasts as long as the page.
    }
    return true;
  }
}
