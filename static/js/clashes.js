// A save that clashes with someone else's is answered with both values, which go above the form's Save button.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status !== 409) return;
  const clashes = new DOMParser().parseFromString(ctx.text, "text/html").querySelector(".clashes");
  if (!clashes) return;
  const form = ctx.sourceElement;
  form.querySelector(".clashes")?.remove();
  form.querySelector(":scope > .savebar, :scope > .button--main").before(clashes);
  form.dispatchEvent(new Event("clashed"));
  clashes.focus({ preventScroll: true });
  clashes.scrollIntoView({ block: "nearest" });
});
