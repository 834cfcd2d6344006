export interface Tag {
  /** Without its namespace, and with a slash in front for a closing tag. */
  name: string;
  attributes: string;
  /** What follows, up to the next tag. Still escaped. */
  text: string;
}

const TAG = /<(\/?)(?:\w+:)?(\w+)\b([^<>"]*(?:"[^"<]*"[^<>"]*){0,99})>([^<]*)/g;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

/** A document's tags in order, which is all of XML that a workbook's flat parts need. */
export function* tagsOf(xml: string): Generator<Tag> {
  for (const [, slash = "", name, attributes = "", text = ""] of xml.matchAll(TAG)) {
    yield { name: slash + name, attributes, text };
  }
}

const patterns = new Map<string, RegExp>();

/** The value of an attribute in any namespace, or "". */
export function attribute({ attributes }: Tag, name: string): string {
  const pattern = patterns.get(name) ?? new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`);
  patterns.set(name, pattern);
  const [, double, single] = pattern.exec(attributes) ?? [];
  return unescaped(double ?? single ?? "");
}

/** Undoes XML's entities, and the `_x000A_` with which a workbook writes control characters. */
export function unescaped(text: string): string {
  if (!text.includes("&") && !text.includes("_x")) return text;
  return text.replace(/&(?:#(x?[\da-f]{1,6})|(\w{2,4}));|_(x[\da-f]{4})_/gi, (whole, code, name, control) =>
    name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Number(`0${code ?? control}`)),
  );
}
