import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Ruleset } from "#core/rulesets/ruleset.ts";
import type { TopicId } from "#core/rulesets/tables/index.ts";
import { isAscending } from "#features/rules/rulebook/model/rulebook.ts";
import { answerLines } from "#features/rules/tables/model/answer.ts";
import { type FigureLine, sharedColumns } from "#features/rules/tables/model/figures.ts";
import type { TableQuestion } from "#features/rules/tables/model/tableQuestion.ts";
import { PartyContext, useRulebook } from "#features/rules/ui/context.ts";
import "./tables.css";

function Grid({ lines, columns }: { lines: readonly FigureLine[]; columns: readonly string[] }): JSX.Element {
  return (
    <table class="rules-answer">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Who </span>
          </th>
          {columns.map((column) => (
            <th key={column} scope="col">{`${column} `}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ who, figures }, row) => (
          <tr key={row}>
            <th scope="row">{`${who} `}</th>
            {figures.map(({ label, value }) => (
              <td key={label} colSpan={label ? 1 : columns.length}>{`${value} `}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface TopicAnswerProps {
  topic: TopicId;
  game: Ruleset;
  question: TableQuestion;
}

/** The figures of those whom a question names, or of the whole party. */
export function TopicAnswer({ topic, game, question }: TopicAnswerProps): JSX.Element | null {
  const ascending = isAscending(useRulebook(), game);
  const party = useContext(PartyContext)();
  const lines = answerLines(topic, { game, ascending, question, party });
  const columns = sharedColumns(lines);
  if (lines.length === 0) return null;
  if (columns) return <Grid lines={lines} columns={columns} />;
  return (
    <div class="rules-answer">
      {lines.map(({ who, figures }, row) => (
        <p key={row}>
          {`${who}: `}
          {figures.map(({ label, value }, at) => (
            <span key={label}>
              {label && `${label} `}
              <b>{value}</b>
              {at < figures.length - 1 ? ", " : " "}
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}
