// What a live page does with its log.
const lines = () => [...document.querySelectorAll("#log > li")];
const recent = document.getElementById("recent");

// A line is sent once and never again, so its later correction is marked here.
function markCorrected() {
  const corrected = lines().map((line) => `line-${line.dataset.corrects}`);
  for (const line of lines()) line.classList.toggle("line--taken-back", corrected.includes(line.id));
}

// A phone repeats this turn's lines by its controls, so that a result is read where the roll was made.
function repeatNewest() {
  const isHeading = (line) => line.matches(".line--turn, .line--round, .line--fight");
  const thisTurn = lines().findIndex(isHeading);
  const asked = document.querySelector("[data-prompt].prompt--mine");
  const count = asked && thisTurn >= 0 ? thisTurn : Math.max(thisTurn, 3);
  const told = lines().filter((line, place) => !isHeading(line) || (!place && line.matches(".line--fight")));
  const newest = told.slice(0, Math.min(count, 8)).map((line) => line.cloneNode(true));
  for (const line of newest) line.removeAttribute("id");
  if (recent.textContent !== newest.map((line) => line.textContent).join("")) recent.replaceChildren(...newest);
}

export const wordsOf = (line) => (line.querySelector("summary") ?? line).textContent.replace(/\s+/g, " ").trim();

// For screen readers.
export function announce(news, signal) {
  const spoken = [...news.slice(-5).map(wordsOf), signal].filter(Boolean);
  if (spoken.length) document.getElementById("announcer").textContent = spoken.join(". ");
}

function follow() {
  markCorrected();
  if (recent) repeatNewest();
}

document.addEventListener("table:frame", follow);
document.addEventListener("table:sent", () => (document.querySelector(".live-log").scrollTop = 0));
follow();
