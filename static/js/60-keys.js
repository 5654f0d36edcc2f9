// The GM's keys. The list that "?" shows is in table/gm.html.
if (document.body.matches(".gm-table")) {
  const first = (...selectors) => selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const offers = () => visible(":is(#stage [data-prompt], #stage > form) .offer__buttons > [name=command]:enabled");
  // The form in use comes first, so that R rolls what has just been chosen in an open fold, or a reminder after W.
  const mainOffer = () => {
    const own = visible("#stage .offer__buttons > [name=command]:enabled").filter((button) => button.form === document.activeElement.form);
    const among = own.length ? own : offers();
    return among.find((button) => button.matches(".button--main")) ?? among[0];
  };

  // The arrows keep to one kind of meter. A folded group opens while they pass through it.
  let peeked;
  let lastMeter = null;
  const meteredRows = () => [...document.querySelectorAll("#order .fighter")].filter((row) => row.querySelector(".meters input"));
  const moveAmongMeters = (step) => {
    const rows = meteredRows();
    const here = document.activeElement.closest(".fighter");
    const row = rows.at((rows.indexOf(here) + step) % rows.length);
    const from = document.activeElement.form ?? (here?.contains(lastMeter) ? lastMeter.form : null);
    const next = row.querySelector(`[data-meter="${CSS.escape(from?.dataset.meter)}"] input`) ?? row.querySelector(".meters input");
    const [left, group] = [peeked, next.closest("details")];
    if (group && !group.open) [peeked, group.open] = [group, true];
    next.focus();
    if (left && left !== group) left.open = false;
    if (peeked !== group) peeked = null;
  };

  const actions = {
    r: () => mainOffer()?.click(),
    d: () => mainOffer()?.nextElementSibling?.click(),
    t: () => (visible("#stage [data-prompt] .controls :is(select, :checked, input:not([type=radio]), button):enabled:not(option)")[0] ?? first("[data-key=t]")).focus(),
    f: () => visible("#stage .fold > summary")[0]?.focus(),
    w: () => first("#reminders .offer__buttons > :enabled")?.focus(),
    o: () => [...visible(".fighter--current .meters input"), ...visible("#order .meters input")][0]?.focus(),
    i: () => (document.activeElement.closest(".fighter") ?? first(".fighter--current"))?.querySelector("[data-inspect]").click(),
  };

  const press = (key) => {
    if (/^[1-9]$/.test(key)) return offers()[key - 1]?.click();
    if (actions[key]) return actions[key]();
    const target = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (target?.matches("input")) target.focus();
    else target?.click();
  };

  // Once a change is in, the digits are the stage's again. A sign or an arrow goes on among the meters.
  document.getElementById("order").addEventListener("submit", ({ target }) => (lastMeter = target.elements.change));
  document.getElementById("order").addEventListener("table:sent", () => {
    if (document.activeElement === lastMeter && !lastMeter.value) lastMeter.closest(".fighter").querySelector(".fighter__name").focus();
  });

  // A row that falls moves away and drops the focus. The arrows go on from the row that was above it.
  let above;
  document.getElementById("order").addEventListener("submit", ({ target }) => {
    const rows = meteredRows();
    above = rows.at(rows.indexOf(target.closest(".fighter")) - 1)?.id;
  });
  document.addEventListener("table:frame", () => {
    const focused = document.activeElement;
    if (above && (focused === document.body || !focused.checkVisibility())) first(`#${above} .fighter__name`)?.focus();
    above = null;
  });

  // Letters pick from a list that the keyboard has gone to. After a pick with the mouse they are still keys, but for a drop-down of targets.
  let pointedAt;
  document.addEventListener("pointerdown", ({ target }) => (pointedAt = target.closest("select:not([name=target]), .chips")));
  document.addEventListener("keyup", ({ key }) => /^(Tab|Escape|t)$/.test(key) && (pointedAt = null));

  // Among the chips of targets as in a drop-down: letters in quick succession spell a name, and the same letter again goes to the next.
  let spelled = { letters: "", at: 0 };
  const pickByLetter = (chip, letter) => {
    const letters = (performance.now() - spelled.at < 1000 && spelled.letters !== letter ? spelled.letters : "") + letter;
    spelled = { letters, at: performance.now() };
    const chips = [...chip.form.querySelectorAll("[name=target]")];
    const from = chips.indexOf(chip) + (letters.length === 1);
    const nameOf = (each) => each.labels[0].textContent.trim().normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const next = [...chips.slice(from), ...chips.slice(0, from)].find((each) => nameOf(each).startsWith(letters));
    next?.closest(".chips__others")?.setAttribute("open", "");
    next?.focus();
    next?.click();
  };

  document.addEventListener("keydown", async (event) => {
    const { target } = event;
    let key = event.key.toLowerCase();
    const inMeter = target.matches(".meter input");
    if (key === "escape") {
      if (inMeter) {
        target.value = "";
        table.clearProblems(target.form);
      }
      if (target.matches("input, select") && !target.closest("#inspector")) return target.blur();
      const open = first(".menu[open]", ".adder__new[open]", "#inspector:not([hidden])", "#stage .fold[open]");
      if (!open?.matches("details")) return table.closeInspector();
      open.open = false;
      if (open.contains(target)) open.firstElementChild.focus();
      return;
    }
    const onName = target.matches("#order .fighter__name");
    if (onName && "+-=".includes(key) && target.closest(".fighter").contains(lastMeter)) return lastMeter.focus();
    if ((inMeter || onName) && key.match(/^arrow(up|down)$/)) {
      event.preventDefault();
      return moveAmongMeters(key === "arrowup" ? -1 : 1);
    }
    const inChoice = target.matches("#stage [data-prompt] :is(select, [type=radio], [type=checkbox])");
    if (inChoice && target.matches("select") && target !== pointedAt && key !== "enter") return;
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (inChoice && target.matches("[type=radio][name=target]") && !pointedAt?.contains(target) && !modified && /^\p{L}$/u.test(key)) {
      return pickByLetter(target, key);
    }
    if (inChoice && key === "enter") key = "r";
    // The letters work in an empty meter, but for the D of "d6", and a few after a number: "-5" then N hurts, and passes the turn.
    const typing = inMeter ? !(target.value ? /^[niz]$/ : /^[a-ce-z]$/).test(key) : !inChoice && target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
    if (typing || event.repeat || key.length > 1 || (modified && key !== "z") || target.closest("#keypad")) return;
    if (!/^[a-z1-9?]$/.test(key)) return;
    if (key === "z" && event.shiftKey) key = "y";
    event.preventDefault();
    if (inMeter && target.value.trim() && !(await table.send(target.form))) return;
    if (inMeter && key !== "i") target.blur();
    press(key);
  });
}
