// Pages' forms, which htmx sends.
{
  // A live preview beside a form reports its problems in that form.
  const formOf = (source) => document.getElementById(source.dataset?.form) ?? source.closest("form");
  const changed = (form) => form.dispatchEvent(new Event("change", { bubbles: true }));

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
    if (response.status < 400) return table.clearProblems(formOf(source));
    event.preventDefault();
    if (response.status === 409 && text.includes('class="clashes"')) return table.clearProblems(source);
    if (!("quiet" in source.dataset)) table.showProblems(formOf(source), text, { focus: source.matches("form") });
  });

  document.addEventListener("htmx:error", (event) => {
    const source = event.detail.ctx?.sourceElement;
    if (!source || "quiet" in source.dataset) return;
    source.ariaBusy = null;
    table.toast(document.body.dataset.notSent);
  });

  addEventListener("pageshow", () => document.querySelectorAll("form[aria-busy]").forEach((form) => (form.ariaBusy = null)));

  document.addEventListener("htmx:after:swap", (event) => {
    if (event.detail.ctx.request?.action.includes("/default-rules")) changed(document.getElementById("rules"));
  });

  // A row's `skill` is completed from the names typed under `skills`.
  const typedNames = Object.assign(document.createElement("datalist"), { id: "typed-names" });
  document.addEventListener("focusin", ({ target }) => {
    const [, sheet, field] = target.name?.match(/^(.*sheet)\..+\.(\w+)$/) ?? [];
    const names = field && target.form.querySelectorAll(`[name^="${sheet}.${field}s."][name$=".key"]`);
    if (!names?.length) return;
    typedNames.replaceChildren(...[...names].map((each) => new Option(each.value)));
    document.body.append(typedNames);
    target.setAttribute("list", typedNames.id);
  });

  let rowsAdded = 0;
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.matches("[data-add-row]")) {
      const template = button.previousElementSibling;
      template.insertAdjacentHTML("beforebegin", template.innerHTML.replaceAll(template.dataset.placeholder, `new${++rowsAdded}`));
      template.previousElementSibling.querySelector("input, select")?.focus();
    } else if (button?.matches("[data-remove-row]")) {
      const { form } = button;
      button.closest("fieldset").querySelector(":scope > [data-add-row]").focus();
      button.closest(".row").remove();
      changed(form);
    } else if (button?.matches("[data-adds]")) {
      const count = button.form.elements[button.dataset.adds];
      count.value = (Number(count.value) || 0) + Number(button.value);
    } else if (button?.matches("[data-copy]")) {
      // The newer clipboard needs HTTPS, which a laptop at the table does not have.
      button.parentElement.previousElementSibling.select();
      if (document.execCommand("copy")) table.toast(button.dataset.copy);
    } else if (button?.matches("[data-print]")) {
      print();
    }
  });
}
