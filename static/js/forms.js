// Pages' forms, which htmx sends.
import "../vendor/htmx.esm.min.js";
import { clearProblems, showProblems, toast } from "./problems.js";

// A live preview beside a form reports its problems in that form.
const formOf = (source) => document.getElementById(source.dataset?.form) ?? source.closest("form");

document.addEventListener("htmx:config:request", (event) => {
  const { request, sourceElement: source } = event.detail.ctx;
  request.headers["X-CSRF-Token"] = document.body.dataset.csrf;
  // What nobody can see is not polled for.
  if (source.matches("[hx-trigger^=every]") && (document.hidden || !source.checkVisibility())) event.preventDefault();
  if (!source.matches("form")) return;
  // It stays busy while the next page loads, so a double click counts once.
  if (source.ariaBusy) event.preventDefault();
  source.ariaBusy = "true";
});

document.addEventListener("htmx:after:request", (event) => {
  const { response, text, sourceElement: source } = event.detail.ctx;
  const leaving = response.headers.has("HX-Redirect") || response.headers.has("HX-Refresh");
  if (!leaving) source.ariaBusy = null;
  if (response.status < 400 && "resets" in source.dataset) source.reset();
  // What this form sends next is a new request, even with the same content.
  if (response.status < 400 && source.elements?.form_key) source.elements.form_key.value += "+";
  if (response.status < 400) return clearProblems(formOf(source));
  event.preventDefault();
  if (response.status === 409 && text.includes('class="clashes"')) return clearProblems(source);
  if (!("quiet" in source.dataset)) showProblems(formOf(source), text, { focus: source.matches("form") });
});

document.addEventListener("htmx:error", (event) => {
  const source = event.detail.ctx?.sourceElement;
  if (!source || "quiet" in source.dataset) return;
  source.ariaBusy = null;
  toast(document.body.dataset.notSent);
});

addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[aria-busy]")) form.ariaBusy = null;
});
