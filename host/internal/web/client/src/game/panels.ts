// The state that the shard sends as named panels. A pack may replace the rules that send them, so a panel of another shape is left out.

type Check<T> = (value: unknown) => T;

function throwInvalid(): never {
  throw new TypeError("a panel has the wrong shape");
}

const text: Check<string> = (v) => (typeof v === "string" ? v : throwInvalid());
const number: Check<number> = (v) => (typeof v === "number" ? v : throwInvalid());
const flag: Check<boolean> = (v) => v === true;

function optional<T>(check: Check<T>): Check<T | undefined> {
  return (v) => (v === undefined || v === null ? undefined : check(v));
}

/** Lua cannot tell an empty list from an empty object. */
function listOf<T>(check: Check<T>): Check<T[]> {
  return (v) => (Array.isArray(v) ? v.map(check) : []);
}

function record<T>(fields: { [K in keyof T]: Check<T[K]> }): Check<T> {
  return (v) => {
    if (typeof v !== "object" || v === null) throwInvalid();
    const checks = Object.entries<Check<unknown>>(fields);
    return Object.fromEntries(checks.map(([key, check]) => [key, check((v as Record<string, unknown>)[key])])) as T;
  };
}

const quest = record({
  id: text,
  name: text,
  text: optional(text),
  stage: number,
  stages: number,
  ready: flag,
  objectives: listOf(record({ text, have: number, need: number })),
});
const report = record({ summary: text, failed: flag, reload: flag, problems: listOf(text) });

const shapes = {
  quests: record({ active: listOf(quest), done: listOf(record({ id: text, name: text })) }),
  party: record({ leader: number, members: listOf(record({ id: number, name: text, hits: number, max_hits: number, dead: flag })) }),
  skills: record({
    skills: listOf(record({ id: text, name: text, value: number, cap: number, lock: text, usable: flag })),
    total: number,
    total_cap: number,
  }),
  spells: record({ spells: listOf(record({ id: text, name: text, mana: number, skill: number })), open: flag }),
  report,
};

export type Panels = { [Name in keyof typeof shapes]?: ReturnType<(typeof shapes)[Name]> };
export type Quest = ReturnType<typeof quest>;
/** What staff are told of a reload or a script's error. */
export type Report = ReturnType<typeof report>;

/** Returns an object with that one panel, which is undefined if it was cleared; or with none, for an unknown name. */
export function decodePanel(name: string, json: string): Panels {
  if (!Object.hasOwn(shapes, name)) return {};
  try {
    return { [name]: shapes[name as keyof typeof shapes](JSON.parse(json)) };
  } catch {
    return { [name]: undefined };
  }
}
