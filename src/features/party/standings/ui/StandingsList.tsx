import type { JSX } from "preact";
import { characterWords, joinParts } from "#features/party/standings/model/wording.ts";
import type { SharedStandings } from "#formats/standings-link/standings.ts";
import "./standings.css";

export function StandingsList({ standings }: { standings: SharedStandings }): JSX.Element {
  return (
    <ul class="list standings-list" aria-label="Standings">
      {standings.characters.map(characterWords).map((words, index) => (
        <li key={index}>
          <p class="spread">
            <strong>{words.who}</strong>
            <strong class="standings-gain">{words.gain}</strong>
          </p>
          <p class="muted">{joinParts(words.level, words.total, words.toGo)}</p>
          {(words.levelUp || words.coins) && (
            <p>
              {words.levelUp && <span class="badge">{words.levelUp}</span>} {words.coins}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
