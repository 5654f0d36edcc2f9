// When a link or a form is slow to answer, the page asks the server why: queued, or how far along.
const shown = Object.assign(document.createElement("div"), { className: "progress" });
shown.setAttribute("aria-live", "polite");
document.body.append(shown);
const pending = new Set();
let timer;

const askSoon = () => (timer ??= setTimeout(ask, 700));

async function ask() {
  const html = await fetch("/progress").then((answer) => (answer.ok ? answer.text() : "")).catch(() => "");
  shown.innerHTML = html;
  timer = null;
  if (html || pending.size) askSoon();
}

document.addEventListener("click", ({ target }) => target.closest("a[download], a[href$='/figures']") && askSoon());
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  pending.add(ctx);
  setTimeout(() => pending.has(ctx) && askSoon(), 300);
});
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => pending.delete(ctx));
