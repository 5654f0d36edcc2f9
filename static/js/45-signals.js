// Drawing attention: announcements for screen readers, and a phone's title and ring.
if (document.querySelector("[data-live]")) {
  const title = document.title;
  const announcer = document.getElementById("announcer");
  const signalNow = () => document.querySelector("[data-signal]")?.dataset.signal ?? "";
  const promptNow = () => document.querySelector("[data-prompt]")?.id;
  let signal = signalNow();
  let prompt = promptNow();
  let fighting = Boolean(document.querySelector("[data-fight]"));
  let turn, rolledFromSheet;

  const retitle = () => (document.title = signal ? `● ${signal} · ${title}` : title);

  document.getElementById("sheet")?.addEventListener("table:sending", () => (rolledFromSheet = true));

  document.addEventListener("table:frame", ({ detail: { news } }) => {
    const spoken = news.slice(-5).map((line) => (line.querySelector("summary") ?? line).textContent.replace(/\s+/g, " ").trim());
    if (signalNow() && signalNow() !== signal) {
      spoken.push(signalNow());
      if (document.getElementById("tab-sheet")?.checked) table.toast("");
      if (table.rings?.()) table.ring();
      if (!document.activeElement.matches("input:not([type=radio])")) document.getElementById("tab-fight").click();
    }
    if (spoken.length) announcer.textContent = spoken.join(". ");
    signal = signalNow();
    retitle();

    // A roll from the sheet tab shows its result where it was made.
    const result = news.findLast((line) => line.querySelector(".verdict"));
    if (result && rolledFromSheet) table.toast(spoken[news.slice(-5).indexOf(result)] ?? "");
    if (news.length) rolledFromSheet = false;

    const stage = document.getElementById("stage");
    const scrolled = stage.closest(".column__scroll") ?? stage.querySelector(".call--mine")?.closest(".phone__main");
    if (promptNow() !== prompt) scrolled?.scrollTo(0, 0);
    prompt = promptNow();
    // What is offered between fights is not part of the stream.
    if (fighting && !document.querySelector("[data-fight]")) htmx.trigger("#interlude", "interlude");
    fighting = Boolean(document.querySelector("[data-fight]"));
    document.querySelector(".gm-table")?.classList.toggle("gm-table--fighting", fighting);

    const acting = document.querySelector(".gm-table .fighter--current");
    if (acting !== turn) acting?.scrollIntoView({ block: "nearest" });
    turn = acting;
  });
  retitle();
}
