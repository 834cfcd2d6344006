import { MAX_SIDES, MIN_SIDES } from "#core/dice/shape.ts";
import { isWhole } from "#core/numbers/isBetween.ts";

/** A kind of die as a text names it. */
export interface NamedKind {
  sides: number;
  /** As written, where the text speaks of several dice or of a bonus: "2d6", "d20+5". */
  sum?: string;
}

const KIND =
  /(?<![a-z\d])(?:(\d{0,2})[dw](\d{1,3}|%|f)s?(\+\d+)?|(\d{1,3})[- ]sided|sides[ :=]+(\d{1,3})|fate|fudge)(?![a-z\d])/gi;

/** The kind that a text names, as "Red D20" and "six.2d6" do. Absent if it names none, or several. */
export function kindNamed(text: string): NamedKind | undefined {
  const kinds = [...text.matchAll(KIND)].map(([written, dice, size, bonus, sided, stated]): NamedKind => {
    const sides = size ?? sided ?? stated ?? "f";
    return {
      sides: /f/i.test(sides) ? 3 : sides === "%" ? 100 : Number(sides),
      sum: Number(dice) > 1 || bonus ? written : undefined,
    };
  });
  const [first] = kinds;
  const agreed = isWhole(first?.sides, MIN_SIDES, MAX_SIDES);
  return agreed && kinds.every(({ sides }) => sides === first?.sides) ? first : undefined;
}

export function withoutKind(text: string): string {
  return text.replace(KIND, "");
}
