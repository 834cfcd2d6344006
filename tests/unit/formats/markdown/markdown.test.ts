import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { blocksOf, drawn, elementsOf, htmlOf, textOf } from "./html.ts";

const tagsIn = (markdown) =>
  elementsOf(drawn(markdown))
    .map(({ tag }) => tag)
    .join(" ");
const linksIn = (markdown) => elementsOf(drawn(markdown)).flatMap(({ href }) => href ?? []);

test("headings, lists, emphasis and tables become elements", () => {
  expect(tagsIn("# A\n\n- [x] *b*\n\n|c|\n|-|\n|`d`|")).toBe(
    "h2 ul li p em div table thead tr th tbody tr td code",
  );
});

test.each(["<script>alert(1)</script>", "a <img src=x onerror=alert(1)> b", "1 < 2 & 3 > 2", "<b>bold</b>"])(
  "%s stays text",
  (html) => {
    expect(tagsIn(html)).toBe("p");
    expect(textOf(drawn(html))).toBe(html);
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
  const tree = drawn(`${">".repeat(200)} deep`);
  expect(elementsOf(tree).length).toBeLessThan(20);
  expect(textOf(tree)).toContain("deep");
});

/** Leaves out what differs by design: heading ranks, paragraphs in list items, code in `pre`, a table's scroller. */
const comparable = (html) =>
  html.replace(
    /<\/?p>|<div>(?=<table>)|(?<=<\/table>\n?)<\/div>|\n|(?<=<pre>)<code>|<\/code>(?=<\/pre>)|(?<=<\/?h)\d| start="\d+"/g,
    "",
  );

test("everyday Markdown is drawn as marked itself draws it", () => {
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
      expect(comparable(htmlOf(drawn(text)))).toBe(comparable(marked.parse(text, { breaks: true })));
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
      expect(textOf(drawn(text)).split("word").length).toBe(text.split("word").length);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [
    "caf&eacute; &#233; &#xE9; &amp;lt; &#38;lt; &nope; &constructor;",
    "<p>café é é &lt; &lt; &nope; &constructor;</p>",
  ],
  ["`&amp;` \\&amp;", "<p><code>&amp;</code> &amp;</p>"],
  ["2d6*10 and 3d6*10, *or 1d4*5 gp*", "<p>2d6*10 and 3d6*10, <em>or 1d4*5 gp</em></p>"],
  ["~5~10 feet, ~~gone~~", "<p>~5~10 feet, <del>gone</del></p>"],
  ["[Ada]: dead", "<p>[Ada]: dead</p>"],
  ["one\ntwo", "<p>one<br>two</p>"],
  ["- [ ] rope\n- [x] oil", "<ul><li><p>☐ rope</p></li><li><p>☑ oil</p></li></ul>"],
  ["<div>\n*a*\n</div>", "<p><div><br><em>a</em><br></div></p>"],
  ["[![map](https://a.org/m.png)](https://a.org)", '<p><a href="https://a.org">map</a></p>'],
  ["[m]\n\n[m]: #/party", '<p><a href="#/party">m</a></p><p>[m]: <a href="#/party">#/party</a></p>'],
])("%j is drawn as %s", (text, html) => {
  expect(htmlOf(drawn(text))).toBe(html);
});

test("cells beyond a table's header are kept", () => {
  expect(blocksOf("|a|b|\n|-|-|\n|1|2|3|")[0].rows[0].cells).toEqual(["1", "2 | 3"]);
});

test("a feature draws whole phrases of plain text, but not code or the words of a link", () => {
  const options = { drawText: (text) => `{${text}}`, hideRefusedAddresses: true };
  expect(textOf(drawn("Area 2\\. *1d6* `a` [b](#/party) [c](#hall)", options))).toBe(
    "{Area 2. }{1d6}{ }a{ }b{ }{c}",
  );
});

test.each([
  ["list", "", "- word\n  - inner\n", (block) => block.items.length],
  ["loose list", "", "1. word\n\n", (block) => block.items.length],
  ["table", "|a|\n|-|\n", "|word|\n", (block) => block.rows.length],
  ["paragraph", "", "word\n", (block) => block.words.split("\n").length],
  ["code block", "```\n", "# word\n\n", (block) => block.text.split("word").length - 1],
])("a long %s stays one block", (_, start, piece, count) => {
  const text = start + piece.repeat(1000);
  const blocks = blocksOf(text);
  expect(blocks.map(count)).toEqual([1000]);
  expect(text.slice(blocks[0].start, blocks[0].end).trimEnd()).toBe(text.trimEnd());
});

test.each(["*", "*a ", "**a *", "[", "[a](", "![[", "> ", "- ", "1. ", ">\n>>a\nb\n", "`a``", "|a", " "])(
  "a long run of %j neither overflows the stack nor loses what follows",
  (piece) => {
    for (const length of [300, 3000, 30_000])
      expect(textOf(drawn(`${piece.repeat(length / piece.length)} the end`))).toContain("the end");
  },
);

test("every block's offsets hold its own words, across windows and whatever ends the lines", () => {
  const shape = fc.constantFrom(
    ..."@;@\n@;# @;@\n===;> @\n@;> - @\n>\n> @;- @\n  - @\n\n  @\n- [x] @;1. @\n\t@;```\n@\n\n@\n```;|@|\n|-|\n|@|;    @".split(
      ";",
    ),
  );
  const source = fc.array(fc.tuple(shape, fc.constantFrom("\n", "\n\n", "\n\n\n")), {
    maxLength: 120,
    size: "max",
  });
  const marksIn = (text) => text.match(/w\d+/g) ?? [];
  const check = (text, node) => {
    const children = node.blocks ?? node.items ?? (node.rows && [node.header, ...node.rows]);
    const own =
      children?.flatMap((child) => check(text, child)) ??
      marksIn(node.words ?? node.text ?? String(node.cells));
    expect(marksIn(text.slice(node.start, node.end)).join()).toBe(own.join());
    return own;
  };
  fc.assert(
    fc.property(source, fc.constantFrom("\n", "\r\n"), (parts, lineEnd) => {
      let count = 0;
      const text = parts
        .flat()
        .join("")
        .replaceAll("@", () => `w${count++}`)
        .replaceAll("\n", lineEnd);
      check(text, { start: 0, end: text.length, blocks: blocksOf(text) });
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a line too long for marked stays inside its code block", () => {
  const code = `a\n${"-".repeat(9000)}\nb`;
  expect(blocksOf(`\`\`\`\n${code}\n\`\`\`\nafter`)).toMatchObject([{ text: code }, { words: "after" }]);
});
