import type { JSX } from "preact";
import { StandingsPage } from "#features/party/standings/ui/StandingsPage.tsx";
import { route } from "#ui/route.ts";

export default function Standings(): JSX.Element {
  return <StandingsPage code={route.value.path[1]} />;
}
