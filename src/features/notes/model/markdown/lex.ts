import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type Branch, safeAddress } from "./tree.ts";

/** Anything nested deeper is shown as typed. */
const MAX_DEPTH = 16;
const NAMED_CHARACTERS = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0", mdash: "—", ndash: "–" }),
);

/** Some texts keep the lexer busy for minutes, so the page calls this only through a worker. */
export function lexMarkdown(markdown: string): Branch[] {
  return branches(Lexer.lex(markdown, { gfm: true, breaks: true }), 0);
}

function element(tag: string, children: Branch[] = [], attributes?: Record<string, string | number>): Branch {
  return { tag, children, attributes };
}

function branches(tokens: readonly Token[], depth: number): Branch[] {
  return tokens.flatMap((token) => (depth > MAX_DEPTH ? token.raw : branch(token as MarkedToken, depth + 1)));
}

function branch(token: MarkedToken, depth: number): Branch | Branch[] {
  const inside = (parent: { tokens: Token[] }): Branch[] => branches(parent.tokens, depth);
  const row = (tag: string, cells: Tokens.TableCell[]): Branch =>
    element(
      "tr",
      cells.map((cell) => element(tag, inside(cell))),
    );
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "text":
      return token.tokens
        ? branches(token.tokens, depth)
        : token.text.replace(/&(\w+);/g, (all, name) => NAMED_CHARACTERS.get(name) ?? all);
    case "escape":
      return token.text;
    case "html":
      return token.block ? element("p", [token.raw.trimEnd()], { class: "prewrap" }) : token.raw;
    case "paragraph":
      return element("p", inside(token));
    case "heading":
      // The screen's own heading is the first level.
      return element(`h${Math.min(6, token.depth + 1)}`, inside(token));
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return element(token.type, inside(token));
    case "br":
    case "hr":
      return element(token.type);
    case "code":
      return element("pre", [token.text]);
    case "codespan":
      return element("code", [token.text]);
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "list":
      return element(
        token.ordered ? "ol" : "ul",
        branches(token.items, depth),
        token.ordered ? { start: token.start } : undefined,
      );
    case "list_item":
      return element("li", inside(token));
    case "table":
      return element("table", [
        element("thead", [row("th", token.header)]),
        element(
          "tbody",
          token.rows.map((cells) => row("td", cells)),
        ),
      ]);
    case "link":
    case "image": {
      // An image is only linked to, since the app never uses the network.
      const href = safeAddress(token.href);
      if (!href) return token.raw;
      const outside = href.startsWith("#") ? undefined : { target: "_blank", rel: "noopener noreferrer" };
      return element("a", token.text.trim() ? inside(token) : [href], { href, ...outside });
    }
  }
}
