// Acts out a round on the board. Nothing waits for it, and the next round cuts it short.

import { drawnBoard, markChoice, mayMove, moveToken, placeTokens } from "./board.js";
import { setOutTokens, showWinner, tokenOf, transformOf } from "./board.js";
import { showDie } from "./die.js";
import { centreOf, spineOf } from "./geometry.js";

const LIFTED = 1.12;
const HOP_HEIGHT = 34;
let table = null;
let timers = [];

const later = (seconds, action) => timers.push(setTimeout(action, seconds * 1000));

function settle() {
  timers.forEach(clearTimeout);
  timers = [];
  if (table) placeTokens(table.squares);
  showWinner(table);
}

function wayOf({ cue, square, to }, fromSquare) {
  const board = drawnBoard();
  if (cue === "slide") return spineOf(board, square, to);
  if (cue === "climb") return [centreOf(board, to)];
  const [x, y] = centreOf(board, square);
  if (!fromSquare) return [[x, y]];
  const [fromX, fromY] = centreOf(board, fromSquare);
  return [[(x + fromX) / 2, (y + fromY) / 2 - HOP_HEIGHT], [x, y]];
}

function step(play, note) {
  const element = tokenOf(play.seat, play.piece);
  const way = wayOf(note, Number(element.dataset.square));
  element.dataset.square = note.to || note.square;
  element.classList.remove("buried");
  element.parentNode.append(element);
  moveToken(element, way.map((point) => transformOf(point, LIFTED)), note.seconds * 1000);
}

function actOut({ message, notes, start, end }) {
  later(start, () => showDie(message.die, message.seat));
  if (message.kind !== "play") return;
  for (const note of notes.filter(({ cue }) => ["hop", "climb", "slide"].includes(cue))) {
    later(note.start, () => step(message, note));
  }
  const last = notes.findLast((note) => note.square);
  later(last ? last.start + last.seconds : end, () => placeTokens(message.squares));
}

export function showTable(latest, beats) {
  const rolls = beats.filter(({ message }) => message.die);
  if (latest?.id !== table?.id) {
    setOutTokens(latest?.squares ?? []);
    table = latest;
    showWinner(null);
    settle();
  } else if (rolls.length && mayMove()) {
    settle();
    table = latest;
    rolls.forEach(actOut);
    const lastNote = rolls.at(-1).notes.at(-1);
    later(latest.winner && lastNote ? lastNote.start : rolls.at(-1).end, settle);
  } else {
    table = latest;
    if (rolls.length || !timers.length) settle();
  }
  if (rolls.length && !timers.length) showDie(rolls.at(-1).message.die, rolls.at(-1).message.seat);
  markChoice(table);
}
