import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Ruleset } from "#core/rulesets/ruleset.ts";
import type { TopicId } from "#core/rulesets/tables/index.ts";
import { isAscending } from "#features/rules/rulebook/model/rulebook.ts";
import { answerLines } from "#features/rules/tables/model/answer.ts";
import type { TableQuestion } from "#features/rules/tables/model/tableQuestion.ts";
import { PartyContext, useRulebook } from "#features/rules/ui/context.ts";
import { FigureLines } from "./FigureLines.tsx";

interface TopicAnswerProps {
  topic: TopicId;
  game: Ruleset;
  question: TableQuestion;
}

/** The figures of those whom a question names, or of the whole party. */
export function TopicAnswer({ topic, game, question }: TopicAnswerProps): JSX.Element {
  const ascending = isAscending(useRulebook(), game);
  const party = useContext(PartyContext)();
  return <FigureLines lines={answerLines(topic, { game, ascending, question, party })} />;
}
