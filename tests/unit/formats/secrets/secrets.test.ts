import fc from "fast-check";
import { expect, test } from "vitest";
import { recapOf } from "#features/notes/model/recap.ts";
import { markSecret, passagesOf, withoutSecrets } from "#formats/secrets/secrets.ts";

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
          recapOf(note(text, text), { forPlayers: [["Loot", [text]]], standings: [] }, style),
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
  const evening = { forPlayers: [], standings: ["<Bram>_: level 1"] };
  expect(recapOf(story, evening, "chat")).toContain(
    "Fight\n• Ada won 2*3 maps (https://example.org/a_b_c)\n\nStandings\n• <Bram>_: level 1",
  );
  expect(recapOf(story, evening, "blog")).toContain("## Standings\n\n- \\<Bram\\>\\_: level 1");
});

const SECRET = "The duke is a vampire.";

test.each([
  "## GM notes for next week",
  "## Secrets (do not share)",
  "## 🔒 Secrets",
  "## 🔒",
  '## "Secrets"',
  "## 3. Dungeon Master’s corner",
  "## Notes for the referee",
  "## Next week (GM only)",
  "## Behind the screen",
  "## Session 13 prep",
  "## Private notes",
  "##Spoilers",
  "## **DM only** ##",
  "Secrets\n-------",
  "> ## GM notes",
  "**GM notes**",
  "__Secrets__",
  "<u>Referee’s notes</u>",
  "**GM only:**",
  "--- GM ONLY ---",
  "GM NOTES",
  "## Private: next week",
  "## GM: next week",
  "### Secret: the duke",
  "## Session 4 – GM",
  "## For my eyes only",
  "## What’s really going on",
  "## Don't show the players",
  "## Spoiler alert",
  "## Storyteller notes",
  "## Dungeon-Master notes",
  "<h2>Secrets</h2>",
  "**Secrets** (do not share)",
  "Secrets for next week:\n",
  "GM only:\n",
])("the heading %j hides its section and no more", (heading) => {
  const text = `## Night\nWe rested.\n\n${heading}\n${SECRET}\n\nHe knows.\n\n## Loot\n200 gp`.replace(
    /(> ## GM notes\n)(.*)\n\n(.*)/,
    "$1> $2\n>\n> $3",
  );
  expect(withoutSecrets(text)).toBe("## Night\nWe rested.\n\n## Loot\n200 gp");
});

test.each([
  `Secrets: ${SECRET}`,
  `Dungeon Master: ${SECRET}`,
  `**Game master's note**: ${SECRET}`,
  `(GM only) ${SECRET}`,
  `${SECRET} (GM only)`,
  `The duke is\na vampire [DM]`,
  `[GM] ${SECRET}`,
  `[GM]\n\n${SECRET}`,
  `GM only – ${SECRET}`,
  `GM notes for next week: ${SECRET}`,
  `Note for the GM: ${SECRET}`,
  `Big secret: ${SECRET}`,
  `Note to self: ${SECRET}`,
  `🔒 ${SECRET}`,
  `${SECRET} #gm-only`,
  `${SECRET} Don't tell the players.`,
  "GM: Vampire",
  `**GM only:**\n\n- ${SECRET}\n\n- He knows.\n\n  And waits.\n\n- So does she.`,
  `GM: two things:\n\n1. ${SECRET}\n\n2. He knows.`,
  `<!— ${SECRET} —>`,
  `<!-— ${SECRET} -—>`,
  `Note (GM): ${SECRET}`,
  `Secret #2: ${SECRET}`,
  `GM\u00a0only: ${SECRET}`,
  `Secret—${SECRET}`,
  `Keep this from the players: ${SECRET}`,
  `${SECRET} (don't tell them)`,
  `${SECRET} (not revealed yet)`,
  `/spoiler ${SECRET}`,
  `[//]: # (${SECRET})`,
  `<span class="spoiler">The <span>duke</span> is a vampire.</span>`,
  `<div style="display: none">\n\n${SECRET}\n\n</div>`,
  `<section class="secret">${SECRET}</section>`,
  `[GM only]\n${SECRET}\n\nHe knows.\n[/GM only]`,
  `BEGIN GM ONLY\n${SECRET}\n\nHe knows.\nEND GM ONLY`,
  `:::secret\n${SECRET}\n\nHe knows.\n:::`,
  "```ad-secret\nHe knows.\n```",
  "GM: trapped\nLoot",
  `<!-- ${SECRET}\n\nHe knows. –>`,
  `||${SECRET}||`,
  `||${SECRET}\n\nHe knows.||`,
  `%%${SECRET}%%`,
  `%%\n${SECRET}\n\nHe knows.\n%%`,
  `> [!secret] The duke\n> ${SECRET}\n>\n> He knows.`,
  `> [!note]- The duke\n> ${SECRET}`,
  `> [!warning] GM only\n> ${SECRET}`,
  `>!${SECRET}!<`,
  `<details><summary>The duke</summary>\n\n${SECRET}\n</details>`,
  `| Who | Secret |\n|---|---|\n| Duke | vampire |`,
])("%j is left out, and what is around it stays", (secret) => {
  for (const lineEnd of ["\n", "\r\n"]) {
    const text = `We rested.\n\n${secret}\n\nWe left.`.replaceAll("\n", lineEnd);
    expect(withoutSecrets(text)).toBe("We rested.\n\nWe left.");
  }
});

test.each([
  "They learned the secret: it opens at dusk",
  "They asked the judge: who pays?",
  "GM: Sam\nPlayers: Ada, Bram",
  "**DM:** Sam O’Neil\n\n**Players:**\n- Ada\n- Bram",
  "Referee: Sam\nAda, Bram and Cy",
  "Date: 1 March\nGM: Sam",
  "GM: sam\nPlayers: ada",
  "GM: Sam | Players: Ada, Bram",
  "Present: Sam (GM), Ada, Bram",
  "Secret door: behind the altar",
  "## The judge\nHe fined them.",
  "## The secret of the mill\nRats.",
  "The goblins do not share their food.",
  "| a || c |\n|-|-|-|\n| 1 || 3 |",
  "The DM only laughed.",
  "GM: Sam van der Berg (online)\nPlayers: Ada",
  "GM: Sam & Jo\nSession: 4",
  "GM: Sam\n- Ada as Thorin\n- Bram as Elia",
  "GM: Sam\nAda\nBram",
  "## GM: Sam\nPlayers: Ada",
  "# Session 4: Tomb of Secrets\nRats.",
  "## Secrets we learned\nRats.",
  "## GM rulings\nFlanking gives +2.",
  "Behind the screen stood a statue.",
])("%j is no secret", (text) => {
  expect(withoutSecrets(text)).toBe(text);
});

test.each([
  ["- a\n- GM: x\n  - x\n  x\n- b\n- c", "- a\n- b\n- c"],
  ["1. a\n2. x (secret)\n3. b", "1. a\n3. b"],
  ["- a\n  - Secret: x\n  - b\n- c", "- a\n  - b\n- c"],
  ["a\n\n- GM only:\n- x\n- x", "a"],
  ["We rested. [GM] x", "We rested."],
  ["**Secrets**\n**Duke**\nx\n\n**Loot**\nb", "**Loot**\nb"],
  ["GM: Sam\nPlayers: Ada\nGM: x", "GM: Sam\nPlayers: Ada"],
  ["a ||x b ||x|| x", "a"],
  ["---\ntags: x\n---\nb", "b"],
])("the secret in %j reaches just far enough", (text, open) => {
  expect(withoutSecrets(text)).toBe(open);
});

test.each([
  ["one\ntwo words\nthree", 6, "one\n\nthree"],
  ["one\ntwo", 7, "one"],
  ["one\r\ntwo", 0, "two"],
])("with nothing selected, the caret's line of %j is hidden", (text, caret, open) => {
  expect(withoutSecrets(markSecret(text, caret, caret).text)).toBe(open);
});

test("a chat recap keeps no marks of strikes, bold, wiki links or tables", () => {
  const text =
    "**Ada *won* ** ~~100~~ 50 gp at [[Mill#Loft|the mill]] and [[Keep]]\n\n| Who | XP |\n|-|-|\n| Ada | **5** |";
  expect(recapOf(note(text), undefined, "chat").split("\n\n").slice(1)).toEqual([
    "Ada won  100 (struck out) 50 gp at the mill and Keep",
    "Who · XP\nAda · 5",
  ]);
});
