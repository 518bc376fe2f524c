// The sound and the vibration of each cue that Python names. A browser may lack or refuse either.

/** @typedef {[hertz: number, endHertz: number, delay: number, seconds: number, volume: number]} Note */

/** @type {Record<string, {notes: Note[], vibration: number[]}>} */
const CUES = {
  lift: { notes: [[440, 660, 0, 0.09, 0.1]], vibration: [8] },
  // A knock on wood: a low note that falls, and a brief overtone that a phone's speaker can carry.
  drop: { notes: [[330, 196, 0, 0.14, 0.22], [880, 620, 0, 0.04, 0.07]], vibration: [16] },
  // A chord of C major, from the bottom up.
  win: {
    notes: [523, 659, 784, 1047].map((hertz, index) => [hertz, hertz, 0.09 * index, 0.3 + 0.1 * index, 0.12]),
    vibration: [25, 60, 25, 60, 70],
  },
};
const ATTACK_SECONDS = 0.006; // a sudden start would click
const SILENCE = 0.0001; // an exponential fade cannot reach 0

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function playNote(context, [hertz, endHertz, delay, seconds, volume]) {
  const start = context.currentTime + delay;
  const end = start + seconds;
  const tone = context.createOscillator();
  const loudness = context.createGain();
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, end);
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
  loudness.gain.exponentialRampToValueAtTime(SILENCE, end);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

let latest = 0;

/** @param {Note[]} notes */
async function sound(notes) {
  const serial = ++latest;
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume();
  if (serial !== latest) return; // those that waited for permission would all sound at once
  for (const note of notes) playNote(audio, note);
}

/** @param {number[]} pattern */
async function vibrate(pattern) {
  // Chromium logs an error if the page has not yet been touched.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** @param {string} name */
export function playCue(name) {
  Promise.allSettled([sound(CUES[name].notes), vibrate(CUES[name].vibration)]);
}
