// Joins the parts: presses go to the server, and its updates go to the words, sounds and board.

import { drawBoard } from "./board.js";
import { placeOf, showAskButtons, showControls } from "./controls.js";
import { byId } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { listenToForms } from "./forms.js";
import { showTable } from "./hopping.js";
import { invitedCode, showInvitation } from "./invitation.js";
import { listenToKeys, noteUpdate } from "./keys.js";
import { announceMessages, announceNotice } from "./news.js";
import { playSounds, stopSounds } from "./sound.js";
import { stopSpeaking } from "./speech.js";
import { keepWatched, tab, token, watched } from "./storage.js";
import { timeline } from "./timeline.js";

let connection;
let place = null;

function hello() {
  const code = invitedCode();
  return { token, tab, code, watch: code ? "" : watched() };
}

function update({ messages, view, board, buttons }) {
  const { expects, asked, prompt } = messages.at(-1);
  const hasMoved = Boolean(view) && placeOf(view) !== place;
  noteUpdate(messages);
  // Focus moves first: a move after the announcement would cut it off.
  keepingFocus(() => {
    byId("offline").hidden = expects !== "end";
    document.body.dataset.expects = expects;
    if (buttons) showAskButtons(buttons);
    if (!view) return;
    showControls(view);
    showInvitation(messages, view);
  }, asked && (hasMoved || (expects === "answer" && prompt.spoken)));
  announceMessages(messages);
  if (hasMoved && asked) scrollTo(0, 0);

  const beats = timeline(messages);
  if (messages.some((message) => message.die)) stopSounds();
  playSounds(beats);
  if (!view) return;
  place = placeOf(view);
  keepWatched(view.room && !view.room.player ? view.room.code : "");
  if (board) drawBoard(board);
  showTable(view.table, beats);
}

function lost() {
  byId("offline").hidden = false;
  announceNotice("lost");
}

function silence() {
  stopSpeaking();
  stopSounds();
}

function send(line) {
  silence();
  const isSent = connection.send(line);
  if (!isSent) connection.unsent ? connection.unsent() : announceNotice("unsent");
  return isSent;
}

listenToKeys(send, silence);
listenToForms(send);
byId("reconnect").addEventListener("click", () => connection.open());
byId("speech").addEventListener("change", ({ target }) => {
  if (target.checked) announceNotice("speaking");
});
// A link pasted into this tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => invitedCode() && location.reload());

export function start(Connection) {
  connection = new Connection({ hello, update, lost });
  connection.open();
  return connection;
}
