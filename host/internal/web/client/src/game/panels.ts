// The state that the shard sends as named panels. A pack may replace the rules that send them, so each is checked.

import * as v from "valibot";

const text = v.string();
const number = v.number();
/** Lua leaves out a field that is nil. */
const flag = v.optional(v.boolean(), false);

function listOf<T extends v.GenericSchema>(entry: T) {
  return v.optional(v.array(entry), []);
}

const quest = v.object({
  id: text,
  name: text,
  text: v.optional(text),
  stage: number,
  stages: number,
  ready: flag,
  objectives: listOf(v.object({ text, have: number, need: number })),
});
const report = v.object({ summary: text, failed: flag, reload: flag, problems: listOf(text) });
const gauge = v.optional(number, 0);
const member = v.object({ id: number, name: text, hits: number, max_hits: number, mana: gauge, max_mana: gauge, stamina: gauge, max_stamina: gauge, dead: flag });
const post = v.object({ id: number, poster: text, subject: text, time: text, reply: flag, removable: flag, text: v.optional(text) });
const spell = v.object({ id: text, name: text, mana: number, skill: number, circle: v.optional(number), reagents: v.optional(text) });
const lock = v.picklist(["up", "down", "locked"]);

/** The panels that the client has its own way to show. Any other is drawn by ui/Panel.tsx. */
const schemas = {
  quests: v.object({ active: listOf(quest), done: listOf(v.object({ id: text, name: text })) }),
  party: v.object({ leader: number, members: listOf(member), may_loot: flag }),
  // A dialog asks the question.
  party_invitation: v.unknown(),
  skills: v.object({
    skills: listOf(v.object({ id: text, name: text, value: number, cap: number, lock: text, usable: flag })),
    total: number,
    total_cap: number,
  }),
  spells: v.object({ spells: listOf(spell), open: flag }),
  report,
  profile: v.object({ who: number, name: text, text, footer: text, own: flag }),
  book: v.object({ book: number, title: text, author: text, pages: listOf(v.array(text)), writable: flag }),
  board: v.object({ board: number, name: text, posts: listOf(post), reading: v.optional(post) }),
  map: v.object({
    item: number,
    name: text,
    area: v.object({ map: number, left: number, top: number, right: number, bottom: number }),
    pins: listOf(v.object({ x: number, y: number })),
    sketch: listOf(text),
    editable: flag,
  }),
  dye: v.object({ item: number, name: text, hue: number }),
  game_board: v.object({
    name: text,
    columns: number,
    rows: number,
    stacks: flag,
    pieces: listOf(v.object({ kind: text, white: flag, square: number })),
    held: v.optional(number),
  }),
  buffs: v.pipe(
    v.object({ buffs: listOf(v.object({ name: text, title: text, text: v.optional(text), seconds: v.optional(number) })) }),
    v.transform((panel) => ({ ...panel, received: performance.now() })),
  ),
  stat_locks: v.object({ strength: lock, dexterity: lock, intelligence: lock }),
  arrow: v.object({ x: number, y: number, label: v.optional(text) }),
  season: v.object({ season: v.picklist(["spring", "summer", "autumn", "winter", "desolation"]) }),
  trade_gold: v.object({ box: number, own: number, other: number, balance: number }),
};

/** A script may give a number wherever it gives words. */
const words = v.pipe(v.union([text, number, v.boolean()]), v.transform(String));
const args = v.optional(v.record(text, v.unknown()));
const row = v.object({
  text: v.optional(words),
  value: v.optional(words),
  max: v.optional(number),
  action: v.optional(text),
  args,
  field: v.optional(text),
  checkbox: v.optional(text),
  label: v.optional(words),
  checked: flag,
});
const form = v.object({
  title: words,
  rows: listOf(v.pipe(v.unknown(), v.transform((given) => (typeof given === "object" ? given : { text: given === false ? undefined : given })), row)),
  buttons: listOf(v.object({ label: v.optional(words), action: text, args })),
});

export type Panels = { [Name in keyof typeof schemas]?: v.InferOutput<(typeof schemas)[Name]> };
export type Shown<Name extends keyof Panels> = NonNullable<Panels[Name]>;
export type Quest = v.InferOutput<typeof quest>;
/** What staff are told of a reload or a script's error, and anyone of a malformed panel. */
export type Report = v.InferOutput<typeof report>;
export type Form = v.InferOutput<typeof form>;
/** A panel with no schema of its own: a form if it has a title, and otherwise plain data. */
export type GenericPanel = { form: Form } | { data: unknown };

export interface DecodedPanel {
  /** Has that one panel, which is undefined if it was cleared or malformed; or has none, for a generic panel. */
  own: Panels;
  generic?: GenericPanel;
  malformed?: Report;
}

export function decodePanel(name: string, json: string): DecodedPanel {
  const state: unknown = JSON.parse(json);
  const schema = Object.hasOwn(schemas, name) ? schemas[name as keyof typeof schemas] : undefined;
  const own = schema ? { [name]: undefined } : {};
  if (state === null) return { own };
  if (schema) {
    const result = v.safeParse(schema, state);
    return result.success ? { own: { [name]: result.output } } : { own, malformed: describe(name, result.issues) };
  }
  if (typeof state !== "object" || !("title" in state)) return { own, generic: { data: state } };
  const result = v.safeParse(form, state);
  return result.success ? { own, generic: { form: result.output } } : { own, malformed: describe(name, result.issues) };
}

/** Counts from 1, as the script that sent it does. */
function describe(name: string, issues: v.BaseIssue<unknown>[]): Report {
  const problems = issues.slice(0, 3).map(({ path = [], expected, received }) => {
    const where = path.map(({ key }) => (typeof key === "number" ? `[${key + 1}]` : `.${String(key)}`)).join("");
    return received === "undefined" ? `${name}${where} is missing` : `${name}${where} must be ${expected}, but is ${received}`;
  });
  return { summary: `The shard sent a "${name}" panel that cannot be shown.`, failed: true, reload: false, problems };
}
