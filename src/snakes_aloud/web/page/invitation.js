// Invitations: the link to give a friend, and the code in a link that was followed.

import { byId } from "./dom.js";
import { announceNotice } from "./news.js";

const link = byId("link");
const watchButton = byId("watch");

export const invitedCode = () => location.hash.match(/^#([\w-]{1,100})/)?.[1] ?? "";

export function showInvitation(messages, view) {
  const table = messages.findLast((message) => message.kind === "table");
  if (table) link.value = table.web ?? table.link;
  if (view.room) watchButton.hidden = true;
  const code = invitedCode();
  if (!code || view.answers) return;
  // The link has done its work. Left in the address, it would be followed again on a reload.
  history.replaceState(null, "", location.pathname + location.search);
  watchButton.hidden = Boolean(view.room);
  watchButton.dataset.line = `watch ${code}`;
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(link.value);
    return true;
  } catch {
    // Plain http has no clipboard object.
    const focused = document.activeElement;
    link.select();
    const copied = document.execCommand("copy");
    focused.focus();
    return copied;
  }
}

byId("copy").addEventListener("click", async () => {
  announceNotice((await copyLink()) ? "copied" : "uncopied");
});

byId("share").hidden = !navigator.share;
byId("share").addEventListener("click", () => {
  // Closing the share sheet counts as a failure, and is none.
  navigator.share({ title: document.title, url: link.value }).catch(() => {});
});
