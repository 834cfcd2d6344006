import type { JSX } from "preact";
import { table } from "#app/table.tsx";
import { adventures, roomStarts } from "#features/adventures/library/store/adventures.ts";
import { AdventureList } from "#features/adventures/library/ui/AdventureList.tsx";
import { AdventureScreen } from "#features/adventures/library/ui/AdventureScreen.tsx";
import { NewAdventure } from "#features/adventures/library/ui/NewAdventure.tsx";
import { Compare } from "#features/adventures/pacing/ui/Compare.tsx";
import { campaigns } from "#features/party/campaigns/store/campaigns.ts";
import { route } from "#ui/route.ts";
import { Missing } from "#ui/Screen.tsx";

export default function AdventureScreens(): JSX.Element | null {
  const [, id, part, place, view] = route.value.path;
  if ([adventures.loaded(), roomStarts.loaded(), campaigns.loaded()].includes(false)) return null;
  if (!id) return <AdventureList />;
  if (id === "new") return <NewAdventure />;
  if (id === "compare") return <Compare />;
  const adventure = adventures.get(id);
  return adventure ? (
    <AdventureScreen
      key={id}
      adventure={adventure}
      part={part}
      place={place}
      isEditing={view === "edit"}
      table={table}
    />
  ) : (
    <Missing what="adventure" back="#/adventures" />
  );
}
