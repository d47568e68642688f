// When each cue of an update falls. The sounds and the hopping both follow it.

// Seconds from each cue to the next.
export const SPACING = {
  die: 0.25, hop: 0.13, climb: 0.6, slide: 0.7, bounce: 0.15, forfeit: 0.4, blocked: 0.2,
  again: 0.2, turn: 0.3, home: 0.5, win: 1, lose: 1, error: 0.2, heard: 0.1, chat: 0.2,
};
const LONGEST_ROUND = 3;

// For each message: when it starts and ends, and its notes.
export function timeline(messages) {
  const lines = [...messages, messages.at(-1).prompt];
  const spacing = ([cue]) => SPACING[cue] ?? 0;
  const total = lines.flatMap((line) => line.sounds ?? []).reduce((sum, s) => sum + spacing(s), 0);
  const isRound = messages.some((message) => message.die);
  const squeeze = isRound ? Math.min(1, LONGEST_ROUND / total) : 1;
  let now = 0;
  return lines.map((message) => {
    const start = now;
    const notes = (message.sounds ?? []).map((sound) => {
      const [cue, square, to] = sound;
      const note = { cue, square, to, start: now, seconds: spacing(sound) * squeeze };
      now += note.seconds;
      return note;
    });
    return { message, notes, start, end: now };
  });
}
