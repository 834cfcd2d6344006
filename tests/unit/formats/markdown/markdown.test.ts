import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { pagesOf } from "#features/notes/model/pages.ts";
import { readMarkdown } from "#formats/markdown/blocks.ts";

const elementsOf = (branches) =>
  branches.flatMap((branch) => (branch.tag ? [branch, ...elementsOf(branch.children)] : []));
const textOf = (branches) =>
  branches.map((branch) => (branch.tag ? textOf(branch.children) : branch)).join("");
const tagsIn = (markdown) =>
  elementsOf(readMarkdown(markdown))
    .map(({ tag }) => tag)
    .join(" ");
const linksIn = (markdown) =>
  elementsOf(readMarkdown(markdown)).flatMap(({ attributes }) => attributes?.href ?? []);

test("headings, lists, emphasis and tables become elements", () => {
  expect(tagsIn("# A\n\n- [x] *b*\n\n|c|\n|-|\n|`d`|")).toBe(
    "h2 ul li p em table thead tr th tbody tr td code",
  );
});

test.each(["<script>alert(1)</script>", "a <img src=x onerror=alert(1)> b", "1 < 2 & 3 > 2", "<b>bold</b>"])(
  "%s stays text",
  (html) => {
    expect(tagsIn(html)).toBe("p");
    expect(textOf(readMarkdown(html))).toBe(html);
  },
);

test.each(["https://example.org/a", "HTTP://example.org", "mailto:a@example.org", "#/party"])(
  "%s is a link",
  (to) => {
    expect(linksIn(`[a](${to}) ![b](${to})`)).toEqual([to, to]);
  },
);

test.each([
  "javascript:alert(1)",
  "JaVa&#9;Script:x",
  "data:text/html,x",
  "//example.org",
  "file:///a",
  "../a",
])("%s is no link", (to) => {
  expect(linksIn(`[a](${to}) <${to}> [b][c]\n\n[c]: ${to}`)).toEqual([]);
});

test("deep nesting is cut off without losing its words", () => {
  const tree = readMarkdown(`${">".repeat(200)} deep`);
  expect(elementsOf(tree).length).toBeLessThan(20);
  expect(textOf(tree)).toContain("deep");
});

test.each(["word ", "x", "line\n\n"])(
  "a megabyte of %j is drawn in short pages that leave nothing out",
  (unit) => {
    const text = unit.repeat(1e6 / unit.length);
    const pages = pagesOf(text).map((page) => page.map((passage) => passage.text).join(""));
    expect(Math.max(...pages.map((page) => page.length))).toBeLessThanOrEqual(20_000);
    expect(pages.join("") === text).toBe(true);
  },
);

function htmlOf(branches) {
  const html = ({ tag, children, attributes }) =>
    `<${tag}${attributes?.href ? ` href="${attributes.href}"` : ""}>${htmlOf(children)}${/^[bh]r$/.test(tag) ? "" : `</${tag}>`}`;
  return branches.map((branch) => (branch.tag ? html(branch) : branch)).join("");
}

/** Leaves out what differs by design: heading ranks, paragraphs in list items, and code inside `pre`. */
const comparable = (html) =>
  html.replace(/<\/?p>|\n|(?<=<pre>)<code>|<\/code>(?=<\/pre>)|(?<=<\/?h)\d| start="\d+"/g, "");

test("everyday Markdown reads as the marked library reads it", () => {
  const phrase = fc.constantFrom(
    "word",
    "2 * 3",
    "snake_case_name",
    "*a*",
    "_a b_",
    "**a**",
    "__a__",
    "**a *b* c**",
    "*a **b** c*",
    "**Name:**",
    "un*believ*able",
    "~~a~~",
    "`a *b*`",
    "``a ` b``",
    "\\*a\\*",
    "[a **b**](https://example.org/a_(b))",
    "https://example.org/a_b_c.",
    "(www.example.org)",
    "<https://example.org>",
    "[aside]",
  );
  const line = fc.array(phrase, { minLength: 1, maxLength: 4 }).map((phrases) => phrases.join(" "));
  const shape = fc.constantFrom(
    "@",
    "@\n@",
    "# @",
    "### @ ###",
    "@\n===",
    "@\n---",
    "***",
    "> @\n> @",
    "> - @\n> - @",
    "> @\n@",
    "- @\n- @",
    "- @\n@",
    "- @\n  - @\n    - @\n- @",
    "3. @\n4. @",
    "1. @\n   - @\n\n   @",
    "- @\n\n- @",
    "@\n- @",
    "```\n# a\n\n*b*\n```",
    "| @ | b |\n|---|---|\n| c | @ |",
    "a | b\n-- | --\n@ | d",
  );
  const block = fc.tuple(shape, line).map(([form, text]) => form.replaceAll("@", text));
  fc.assert(
    fc.property(fc.array(block, { maxLength: 4 }), (blocks) => {
      const text = blocks.join("\n\n");
      expect(comparable(htmlOf(readMarkdown(text)))).toBe(comparable(marked.parse(text, { breaks: true })));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("whatever the marks around them, no words are lost", () => {
  const piece = fc.constantFrom(..."*_~`[]()|>#-\\ \n", "\n\n", "- ", "  ", "```\n", "|-|\n", " word ");
  fc.assert(
    fc.property(fc.array(piece, { size: "large", maxLength: 60 }), (pieces) => {
      // The rest of a fence's line names its language, and is not shown.
      const text = pieces.join("").replace(/(```|~~~).*/g, "$1");
      expect(textOf(readMarkdown(text)).split("word").length).toBe(text.split("word").length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
