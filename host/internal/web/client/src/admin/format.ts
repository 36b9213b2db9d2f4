const whole = new Intl.NumberFormat("en");
const rough = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const count = (n: number): string => whole.format(Math.round(n));

export const plural = (n: number, noun: string): string => `${count(n)} ${noun}${n === 1 ? "" : "s"}`;

export const millis = (ms: number): string => (ms > 0 && ms < 1 ? `${rough.format(ms * 1000)} µs` : `${rough.format(ms)} ms`);

export function bytes(n: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(n, 1)) / 3), 3);
  return `${rough.format(n / 1000 ** power)} ${["B", "kB", "MB", "GB"][power] ?? ""}`;
}

export function span(seconds: number): string {
  const s = Math.max(0, Math.round(seconds));
  if (s < 120) return `${s} s`;
  if (s < 7200) return `${Math.floor(s / 60)} min`;
  if (s < 172800) return `${Math.floor(s / 3600)} h`;
  return `${Math.floor(s / 86400)} days`;
}

export const clock = (time: string | number): string => new Date(time).toLocaleTimeString("en-GB");

/** The date and time where the reader is, year first. */
export const moment = (time: string): string => new Date(time).toLocaleString("sv-SE");

export const hex = (n: number, digits: number): string => `0x${n.toString(16).toUpperCase().padStart(digits, "0")}`;

export const serial = (id: number): string => hex(id, 8);
