import { useLayoutEffect } from "preact/hooks";
import { faceLabels } from "#core/dice/shape.ts";
import { faceKeys, settleTyping, type Typed, typeKey } from "#features/dice/pad/model/typing.ts";
import { padDie } from "#features/dice/pad/store/pad.ts";
import { recordThrow } from "#features/dice/pad/store/rolls.ts";
import { earlyKeys, keepEarlyKey } from "./padInput.ts";
import { undoTap } from "./tapFeedback.ts";

const SECOND_DIGIT_MILLISECONDS = 700;

/** Typing a face records it, and Ctrl+Z undoes. Enter, a space or a pause ends a number that could go on. */
export function useKeys(): void {
  useLayoutEffect(() => {
    let pending = "";
    let justTyped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const keys = (): string[] => faceKeys(faceLabels(padDie()));

    function take(typed: Typed): void {
      clearTimeout(timer);
      pending = typed.pending;
      for (const face of typed.faces) recordThrow(face);
    }

    function settle(): void {
      justTyped = false;
      take({ faces: settleTyping(keys(), pending), pending: "" });
    }

    function onKey(event: KeyboardEvent): void {
      if (document.querySelector("dialog[open]") || event.altKey) return;
      const key = event.key.toLowerCase();
      if (event.ctrlKey || event.metaKey) {
        if (key !== "z" || event.shiftKey) return;
        settle();
        undoTap();
      } else if (key === "enter" || key === " " || key === ",") {
        // Otherwise the Enter after a number would also press the focused button.
        if (justTyped) event.preventDefault();
        settle();
      } else if (key.length === 1 && !event.repeat) {
        take(typeKey(keys(), pending, key));
        justTyped = true;
        timer = setTimeout(settle, SECOND_DIGIT_MILLISECONDS);
      }
    }

    removeEventListener("keydown", keepEarlyKey);
    earlyKeys.splice(0).forEach(onKey);
    addEventListener("keydown", onKey);
    // A tap may change the die, so a waiting digit goes in first.
    addEventListener("pointerdown", settle);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("pointerdown", settle);
      settle();
    };
  }, []);
}
