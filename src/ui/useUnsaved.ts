import { useLayoutEffect } from "preact/hooks";
import { unsavedInputs } from "./unsavedInput.ts";

/** Keeps the header from saying "Saved" while a component holds input that is unsent or was refused. */
export function useUnsaved(holdsInput: boolean): void {
  useLayoutEffect(() => {
    if (!holdsInput) return;
    unsavedInputs.value++;
    return () => unsavedInputs.value--;
  }, [holdsInput]);
}
