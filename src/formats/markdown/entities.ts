import { characterEntitiesHtml4 } from "character-entities-html4";

/** HTML5's two thousand further names are nearly all for mathematics, and would weigh 10 kB. */
const NAMED: Record<string, string> = { ...characterEntitiesHtml4, apos: "'" };

/** `&#233;`, `&#xE9;` or `&eacute;`. */
const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z][a-z\d]{1,31}));/gi;

function characterAt(code: number): string {
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  return code === 0 || code > 0x10ffff || isSurrogate ? "\uFFFD" : String.fromCodePoint(code);
}

/** marked leaves named entities to an HTML parser, which text drawn as text never meets. */
export function decodeEntities(text: string): string {
  return text.replace(ENTITY, (entity, decimal?: string, hex?: string, name?: string) => {
    if (name) return (Object.hasOwn(NAMED, name) && NAMED[name]) || entity;
    return characterAt(hex ? Number.parseInt(hex, 16) : Number(decimal));
  });
}
