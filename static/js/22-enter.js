// Enter in a field sends the highlighted offer. A browser would take the form's first button, which may even force a refusal.
window.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.defaultPrevented || event.isComposing || !event.target.matches(".controls input")) return;
  event.preventDefault();
  const { form } = event.target;
  const button = form.querySelector(".button--main") ?? form.querySelector(".offer")?.querySelector(".offer__buttons > :enabled");
  if (button) form.requestSubmit(button);
});
