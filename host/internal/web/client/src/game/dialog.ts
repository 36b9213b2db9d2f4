import { list } from "../net/decode";
import type * as wire from "../wire/syncnet";

export interface Control {
  id: number;
  text: string;
  checked: boolean;
}

export interface Row {
  kind: wire.RowKind;
  label: string;
  controls: Control[];
  /** 0 if it is not a list. */
  perPage: number;
  maxLength: number;
}

/** A window, a prompt or a context menu. Its controls hold what the player has filled in so far. */
export interface Dialog {
  id: number;
  style: wire.DialogStyle;
  subject: number;
  title: string;
  rows: Row[];
}

export function decodeDialog(t: wire.Dialog): Dialog {
  const rows = list(t.rowsLength(), (i) => t.rows(i)).map((row) => ({
    kind: row.kind(),
    label: row.label() ?? "",
    controls: list(row.controlsLength(), (i) => row.controls(i)).map((c) => ({ id: c.id(), text: c.text() ?? "", checked: c.checked() })),
    perPage: row.perPage(),
    maxLength: row.maxLength(),
  }));
  return { id: t.id(), style: t.style(), subject: t.subject(), title: t.title() ?? "", rows };
}
