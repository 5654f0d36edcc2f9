// Real dice: one tap on the total.
if (document.getElementById("keypad")) {
  const MOST_KEYS = 42;
  const keypad = document.getElementById("keypad");
  const keys = keypad.querySelector(".keypad__keys");
  const typed = keypad.querySelector("form");
  let opener, form, offer;

  const close = () => {
    keypad.hidden = true;
    if (opener?.isConnected) opener.focus({ preventScroll: true });
  };

  const send = async (extra) => {
    if (await table.send(form, offer, extra)) close();
  };

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-dice]");
    if (!button) return;
    // A live update may reuse the button for another offer, so keep a copy.
    [opener, form, offer] = [button, button.form, button.cloneNode()];
    const [lowest, highest] = button.dataset.dice.split(" ").map(Number);
    const totals = highest - lowest < MOST_KEYS ? Array.from({ length: highest - lowest + 1 }, (_, n) => lowest + n) : [];
    keys.replaceChildren(...totals.map((total) => Object.assign(document.createElement("button"), { className: "button", textContent: total })));
    keypad.querySelector("h2").textContent = button.dataset.about;
    keypad.querySelector("#keypad-question").textContent = keypad.dataset[button.dataset.goal];
    keypad.classList.toggle("keypad--verdicts", "verdicts" in button.dataset);
    keypad.classList.toggle("keypad--typing", !totals.length);
    typed.reset();
    keypad.hidden = false;
    (typed.offsetParent ? typed.elements.total : keys.firstChild).focus();
  });

  keypad.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.matches("[data-close]")) close();
    else if (button?.dataset.outcome) send({ outcome: button.dataset.outcome });
    else if (button?.parentElement === keys) send({ total: Number(button.textContent) });
  });

  typed.addEventListener("submit", (event) => {
    event.preventDefault();
    if (typed.elements.total.value) send({ total: typed.elements.total.value });
  });

  keypad.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  });
  // The GM may change the number to roll against while the dice are in the air.
  const follow = () => {
    if (!form?.isConnected) return void (keypad.hidden = true);
    const same = [...form.querySelectorAll("[data-dice]")].find((button) => button.value === offer.value);
    if (same) keypad.querySelector("h2").textContent = same.dataset.about;
  };
  document.addEventListener("table:frame", follow);
  document.addEventListener("table:previewed", follow);
}
