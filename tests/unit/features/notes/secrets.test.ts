import fc from "fast-check";
import { expect, test } from "vitest";
import { recapOf } from "#features/notes/model/recap.ts";
import { markSecret, passagesOf, withoutSecrets } from "#features/notes/model/secrets.ts";

const note = (text, title = "") => ({ title, day: "2026-03-01", text });

test.each([
  ["a {{x}} b", "a b"],
  ["a\n\n{{x\n\n# x\n- x}}\n\nb", "a\n\nb"],
  ["a {{x {{x}} x}} b", "a b"],
  ["a {{x\n\nx {{x}} x", "a"],
  ["{{x}} x {x}} b", "b"],
  ["```\n{{x}}\n```", "```\n\n```"],
  ["a <!-- x --> b --> c", "a b --> c"],
  ["a\nGM: x\nx\n\nb", "a\n\nb"],
  ["a\r\n\r\n**Referee only:** x\r\n\r\nb", "a\n\nb"],
  ["- DM note: x\n\nb", "b"],
  ["Secret:\n\nx\n\nb", "b"],
  ["GM: x GM:\n\nx\n\nb", "b"],
  ["a (GM: x)", "a"],
  ["a\n## Referee only\nx\n### x\n```\n# x\n```\nx\n## b", "a\n## b"],
  ["## Secret doors\nDMG: page 4", "## Secret doors\nDMG: page 4"],
])("players see of %j only %j", (text, open) => {
  expect(withoutSecrets(text)).toBe(open);
});

test("a marked word reaches no recap, whatever surrounds it and even if its mark is left open", () => {
  const noise = fc
    .array(
      fc.constantFrom(
        "a",
        " ",
        "\n",
        "\n\n",
        "```",
        "`",
        "\\",
        "# ",
        "[",
        "](",
        ")",
        "{{",
        "{{b}}",
        "}}",
        "<!--",
        "-->",
        "GM:",
        "{",
      ),
    )
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(
      noise,
      noise,
      fc.constantFrom("}}", ""),
      fc.constantFrom("chat", "blog"),
      (before, after, close, style) => {
        const text = `${before}{{traitor${close}${after}`;
        expect(
          recapOf(note(text, text), { sections: [["Loot", [text]]], standings: [] }, style),
        ).not.toContain("traitor");
        expect(
          passagesOf(text)
            .map((passage) => passage.text)
            .join(""),
        ).toBe(text);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("a note that holds rival edits gives a recap without its text", () => {
  expect(
    recapOf(
      note(`{{traitor}}\n\n=== Also edited elsewhere; that version follows ===\n\ntraitor`),
      undefined,
      "chat",
    ),
  ).not.toContain("traitor");
});

test("marking a selection hides just that", () => {
  expect(withoutSecrets(markSecret("one two three", 4, 7).text)).toBe("one three");
});

test("a chat recap drops Markdown's marks, and a blog recap keeps names from becoming Markdown", () => {
  const story = note("## Fight\n- **Ada** won 2*3 [maps](https://example.org/a_b_c)", "Night");
  const evening = { sections: [], standings: ["<Bram>_: level 1"] };
  expect(recapOf(story, evening, "chat")).toContain(
    "Fight\n• Ada won 2*3 maps (https://example.org/a_b_c)\n\nStandings\n• <Bram>_: level 1",
  );
  expect(recapOf(story, evening, "blog")).toContain("## Standings\n\n- \\<Bram\\>\\_: level 1");
});
