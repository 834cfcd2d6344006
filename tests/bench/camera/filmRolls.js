/** Runs in the page. Gives it a camera that shows the poses at 15 frames a second, and `rollBeforeCamera`. */
export async function filmRolls(poses) {
  const ROLL_MILLISECONDS = 1500;
  const PATIENCE_MILLISECONDS = 4000;
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const images = await Promise.all(poses.map(({ jpeg }) => createImageBitmap(new Blob([bytesOf(jpeg)]))));
  const { width, height } = images[0];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  let shown = images.length - 1;
  const draw = () => canvas.getContext("2d").drawImage(images[shown], 0, 0);
  setInterval(draw, 1000 / 15);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();

  const longTasks = [];
  new PerformanceObserver((list) =>
    longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({
    type: "longtask",
  });

  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const byId = (id) => document.querySelector(`[data-testid="${id}"]`);
  let rolled = 0;

  /** Gives the time from rest to recorded, for a roll that was read unaided. Questions are answered. */
  async function rollOnce() {
    const start = performance.now();
    const pose = rolled++ % poses.length;
    for (const ahead of [7, 14, 23]) {
      shown = (pose + ahead) % poses.length;
      await pause(70);
    }
    const before = byId("roll-count").textContent;
    shown = pose;
    draw();
    const rest = performance.now();
    const isCounted = () => byId("roll-count").textContent !== before;
    while (!isCounted() && !byId("question") && performance.now() < rest + PATIENCE_MILLISECONDS)
      await pause(10);
    const delays = isCounted() ? [performance.now() - rest] : [];
    document.querySelector(`.camera-asking [aria-label="${poses[pose].face}"]`)?.click();
    await pause(Math.max(200, start + ROLL_MILLISECONDS - performance.now()));
    return delays;
  }

  window.rollBeforeCamera = async (count) => {
    const delays = [];
    for (let done = 0; done < count; done++) delays.push(...(await rollOnce()));
    return { delays, longTasks: longTasks.splice(0) };
  };
}
