// The game's cues, pitched by row and panned by column as in the terminal game.

import { byId } from "./dom.js";
import { ROW, rowAndColumn } from "./geometry.js";
import { rememberedSwitch } from "./storage.js";
import { SPACING } from "./timeline.js";

// Short of the edges, so that someone with one earphone loses no square.
const WIDTH = 0.8;
// Low enough to sit under a screen reader's voice.
const VOLUME = 0.6;
const TOO_LATE_SECONDS = 0.3;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

const soundSwitch = rememberedSwitch(byId("sounds"));
const buffers = new Map();
const playing = new Set();
let context;
let silencings = 0;
let freeAt = 0;

// Browsers allow sound only after a press, so nothing is fetched before one.
function wake() {
  if (!soundSwitch.checked || !window.AudioContext) return;
  if (!context) {
    context = new AudioContext();
    Object.keys(SPACING).forEach(load);
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

for (const press of ["click", "keydown"]) addEventListener(press, wake);
soundSwitch.addEventListener("change", stopSounds);

function load(cue) {
  if (!buffers.has(cue)) {
    const decoded = fetch(`sounds/${cue}.wav`)
      .then((response) => response.arrayBuffer())
      .then((bytes) => context.decodeAudioData(bytes))
      .catch(() => void buffers.delete(cue));
    buffers.set(cue, decoded);
  }
  return buffers.get(cue);
}

const panOf = (square) => (square ? WIDTH * ((2 * rowAndColumn(square)[1]) / (ROW - 1) - 1) : 0);

function speedOf({ cue, square, to }) {
  if (cue === "hop" && square) {
    const [row] = rowAndColumn(square);
    const steps = MAJOR_SCALE.length;
    return 2 ** (Math.floor(row / steps) + (MAJOR_SCALE[row % steps] - 5) / 12);
  }
  return to ? 1 / (0.7 + Math.abs(to - square) / 80) : 1;
}

async function playNote(note, when) {
  const before = silencings;
  const buffer = await load(note.cue);
  if (!buffer || before !== silencings || context.currentTime > when + TOO_LATE_SECONDS) return;
  const playbackRate = speedOf(note);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  const panner = new StereoPannerNode(context);
  panner.pan.setValueAtTime(panOf(note.square), when);
  const end = when + buffer.duration / playbackRate;
  panner.pan.linearRampToValueAtTime(panOf(note.to || note.square), end);
  const gain = new GainNode(context, { gain: VOLUME });
  source.connect(panner).connect(gain).connect(context.destination);
  source.onended = () => playing.delete(source);
  playing.add(source);
  source.start(when);
}

export function playSounds(beats) {
  if (!context || !soundSwitch.checked) return;
  // A stopped clock would save up every cue, to play them all at the next press.
  if (context.state !== "running" && context.currentTime < freeAt) stopSounds();
  freeAt = context.currentTime + beats.at(-1).end;
  for (const note of beats.flatMap((beat) => beat.notes)) {
    playNote(note, context.currentTime + note.start);
  }
}

export function stopSounds() {
  silencings++;
  for (const source of playing) source.stop();
  playing.clear();
}
