// The ticks and the bell.

let audio = null;

const canSound = () => audio?.state === "running";

// Browsers allow sound only after a key or a click.
function wakeAudio(onChange) {
  if (!window.AudioContext) return;
  audio ??= Object.assign(new AudioContext(), { onstatechange: onChange });
  if (!canSound()) audio.resume().catch(() => {});
}

function tone(hertz, volume, seconds, delay = 0) {
  if (record.muted || !audio) return;
  const at = audio.currentTime + delay;
  const voice = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, at);
  level.gain.linearRampToValueAtTime(volume, at + 0.008);
  level.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  voice.connect(level).connect(audio.destination);
  voice.start(at);
  voice.stop(at + seconds);
}

function ring() {
  [1047, 784, 1047, 784].forEach((hertz, i) => tone(hertz, 0.6, 0.6, i * 0.22));
  [523, 659, 784].forEach((hertz) => tone(hertz, 0.3, 2.5, 0.88));
}
