// The files of this folder are joined in name order, and share this one object.
const table = { base: document.body.dataset.base };

// A refusal's messages go beside their fields, and the form stays as it was typed.
{
  const toast = document.getElementById("toast");
  let toastTimer;

  table.toast = (...parts) => {
    toast.replaceChildren(...parts.filter(Boolean));
    clearTimeout(toastTimer);
    // One that holds a link waits to be clicked.
    if (!toast.querySelector("a")) toastTimer = setTimeout(() => table.toast(""), 8000);
  };
  toast.addEventListener("click", () => table.toast(""));

  table.clearProblems = (form) => {
    for (const problem of form?.querySelectorAll(".problem") ?? []) problem.remove();
    for (const field of form?.querySelectorAll("[aria-invalid]") ?? []) field.removeAttribute("aria-invalid");
  };

  table.showProblems = (form, html, { focus = true } = {}) => {
    const flagged = new Set(form?.querySelectorAll("[aria-invalid]"));
    table.clearProblems(form);
    const problems = [...new DOMParser().parseFromString(html, "text/html").querySelectorAll(".problem")];
    const homeless = problems.length ? [] : [document.body.dataset.notSent];
    let first;
    for (const problem of problems) {
      const name = CSS.escape(problem.dataset.field);
      const field = form?.isConnected && form.querySelector(`[name="${name}"]:not([type=hidden]), [name="${name}[]"]`);
      if (!field) {
        homeless.push(...problem.childNodes, " ");
        continue;
      }
      // A live preview does not scold a field that is still being filled in, but keeps what Save has said of it.
      if (!focus && !flagged.has(field) && (field.value === "" || field === document.activeElement)) continue;
      const holder = field.closest(".field, .toggle, .chips, td") ?? (field.matches("fieldset") ? field : field.parentElement);
      holder.append(problem);
      field.setAttribute("aria-invalid", "true");
      for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
      first ??= field;
    }
    if (homeless.length) table.toast(...homeless);
    if (focus && first) {
      first.focus({ preventScroll: true });
      first.scrollIntoView({ block: "center" });
    }
  };
}
