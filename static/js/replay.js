// The replay: the scrubber, its buttons and the arrow keys draw a step in place, and the address follows.
import "./page.js";
import htmx from "../vendor/htmx.esm.min.js";
import { showProblems } from "./problems.js";

const form = document.getElementById("scrubber");
const range = form.elements.step;
const rounds = [...form.querySelectorAll("[data-round]")].map((tick) => +tick.dataset.round);
let shown = range.value;
let loading;

function draw(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const [target, fresh] = [document, page].map((each) => each.getElementById("moment"));
  htmx.swap({ text: fresh.innerHTML, target, swap: "innerMorph", sourceElement: target });
  range.max = page.querySelector("[name=step]").max;
  range.ariaValueText = page.getElementById("position").textContent;
  for (const link of form.querySelectorAll("a")) link.href = page.getElementById(link.id).href;
  history.replaceState(null, "", fresh.dataset.address);
}

// One request at a time, for wherever the scrubber is by then.
async function follow() {
  if (loading) return;
  loading = true;
  while (shown !== range.value) {
    const wanted = range.value;
    const headers = { "HX-Request": "true" };
    const response = await fetch(`${form.action}?step=${wanted}`, { headers }).catch(() => null);
    const html = (await response?.text().catch(() => "")) ?? "";
    if (response?.ok && html) {
      shown = wanted;
      draw(html);
    } else {
      range.value = shown;
      showProblems(null, html);
    }
  }
  loading = false;
}

function move(by, wholeRound) {
  const place = +range.value;
  const round = by > 0 ? (rounds.find((at) => at > place) ?? range.max) : (rounds.findLast((at) => at < place) ?? 1);
  range.value = wholeRound ? round : place + by;
  follow();
}

range.addEventListener("input", follow);
form.addEventListener("click", (event) => {
  if (!event.target.matches("a")) return;
  event.preventDefault();
  move(event.target.id === "step-on" ? 1 : -1);
});
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  move(by, event.shiftKey);
});
