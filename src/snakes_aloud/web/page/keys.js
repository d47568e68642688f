// The keyboard and the Roll button, and the habits that must not play moves.

import { byId } from "./dom.js";
import { rememberedSwitch } from "./storage.js";

const AFTER_DIGIT_MS = 1000;
const AFTER_WIN_MS = 2000;
// Sent as they are: the server knows them as back, forward, recap and help.
const READING_KEYS = [",", ".", "-", "?"];
const TYPING = "input:not([type=checkbox]), select";
const OWNS_SPACE_AND_ENTER = "button, summary, input";

const shortcuts = rememberedSwitch(byId("shortcuts"));
const rollButton = byId("roll");
let expects = "";
let digitAt = -Infinity;
let wonAt = -Infinity;

export function noteUpdate(messages) {
  expects = messages.at(-1).expects;
  if (messages.some((message) => message.events?.includes("win"))) wonAt = performance.now();
}

const justWon = () => expects === "over" && performance.now() - wonAt < AFTER_WIN_MS;
const justPicked = () => performance.now() - digitAt < AFTER_DIGIT_MS;

export const enterIsHabit = () => expects !== "answer" && (justWon() || justPicked());

// The line that a single key stands for, if any.
function shortcutLine({ key, target }) {
  if (!shortcuts.checked || expects === "answer" || target.matches(TYPING)) return undefined;
  if (READING_KEYS.includes(key)) return key;
  const isFree = !target.matches(OWNS_SPACE_AND_ENTER);
  if (key === "Enter" && isFree) return "";
  if (rollButton.hidden) return undefined;
  if (key === "r" || key === "R" || (key === " " && isFree)) return "roll";
  return /^[1-4]$/.test(key) ? `piece ${key}` : undefined;
}

export function listenToKeys(send, silence) {
  // A screen reader's Enter can arrive as a click, so a click means what Enter means.
  rollButton.addEventListener("click", () => justWon() || send(""));
  // It appears where the winning piece's button was, so a double tap would reach it.
  byId("rematch").addEventListener("click", () => justWon() || send("start"));

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    if (key === "Escape") return expects === "answer" ? send("cancel") : silence();
    const isOnRoll = target === rollButton;
    // Space never starts a new race.
    const line = isOnRoll && key === " " && expects === "over" ? "roll" : shortcutLine(event);
    const isHabit =
      event.repeat || (key === "Enter" && (isOnRoll || line === "") && enterIsHabit());
    if (line !== undefined || (key === "Enter" && isHabit)) event.preventDefault();
    if (line === undefined || isHabit) return;
    if (line.startsWith("piece")) digitAt = performance.now();
    send(line);
  });
}
