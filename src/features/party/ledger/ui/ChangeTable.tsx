import type { JSX } from "preact";
import { formatNumber, formatSigned } from "#core/text/format.ts";
import { formatXp, standingOf } from "#features/party/characters/model/standing.ts";
import type { Line } from "#features/party/ledger/model/replay.ts";

/** What an entry did to each character, and the XP that it left them with. */
export function ChangeTable({ line: { changes } }: { line: Line }): JSX.Element | null {
  if (changes.length === 0) return null;
  return (
    <table class="party-changes">
      <thead>
        <tr>
          {["Character", "Gain", "XP after"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {changes.map(({ character, name, gain, lost, after }) => (
          <tr key={character}>
            <th scope="row">
              {name} {lost > 0 && <span class="muted">({formatNumber(lost)} lost to the cap)</span>}
            </th>
            <td>{gain !== 0 && formatSigned(gain)}</td>
            <td class="muted">{formatXp(standingOf(after))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
