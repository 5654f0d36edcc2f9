// Requests to this campaign's table.
import { toast } from "./problems.js";

const RETRY_DELAYS = [300, 1000, 2000];
const headers = { "X-CSRF-Token": document.body.dataset.csrf, "HX-Request": "true" };
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const address = (path) => `${document.body.dataset.base}/${path}`;
export const fieldsOf = (form) => new URLSearchParams(new FormData(form));

// Gives null when there is no answer.
export const post = (path, body) =>
  fetch(address(path), { method: "POST", body, headers, signal: AbortSignal.timeout(8000) }).catch(() => null);

// The same request keeps its key until the server has answered, so sending it again counts once.
let unanswered = {};

function keyFor(request) {
  if (unanswered.request !== request) {
    unanswered = { request, key: crypto.getRandomValues(new Uint32Array(3)).join("-") };
  }
  return unanswered.key;
}

export async function postWithRetries(path, body) {
  body.set("request_key", keyFor(`${body}`));
  for (const delay of [...RETRY_DELAYS, null]) {
    const response = await post(path, body);
    const answered = response && response.status < 500;
    if (answered) unanswered = {};
    if (answered || delay === null) return response;
    toast(document.getElementById("offline")?.textContent ?? "");
    await sleep(delay);
    toast("");
  }
}
