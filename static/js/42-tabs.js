// A phone's three tabs.
document.querySelector(".tabs")?.addEventListener("change", ({ target }) => {
  for (const tab of document.querySelectorAll(".tab")) tab.classList.toggle("tab--open", tab.matches(`.tab--${target.value}`));
  document.querySelector(".phone__main").scrollTo(0, 0);
});
