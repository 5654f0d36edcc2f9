// A phone's sound and vibration, for a player who has asked for them. Someone who only watches has no such switch.
const LATE_MS = 2000;
const alerts = document.getElementById("alerts");
let audio;

function beep() {
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.value = 660;
  volume.gain.setValueAtTime(0.2, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}

// iOS suspends the sound when the screen locks or a call comes, and may resume it only at the next tap.
const wake = () => audio?.resume().then(() => true, () => false);

export const rings = () => Boolean(alerts?.checked);

export async function ring() {
  if (!rings()) return;
  navigator.vibrate?.([120, 60, 120]);
  const asked = Date.now();
  if ((await wake()) && Date.now() - asked < LATE_MS) beep();
}

if (alerts) alerts.checked = localStorage.alerts === "on";
alerts?.addEventListener("change", () => {
  localStorage.alerts = rings() ? "on" : "off";
  ring();
});
// A browser plays sound only after a tap.
document.addEventListener("click", () => {
  if (!rings()) return;
  audio ??= new AudioContext();
  wake();
});
document.addEventListener("visibilitychange", () => document.hidden || wake());
