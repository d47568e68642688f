// The browser's own voice, for someone with no screen reader.

import { byId } from "./dom.js";
import { rememberedSwitch } from "./storage.js";

const voice = window.speechSynthesis;
const speechSwitch = rememberedSwitch(byId("speech"));
speechSwitch.disabled = !voice;
speechSwitch.addEventListener("change", stopSpeaking);

export function speak(text) {
  if (!voice || !speechSwitch.checked) return;
  // Line by line, as some browsers cut a long utterance short.
  for (const line of text.split("\n")) {
    const utterance = new SpeechSynthesisUtterance(line);
    utterance.lang = document.documentElement.lang;
    voice.speak(utterance);
  }
}

export function stopSpeaking() {
  if (speechSwitch.checked || voice?.speaking) voice?.cancel();
}
