// The one live region. Each update becomes one new paragraph, so a round is announced whole.

import { byId, html } from "./dom.js";
import { speak } from "./speech.js";

const MOST_ENTRIES = 100;
const log = byId("log");
const printout = byId("printout");
let isPadded = false;

function announce(text, kind) {
  // Some screen readers drop an announcement that equals the one before.
  isPadded = !isPadded;
  log.append(html("p", { class: kind }, isPadded ? `${text}\u00a0` : text));
  if (log.childElementCount > MOST_ENTRIES) log.firstElementChild.remove();
  showLatest();
  speak(text);
}

function showLatest() {
  log.scrollTop = log.lastElementChild?.offsetTop ?? 0;
}

new ResizeObserver(showLatest).observe(log);

export function announceMessages(messages) {
  // What has other words for a voice is meant for eyes, and stays out of the live region.
  const printed = messages.findLast((message) => message.spoken);
  if (printed) {
    printout.textContent = printed.text;
    printout.hidden = false;
  } else if (messages.some((message) => message.kind === "play")) {
    printout.hidden ||= document.activeElement !== printout;
  }
  const lines = [...messages, messages.at(-1).prompt].map((line) => line.spoken ?? line.text);
  const text = lines.filter(Boolean).join("\n");
  if (text) announce(text, messages.at(-1).kind);
}

export function announceNotice(id) {
  announce(byId("notices").content.getElementById(id).textContent, "notice");
}

export const notice = (text) => announce(text, "notice");
