// The second tap of a double tap would land on whatever has just taken the button's place: a key of the keypad,
// the next prompt, another page. So for a moment a shield lies under the finger.
const SHIELD_MS = 300;
const shield = Object.assign(document.createElement("div"), { className: "shield" });
let timer;

function raise({ x, y, at }) {
  const left = at + SHIELD_MS - Date.now();
  if (!(left > 0)) return;
  shield.style.transform = `translate(${x}px, ${y}px)`;
  document.body.append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), left);
}

// The focus stays where the first tap put it.
shield.addEventListener("mousedown", (event) => event.preventDefault());

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!event.detail || !button?.matches("[data-dice], :not([type=button], [data-repeats=''])")) return;
  // A mouse's double click may be slower than the shield. A third click is meant, and so is any on Undo.
  if (event.detail === 2 && !button.dataset.repeats && button.closest("[data-command], .keypad__keys")) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const tap = { x: event.clientX, y: event.clientY, at: Date.now() };
  sessionStorage.tap = JSON.stringify(tap);
  raise(tap);
}, true);

raise(JSON.parse(sessionStorage.tap ?? "{}"));
