// Runs in the page, and stands in for its camera. The film moves on by one shot each time the app takes a frame, so a
// slow machine sees the very same frames as a fast one.
import { drawTray } from "./drawTray.ts";

const camera = { shots: [], shot: {}, requests: [], tracks: [], error: undefined };
const canvas = document.createElement("canvas");
const takeBitmap = createImageBitmap.bind(window);
let drawn = null;

function sendFrame() {
  if (drawn?.shot !== camera.shot) {
    drawn = { shot: camera.shot, ...drawTray(camera.shot) };
    Object.assign(canvas, { width: drawn.width, height: drawn.height });
  }
  canvas.getContext("2d").putImageData(new ImageData(drawn.data, drawn.width), 0, 0);
  camera.tracks.at(-1).requestFrame();
}

window.createImageBitmap = async (source, ...rest) => {
  if (source instanceof HTMLVideoElement) {
    clearInterval(camera.warmUp);
    camera.shot = camera.shots.shift() ?? camera.shot;
    const presented = new Promise((resolve) => source.requestVideoFrameCallback(resolve));
    sendFrame();
    // A browser may drop a frame.
    const resend = setInterval(sendFrame, 500);
    await presented;
    clearInterval(resend);
    if (camera.shots.length === 0) camera.onEnd?.();
  }
  return takeBitmap(source, ...rest);
};

navigator.mediaDevices.enumerateDevices = async () =>
  ["back", "front"].map((deviceId) => ({ kind: "videoinput", deviceId }));

navigator.mediaDevices.getUserMedia = async (constraints) => {
  if (camera.error) throw new DOMException("No picture", camera.error);
  const stream = canvas.captureStream(0);
  const [track] = stream.getVideoTracks();
  track.getCapabilities = () => ({ torch: true });
  track.applyConstraints = async (applied) => camera.requests.push(applied);
  camera.requests.push(constraints);
  camera.tracks.push(track);
  clearInterval(camera.warmUp);
  camera.warmUp = setInterval(sendFrame, 100);
  return stream;
};

camera.play = (shots) =>
  new Promise((resolve) => {
    camera.shots.push(...shots);
    camera.onEnd = resolve;
  });

window.testCamera = camera;
