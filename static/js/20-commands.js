// Forms marked data-command. The result of a command comes back on the stream, like everyone else's.
{
  const RETRY_DELAYS = [300, 1000, 2000];
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const headers = { "X-CSRF-Token": document.body.dataset.csrf, "HX-Request": "true" };
  const post = (path, body) => fetch(`${table.base}/${path}`, { method: "POST", body, headers, signal: AbortSignal.timeout(8000) });
  const fieldsOf = (form) => new URLSearchParams(new FormData(form));

  // The same request keeps its key until the server has answered, so sending it again counts once.
  let unanswered = {};
  const keyFor = (request) => {
    if (unanswered.request !== request) unanswered = { request, key: crypto.getRandomValues(new Uint32Array(3)).join("-") };
    return unanswered.key;
  };

  const deliver = async (path, body) => {
    body.set("request_key", keyFor(`${body}`));
    for (const delay of [...RETRY_DELAYS, null]) {
      const response = await post(path, body).catch(() => null);
      if (response && response.status < 500) unanswered = {};
      if ((response && response.status < 500) || delay === null) return response;
      table.toast(document.getElementById("offline")?.textContent ?? "");
      await sleep(delay);
      table.toast("");
    }
  };

  const transmit = async (form, button, extra) => {
    const body = fieldsOf(form);
    const ownCommand = button?.name === "command" || button?.dataset.dice;
    if (button?.name && !ownCommand) body.set(button.name, button.value);
    const command = { ...JSON.parse(form.dataset.command), ...(ownCommand ? JSON.parse(button.value) : {}), ...extra };
    body.set("command", JSON.stringify(command));
    table.toast("");
    const response = await deliver(form.dataset.path ?? "commands", body);
    if (!response?.ok) {
      table.showProblems(form, (await response?.text()) ?? "");
      return false;
    }
    table.clearProblems(form);
    const secrets = form.querySelectorAll(":is([name=secret], [name=hidden]):checked");
    // Typing that began while the request was under way is kept.
    if (`${fieldsOf(form)}` === form.sent) form.reset();
    // The next note, effect or opponent is as secret as the last, until the GM says otherwise.
    for (const tick of secrets) tick.checked = true;
    if (form.dataset.preview && form.isConnected) table.preview(form);
    form.drafted = false;
    form.querySelector(".adder__new")?.removeAttribute("open");
    (form.isConnected ? form : document).dispatchEvent(new Event("table:sent", { bubbles: true }));
    return true;
  };

  table.send = (form, button, extra = {}) => {
    if (form.sending) return form.sending;
    form.sent = `${fieldsOf(form)}`;
    form.dispatchEvent(new Event("table:sending", { bubbles: true }));
    return (form.sending = transmit(form, button, extra).finally(() => (form.sending = null)));
  };

  // Draw one form again with what has been chosen in it. Only the newest answer counts.
  table.preview = async (form, { quiet = false } = {}) => {
    const request = (form.previewing = post(`preview/${form.dataset.preview}`, fieldsOf(form)).catch(() => null));
    form.ariaBusy = "true";
    const response = await request;
    const text = await response?.text();
    if (form.previewing !== request) return;
    form.ariaBusy = null;
    if (!form.isConnected || !text) return;
    // A refusal stays on show until something in the form is changed or sent.
    if (response.ok && form.querySelector(".problem")) return;
    if (!response.ok) return quiet || table.showProblems(form, text, { focus: false });
    table.previewed = form;
    htmx.swap({ text, target: form, swap: "outerMorph", sourceElement: form });
    table.previewed = null;
    document.dispatchEvent(new Event("table:previewed"));
  };

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.matches("[data-command]")) return;
    event.preventDefault();
    if (form.matches(".meter") && !form.elements.change.value.trim()) return table.clearProblems(form);
    table.send(form, event.submitter);
  });

  document.addEventListener("change", (event) => {
    const { form } = event.target;
    if (form?.dataset.preview) {
      form.drafted = true;
      table.clearProblems(form);
      table.preview(form);
    } else if (form?.matches(".meter")) {
      form.requestSubmit();
    }
  });

  // A number changes the odds, or a proposal, as it is typed.
  document.addEventListener("input", ({ target }) => {
    const { form } = target;
    if (!form?.dataset.preview || !target.closest(".field--number")) return;
    form.drafted = true;
    clearTimeout(form.typing);
    form.typing = setTimeout(() => table.preview(form, { quiet: true }), 200);
  });

  document.addEventListener("toggle", async ({ target }) => {
    if (!target.matches(".fold[open]")) return;
    await table.preview(target.querySelector(".controls"));
    target.scrollIntoView({ block: "nearest" });
  }, true);
}
