import type { Schemas } from "../../api/types";
import { sound } from "../../device/settings";

/** Each beep is tones of a pitch in hertz and a length in seconds. */
const TONES: Record<Schemas["UnitView"]["beeps"][number], [number, number][]> = {
  short: [[2000, 0.05]],
  double: [
    [2400, 0.06],
    [2400, 0.06],
  ],
  long: [[2000, 0.7]],
  low: [[330, 0.3]],
};
const GAP = 0.04;
const LOUDNESS = [0.01, 0.01, 0.025, 0.06];

let audio: AudioContext | undefined;

/** A browser allows sound only from a tap or a key, and the beep itself comes later. */
export function warmBuzzer(): void {
  if (!sound.peek()) return;
  audio ??= new AudioContext();
  void audio.resume();
}

/** Flat square waves like a piezo buzzer's, where the games' sounds ring out. */
export function buzz({ beeps, volume }: Schemas["UnitView"]): void {
  if (!audio || !sound.peek()) return;
  let at = audio.currentTime;
  for (const [frequency, length] of beeps.flatMap((beep) => TONES[beep])) {
    const voice = new OscillatorNode(audio, { frequency, type: "square" });
    voice.connect(new GainNode(audio, { gain: LOUDNESS[volume] ?? 0 })).connect(audio.destination);
    voice.start(at);
    voice.stop(at + length);
    at += length + GAP;
  }
}
