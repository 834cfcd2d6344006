/** Runs in the page. Its camera shows a tray with one die, which lies where the body's `data-die` says. */
export function fitDrawnCamera() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 240 });
  const pen = canvas.getContext("2d");
  setInterval(() => {
    pen.fillStyle = "#b9b2a4";
    pen.fillRect(0, 0, 320, 240);
    const x = Number(document.body.dataset.die);
    if (!x) return;
    pen.fillStyle = "#2846aa";
    pen.fillRect(x - 42, 78, 84, 84);
    pen.fillStyle = "#fff";
    pen.font = "bold 56px sans-serif";
    pen.fillText("4", x - 18, 140);
  }, 50);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream(20);
}
