// The few sounds of a game, synthesised, so that there is nothing to load.

import { preferences } from "./preferences";

/** Hertz, the start and the length in seconds, and the loudness. */
type Tone = readonly [pitch: number, start: number, length: number, volume: number];

const SOUNDS = {
  // A few partials that die at once are heard as stone on wood.
  stone: [
    [210, 0, 0.09, 0.3],
    [870, 0, 0.05, 0.25],
    [1930, 0, 0.03, 0.2],
    [3400, 0, 0.015, 0.12],
  ],
  turn: [
    [659, 0, 0.35, 0.09],
    [880, 0.11, 0.5, 0.09],
  ],
  opening: [
    [440, 0, 0.4, 0.08],
    [554, 0.26, 0.4, 0.08],
    [659, 0.52, 0.8, 0.09],
  ],
  refusal: [[165, 0, 0.18, 0.18]],
} satisfies Record<string, Tone[]>;

const SILENT = 0.0001;
let context: AudioContext | undefined;

export function playSound(sound: keyof typeof SOUNDS): void {
  // Browsers keep a page silent until it has been touched, and would play all that was held back then.
  const isAllowed = !("userActivation" in navigator) || navigator.userActivation.hasBeenActive;
  if (!preferences.peek().sound || !isAllowed || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  context.resume().catch(() => undefined);
  for (const tone of SOUNDS[sound]) playTone(context, tone);
}

function playTone(audio: AudioContext, [pitch, start, length, volume]: Tone): void {
  const at = audio.currentTime + start;
  const oscillator = new OscillatorNode(audio, { frequency: pitch });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(SILENT, at + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(at);
  oscillator.stop(at + length);
}
