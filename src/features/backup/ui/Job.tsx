import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { failure, progress } from "#features/backup/store/job.ts";

/** The progress of the job under way, or why the last one failed. */
export function Job(): JSX.Element | null {
  const box = useRef<HTMLElement>(null);
  const current = progress.value;
  const message = failure.value;
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [current === null, message]);
  useEffect(
    () => () => {
      failure.value = "";
    },
    [],
  );
  if (!current && !message) return null;
  return (
    <section ref={box} class="callout">
      {current ? (
        <label>
          {current.label}…
          <progress value={current.done} />
        </label>
      ) : (
        <p role="alert">{message}</p>
      )}
    </section>
  );
}
