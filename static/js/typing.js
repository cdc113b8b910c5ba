// Keeps what is typed in a form until that form is sent, whatever else is done on its page.
const typing = (() => {
  const KEYS = ["csrfmiddlewaretoken", "once", "began"];
  // These save or redraw themselves as they are typed in.
  const LOOKS_AFTER_ITSELF = "[data-autosave], [data-draft], [hx-get]";
  const isTick = (control) => control.matches("[type=checkbox], [type=radio]");
  const isKept = (form) => form?.getAttribute("method") === "post" && !form.matches(LOOKS_AFTER_ITSELF);
  const controlsOf = (form) => [...form.querySelectorAll("[name]:not(button, [type=hidden], [type=file], [type=password])")];
  const nameOf = (control) => (isTick(control) ? `${control.name}=${control.value}` : control.name);

  // What tells a form from the others on its page, however often the page is drawn.
  function identity(form) {
    const hidden = [...form.querySelectorAll("[type=hidden]")].filter((input) => !KEYS.includes(input.name));
    const own = form.getAttribute("id") ?? hidden.map((input) => input.value).join(" ");
    return `${form.getAttribute("action") ?? ""} ${own}`;
  }

  const storedAs = (form) => `typed ${document.body.dataset.user} ${location.pathname}${location.search} ${identity(form)}`;

  function isChanged(control) {
    if (isTick(control)) return control.checked !== control.defaultChecked;
    if (!control.options) return control.value !== control.defaultValue;
    return control.value !== (control.querySelector("[selected]") ?? control.options[0])?.value;
  }

  function remember(form) {
    const typed = controlsOf(form).filter(isChanged).map((c) => [nameOf(c), isTick(c) ? c.checked : c.value]);
    form.dataset.typedIn = "yes";
    sessionStorage.setItem(storedAs(form), JSON.stringify({ typed, began: form.elements.began?.value }));
  }

  const forget = (form) => sessionStorage.removeItem(storedAs(form));

  function restore() {
    for (const form of [...document.forms].filter(isKept)) {
      const kept = JSON.parse(sessionStorage.getItem(storedAs(form)));
      const typed = new Map(kept?.typed);
      const controls = controlsOf(form).filter((control) => typed.has(nameOf(control)));
      for (const control of controls) {
        const value = typed.get(nameOf(control));
        if (isTick(control)) control.checked = value;
        else if (!control.options || [...control.options].some((option) => option.value === value)) control.value = value;
        unfold(control);
      }
      if (!controls.length) continue;
      form.dataset.typedIn = "yes";
      // It was typed over the older values, so a change made since is still a conflict.
      if (kept.began && form.elements.began) form.elements.began.value = kept.began;
    }
  }

  function unfold(node) {
    for (let fold = node.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  }

  document.addEventListener("input", ({ target }) => isKept(target.form) && remember(target.form));
  // The link beside a form's button is its Cancel.
  document.addEventListener("click", ({ target }) => target.closest("form button ~ a") && forget(target.closest("form")));
  document.addEventListener("submit", ({ target }) => target.matches("[data-sign-out]") && sessionStorage.clear());
  // A panel has been opened. With `autofocus`, htmx would take the focus again at each live update.
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (!target.matches("[data-stays]")) return;
    restore();
    target.querySelector("h2")?.focus();
  });
  restore();

  return { identity, forget, restore, unfold };
})();
