// The stream: it morphs the page's regions, says when the link is down, and catches up by itself.
import htmx from "../vendor/htmx.esm.min.js";
import { mayRedraw, previewFormsInUse } from "./previews.js";
import { address } from "./server.js";

// The server pings every 4 s.
const SILENCE_MS = 9000;
const CONNECT_MS = 2500;
const RETRY_MS = 500;
const offline = document.getElementById("offline");
let source, watchdog, neededWhileHidden;
let missed = 0;

export function openStream({ whileHidden = () => false } = {}) {
  neededWhileHidden = whileHidden;
  addEventListener("online", connect);
  addEventListener("offline", () => lost(RETRY_MS));
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && connect());
  document.addEventListener("visibilitychange", connect);
  connect();
}

htmx.registerExtension("table", {
  // What the reader has opened stays open. A new fold is built by morphing an empty one, and starts as it was sent.
  htmx_before_morph_attr: (element, { attrName }) => attrName !== "open" || !element.firstChild,
  htmx_before_morph_node: (element, { newNode }) => {
    // The server leaves out a row or a line that this page already has.
    if (newNode.hasAttribute?.("data-same")) return false;
    return !element.matches?.(".controls") || mayRedraw(element);
  },
});

const promptNow = () => document.querySelector("[data-prompt]")?.id;

function show(regions) {
  const prompt = promptNow();
  const known = new Set(document.querySelectorAll("#log > li"));
  for (const [id, text] of Object.entries(regions)) {
    const target = document.getElementById(id);
    htmx.swap({ text: text || " ", target, swap: "innerMorph", sourceElement: target });
  }
  previewFormsInUse();
  const news = [...document.querySelectorAll("#log > li")].filter((line) => !known.has(line)).reverse();
  document.dispatchEvent(new CustomEvent("table:frame", { detail: { news, newPrompt: promptNow() !== prompt } }));
}

function expect(ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => lost(0), ms);
}

function alive() {
  missed = 0;
  offline.hidden = true;
  expect(SILENCE_MS);
}

function close() {
  clearTimeout(watchdog);
  source?.close();
}

function lost(delay) {
  close();
  offline.hidden = false;
  watchdog = setTimeout(connect, delay);
}

// EventSource does not tell a refusal from a server that is restarting.
async function reloadIfRefused() {
  const response = await fetch(location.href, { redirect: "manual" }).catch(() => null);
  if (response?.type === "opaqueredirect" || [401, 404].includes(response?.status)) location.reload();
}

function connect() {
  close();
  // A browser allows six connections to a host, so a hidden tab gives its one back, unless it is to ring.
  if (document.hidden && !neededWhileHidden()) return;
  source = new EventSource(address(`stream?v=${document.body.dataset.version}`));
  // On a slow link, each fourth attempt gets longer.
  expect(++missed % 4 ? CONNECT_MS : SILENCE_MS);
  source.addEventListener("ping", alive);
  source.addEventListener("gone", () => location.reload());
  source.onmessage = (event) => {
    alive();
    show(JSON.parse(event.data));
  };
  source.onerror = () => {
    if (source.readyState === EventSource.CLOSED) reloadIfRefused();
    lost(RETRY_MS);
  };
}
