// Drawing attention: announcements for screen readers, and a phone's title, sound and vibration.
if (document.querySelector("[data-live]")) {
  const title = document.title;
  const alerts = document.getElementById("alerts");
  const announcer = document.getElementById("announcer");
  const signalNow = () => document.querySelector("[data-signal]")?.dataset.signal ?? "";
  const promptNow = () => document.querySelector("[data-prompt]")?.id;
  let signal = signalNow();
  let prompt = promptNow();
  let fighting = Boolean(document.querySelector("[data-fight]"));
  let turn, audio, rolledFromSheet;

  const ring = () => {
    navigator.vibrate?.([120, 60, 120]);
    if (!audio) return;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.value = 660;
    volume.gain.setValueAtTime(0.2, audio.currentTime);
    volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.5);
  };

  const retitle = () => (document.title = signal ? `● ${signal} · ${title}` : title);

  document.querySelector(".tabs")?.addEventListener("change", () => document.querySelector(".phone__main").scrollTo(0, 0));

  document.getElementById("sheet")?.addEventListener("table:sending", () => (rolledFromSheet = true));

  table.rings = () => alerts?.checked;
  if (alerts) {
    alerts.checked = localStorage.alerts === "on";
    alerts.addEventListener("change", () => {
      localStorage.alerts = alerts.checked ? "on" : "off";
      if (alerts.checked) ring();
    });
    // A browser plays sound only after a tap.
    document.addEventListener("click", () => alerts.checked && (audio ??= new AudioContext()));
  }

  document.addEventListener("table:frame", ({ detail: { news } }) => {
    const spoken = news.slice(-5).map((line) => (line.querySelector("summary") ?? line).textContent.replace(/\s+/g, " ").trim());
    if (signalNow() && signalNow() !== signal) {
      spoken.push(signalNow());
      if (document.getElementById("tab-sheet")?.checked) table.toast("");
      if (table.rings()) ring();
      if (!document.activeElement.matches("input:not([type=radio])")) document.getElementById("tab-fight").checked = true;
    }
    if (spoken.length) announcer.textContent = spoken.join(". ");
    signal = signalNow();
    retitle();

    // A roll from the sheet tab shows its result where it was made.
    const result = news.findLast((line) => line.querySelector(".verdict"));
    if (result && rolledFromSheet) table.toast(spoken[news.slice(-5).indexOf(result)] ?? "");
    if (news.length) rolledFromSheet = false;

    if (promptNow() !== prompt) document.getElementById("stage").closest(".column__scroll, .phone__main:has(.call--mine)")?.scrollTo(0, 0);
    prompt = promptNow();
    // What is offered between fights is not part of the stream.
    if (fighting && !document.querySelector("[data-fight]")) htmx.trigger("#interlude", "interlude");
    fighting = Boolean(document.querySelector("[data-fight]"));

    const acting = document.querySelector(".gm-table .fighter--current");
    if (acting !== turn) acting?.scrollIntoView({ block: "nearest" });
    turn = acting;
  });
  retitle();
}
