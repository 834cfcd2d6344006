import { computed } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Row } from "#core/records/kind.ts";
import type { Adventure } from "#features/adventures/library/model/adventure.ts";
import {
  coinsOf,
  contentsOf,
  loadedMarkedKey,
  roomStarts,
} from "#features/adventures/library/store/adventures.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { usePausableWork } from "#ui/usePausableWork.ts";

const PAUSE_MILLISECONDS = 400;

/** The adventure as it was at the last pause in typing. */
function useAtLastPause(adventure: Row<Adventure>, isTyped: boolean): Row<Adventure> {
  const [paused, setPaused] = useState(adventure);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(adventure), isTyped ? PAUSE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [adventure, isTyped]);
  return isTyped ? paused : adventure;
}

/** An adventure's key with its marks, or why it cannot be read. While it `isTyped`, no keystroke reads it. */
export function useMarkedKey(
  typed: Row<Adventure>,
  isTyped: boolean,
): { markedKey?: MarkedKey; problem?: string } {
  // A key that cannot be read is shown as text, whatever the tab.
  const isUnreadable = useRef(false);
  const adventure = useAtLastPause(typed, isTyped || isUnreadable.current);
  const { id, key } = adventure;
  const [contents] = usePausableWork(
    () => contentsOf(adventure),
    [key, roomStarts.rows(id), coinsOf(adventure)],
  );
  const markedKey = useMemo(
    () => computed(() => (contents?.ok ? loadedMarkedKey(adventure, contents.value) : undefined)),
    [adventure, contents],
  ).value;
  isUnreadable.current = contents?.ok === false;
  return { markedKey, problem: contents?.ok === false ? contents.message : undefined };
}
