import { type Branch, element, MAX_DEPTH } from "./tree.ts";

const TOKEN = new RegExp(
  [
    String.raw`\\(?<escaped>[!-/:-@[-\x60{-~])`,
    String.raw`(?<!\x60)(?<ticks>\x60{1,3})(?<code>[^\x60].{0,500}?)(?<!\x60)\k<ticks>(?!\x60)`,
    String.raw`!?\[(?<words>[^[\]]{0,500})\]\((?<to>(?:[^\s()[\]]|\([^\s()]{0,100}\)){1,2000})(?: "[^"]{0,200}")?\)`,
    String.raw`<(?<bracketed>(?:https?|mailto):[^\s<>]+)>`,
    String.raw`\b(?<bare>(?:https?://|www\.)(?:[^\s<>()]|\([^\s()]{0,100}\))+(?<![.,:;!?*_~'"\]]))`,
    String.raw`(?<marks>\*+|_+|~+)`,
    String.raw` {0,4}\n`,
  ].join("|"),
  "gs",
);
/** The only addresses that become links: the web, mail, and the screens of the app. */
const SAFE_ADDRESS = /^(?:https?:\/\/[^/\\]|mailto:.|#\/)/i;
const WORDY = /[\p{L}\p{N}]/u;

/** A run of `*`, `_` or `~` that may yet be closed, and its place among the branches. */
interface Opener {
  marks: string;
  place: number;
}

/** The emphasis, code and links in one paragraph. An image is only linked to, since the app never uses the network. */
export function readInline(text: string, inLink = false): Branch[] {
  const branches: Branch[] = [];
  const openers: Opener[] = [];
  let done = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const { escaped, code, words, to, bracketed, bare, marks } = groups;
    const address = to ?? bracketed ?? bare;
    branches.push(text.slice(done, index));
    done = index + token.length;
    if (marks) emphasise(branches, openers, marks, text[index - 1] ?? " ", text[done] ?? " ");
    else if (address) branches.push((!inLink && link(address, words)) || token);
    else branches.push(escaped ?? (code ? element("code", [code.trim()]) : element("br")));
  }
  return [...branches, text.slice(done)].filter((branch) => branch !== "");
}

function link(address: string, words?: string): Branch | null {
  const href = address.replace(/^www\./, "http://$&");
  if (!SAFE_ADDRESS.test(href)) return null;
  const outside = href.startsWith("#") ? undefined : { target: "_blank", rel: "noopener noreferrer" };
  return element("a", words?.trim() ? readInline(words, true) : [address], { href, ...outside });
}

/** Closes what a run of marks can close, and leaves the rest as text that may open something. */
function emphasise(branches: Branch[], openers: Opener[], run: string, before: string, after: string): void {
  // Underscores inside a word, and a star between figures, mean themselves: snake_case, 2d6*10.
  const literal =
    run.length > 3 ||
    run === "~" ||
    (run[0] === "_" ? WORDY.test(before) && WORDY.test(after) : /\d\d/.test(before + after));
  const leans = (inner: string, outer: string): boolean =>
    !literal && /\S/.test(inner) && (WORDY.test(inner) || !WORDY.test(outer));
  let marks = run;
  while (marks && leans(before, after)) {
    const found = openers.findLastIndex(
      (open) =>
        open.marks[0] === marks[0] && (!leans(after, before) || open.marks.length + marks.length !== 3),
    );
    const [opener] = found < 0 ? [] : openers.splice(found);
    if (!opener) break;
    const used = Math.min(2, opener.marks.length, marks.length);
    const tag = marks[0] === "~" ? "del" : used === 2 ? "strong" : "em";
    const inside = branches.splice(opener.place + 1).filter((branch) => branch !== "");
    opener.marks = opener.marks.slice(used);
    branches.splice(opener.place, 1, opener.marks, element(tag, inside));
    if (opener.marks) openers.push(opener);
    marks = marks.slice(used);
  }
  if (marks && leans(after, before) && openers.length < MAX_DEPTH)
    openers.push({ marks, place: branches.length });
  branches.push(marks);
}
