import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type DiceExpression, findDice } from "#core/dice-expression/expression.ts";
import { rollDice } from "#core/dice-expression/roll.ts";
import { formatNumber } from "#core/text/format.ts";
import type { Delve } from "#features/adventures/rooms/model/delve.ts";
import { roomAddress } from "#features/adventures/ui/addresses.ts";
import { referencesIn } from "#formats/room-key/references.ts";
import { toast } from "#ui/Toast.tsx";

/** Rolls, and says what came up. Nothing is stored, so these rolls never enter a tally. */
export function roll(name: string, expression: DiceExpression): number {
  const { total, faces } = rollDice(expression, () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
  toast(
    `${name}: ${formatNumber(total)}${faces.length > 1 && faces.length <= 12 ? ` (${faces.join(", ")})` : ""}`,
  );
  return total;
}

function Dice({ text, expression }: { text: string; expression: DiceExpression }): JSX.Element {
  const [total, setTotal] = useState<number>();
  return (
    <button
      type="button"
      class="adventure-dice"
      aria-label={`Roll ${text}`}
      onClick={() => setTotal(roll(text, expression))}
    >
      {text}
      {total !== undefined && <b>= {formatNumber(total)}</b>}
    </button>
  );
}

export interface InlineProps {
  delve: Delve;
  text: string;
  /** The level whose rooms a number means. */
  level?: string;
  isExits?: boolean;
}

function withLinks({ delve, text, level, isExits }: InlineProps): ComponentChildren[] {
  const dice = findDice(text).map((found) => ({ ...found, shown: <Dice key={found.start} {...found} /> }));
  const links = referencesIn(text, level, delve.survey.locate, isExits).flatMap(({ start, end, room }) =>
    room ? [{ start, end, shown: <a href={roomAddress(delve, room)}>{text.slice(start, end)}</a> }] : [],
  );
  const parts: ComponentChildren[] = [];
  let at = 0;
  for (const { start, end, shown } of [...dice, ...links].sort((a, b) => a.start - b.start)) {
    if (start < at) continue;
    parts.push(text.slice(at, start), shown);
    at = end;
  }
  return [...parts, text.slice(at)];
}

const EMPHASIS = /(?<!\w)(\*\*|__|[*_])(?=\S)([^*_]{1,300}|\*[^*]{1,300}\*)\1(?!\w)/;

/** A sentence with its bold and italics, its dice as buttons and its rooms as links. Anything else stays text. */
export function Inline(props: InlineProps): JSX.Element {
  const plain = props.text
    .replace(/\\(?=[^\w\s])/g, "")
    .replace(/!?\[([^[\]]{0,200})\]\([^()]{0,300}\)/g, "$1");
  // Splitting leaves plain text, the marks and the emphasised text in turn.
  const parts = plain.split(EMPHASIS);
  return (
    <>
      {parts.map((text, at) => {
        if (at % 3 === 1) return null;
        const words = withLinks({ ...props, text: text.replace(/\*\*|^\*|\*$/g, "") });
        const Emphasis = parts[at - 1]?.length === 2 ? "b" : "i";
        return at % 3 === 0 ? words : <Emphasis key={at}>{words}</Emphasis>;
      })}
    </>
  );
}
