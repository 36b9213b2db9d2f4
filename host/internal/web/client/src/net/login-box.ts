const loginBox = 16;
const windows1252 = new Set(new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte)));

/** What the shard's API says of a name or password that ClassicUO would cut short or garble, for showing as it is typed. */
export function loginBoxNote(...credentials: string[]): string | undefined {
  const works = "This login works in the browser but not in ClassicUO";
  const letters = credentials.map((text) => Array.from(text));
  if (letters.some((text) => text.length > loginBox)) return `${works}, whose boxes take only ${loginBox} characters.`;
  if (letters.flat().some((letter) => !windows1252.has(letter))) return `${works}, which can send only Western European letters.`;
  return undefined;
}
