import type { JSX } from "preact";
import { Markdown } from "#ui/Markdown.tsx";
import { href, route } from "#ui/route.ts";
import { Missing, Screen } from "#ui/Screen.tsx";
import "./guide.css";

const FILES = import.meta.glob<string>("/docs/guide/*.md", { query: "?raw", import: "default", eager: true });

/** The guide's pages in reading order. Their pictures are of the app itself, so here they are left out. */
const PAGES = ["dice", "rules", "play", "party", "notes", "backup"].map((name) => {
  const [heading = "", ...lines] = (FILES[`/docs/guide/${name}.md`] ?? "").split(/\r?\n/);
  const text = lines.filter((line) => !line.startsWith("![")).join("\n");
  // In a note a line break shows, but these lines are only wrapped.
  return { name, title: heading.slice("# ".length), text: text.replace(/(?<=[^\n|])\n(?=[^\n|#\d-])/g, " ") };
});

export default function Guide(): JSX.Element {
  const [, wanted] = route.value.path;
  const page = PAGES.find(({ name }) => name === wanted);
  if (page) {
    return (
      <Screen title={page.title} back="#/guide">
        <article class="stack guide">
          <Markdown text={page.text.replace(/^## /gm, "# ")} />
        </article>
      </Screen>
    );
  }
  if (wanted) return <Missing what="page" back="#/guide" />;
  return (
    <Screen title="Guide" back="#/more">
      <ul class="list">
        {PAGES.map(({ name, title }) => (
          <li key={name}>
            <a class="item" href={href("guide", name)}>
              {title}
            </a>
          </li>
        ))}
      </ul>
    </Screen>
  );
}
