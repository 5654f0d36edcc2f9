// What a live page does with its log.
if (document.querySelector("[data-live]")) {
  const lines = () => [...document.querySelectorAll("#log > li")];
  const recent = document.getElementById("recent");

  // A line is sent once and never again, so its later correction is marked here.
  const markCorrected = () => {
    const corrected = lines().map((line) => `line-${line.dataset.corrects}`);
    for (const line of lines()) line.classList.toggle("line--taken-back", corrected.includes(line.id));
  };

  // A phone repeats this turn's lines by its controls, so that a result is read where the roll was made.
  const repeatNewest = () => {
    const isHeading = (line) => line.matches(".line--turn, .line--round, .line--fight");
    const thisTurn = lines().findIndex(isHeading);
    const count = document.querySelector("[data-prompt].call--mine") && thisTurn >= 0 ? thisTurn : Math.max(thisTurn, 3);
    const newest = lines().filter((line, place) => !isHeading(line) || (!place && line.matches(".line--fight"))).slice(0, Math.min(count, 8)).map((line) => line.cloneNode(true));
    for (const line of newest) line.removeAttribute("id");
    if (recent.textContent !== newest.map((line) => line.textContent).join("")) recent.replaceChildren(...newest);
  };

  const follow = () => {
    markCorrected();
    if (recent) repeatNewest();
  };
  document.addEventListener("table:frame", follow);
  document.addEventListener("table:sent", () => (document.querySelector(".live-log").scrollTop = 0));
  follow();
}
