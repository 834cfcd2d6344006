import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { latestView, type Watcher, watchVideo } from "#features/dice/camera/store/watching.ts";

function Outlines(): JSX.Element | null {
  const view = latestView.value;
  if (!view) return null;
  return (
    <svg viewBox={`0 0 ${view.width} ${view.height}`} aria-hidden="true">
      {view.squares.map(({ x, y, side }, index) => (
        <circle key={index} cx={x} cy={y} r={0.65 * side} />
      ))}
    </svg>
  );
}

/** Shows the camera's picture, and has it watched for as long as it does. */
export function Viewfinder({ stream, watcher }: { stream: MediaStream; watcher: Watcher }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const latestWatcher = useRef(watcher);
  latestWatcher.current = watcher;
  useLayoutEffect(() => {
    const element = video.current as HTMLVideoElement;
    // iOS plays a camera only muted and inline. With `autoplay`, a browser would pause it when scrolled out of view.
    element.muted = true;
    element.srcObject = stream;
    element.play().catch(() => {});
    return watchVideo(element, () => latestWatcher.current);
  }, [stream]);
  return (
    <div class="camera-finder">
      <video ref={video} muted playsInline aria-label="What the camera sees" />
      <Outlines />
    </div>
  );
}
