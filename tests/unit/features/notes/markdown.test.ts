import { expect, test } from "vitest";
import { lexMarkdown } from "../../../../src/features/notes/model/markdown/lex.ts";
import { pagesOf } from "../../../../src/features/notes/model/markdown/pages.ts";

const elementsOf = (branches) =>
  branches.flatMap((branch) => (branch.tag ? [branch, ...elementsOf(branch.children)] : []));
const textOf = (branches) =>
  branches.map((branch) => (branch.tag ? textOf(branch.children) : branch)).join("");
const tagsIn = (markdown) =>
  elementsOf(lexMarkdown(markdown))
    .map(({ tag }) => tag)
    .join(" ");
const linksIn = (markdown) =>
  elementsOf(lexMarkdown(markdown)).flatMap(({ attributes }) => attributes?.href ?? []);

test("headings, lists, emphasis and tables become elements", () => {
  expect(tagsIn("# A\n\n- [x] *b*\n\n|c|\n|-|\n|`d`|")).toBe(
    "h2 ul li em table thead tr th tbody tr td code",
  );
});

test.each(["<script>alert(1)</script>", "a <img src=x onerror=alert(1)> b", "1 < 2 & 3 > 2", "<b>bold</b>"])(
  "%s stays text",
  (html) => {
    expect(tagsIn(html)).toBe("p");
    expect(textOf(lexMarkdown(html))).toBe(html);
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
  const tree = lexMarkdown(`${">".repeat(200)} deep`);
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
