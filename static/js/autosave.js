// Saves a sheet's fields one at a time. An edit stays in this browser until the server has it.
(() => {
  const STATES = { saving: "Saving…", saved: "Saved", failed: "Not saved" };
  const KEEPALIVE_LIMIT = 60000;
  const sending = new Map();
  const unsavedForms = () => [...document.querySelectorAll("[data-autosave][data-unsaved]")];
  const draftKey = (form) => `draft ${document.body.dataset.user} ${form.action} ${form.elements.field.value}`;

  function show(form, state, problem = []) {
    form.dataset.state = state;
    form.querySelector(".cell-problem").replaceChildren(...problem);
    form.elements.value.setAttribute("aria-invalid", state === "failed");
    const status = document.getElementById("saving");
    status.textContent = STATES[state];
    status.dataset.state = state;
    clearTimeout(status.timer);
    if (state === "saved") status.timer = setTimeout(() => (status.textContent = ""), 2000);
  }

  function remember(form) {
    const { value, seen, once } = form.elements;
    form.dataset.unsaved = "yes";
    localStorage.setItem(draftKey(form), JSON.stringify([value.value, seen.value, once.value]));
  }

  function forget(form) {
    delete form.dataset.unsaved;
    localStorage.removeItem(draftKey(form));
  }

  function fail(form, why) {
    const discard = Object.assign(document.createElement("button"), {
      type: "button",
      className: "quiet small",
      textContent: "Discard my change",
      onclick() {
        forget(form);
        form.reset();
        show(form, "");
        htmx.trigger(document.body, "news");
      },
    });
    show(form, "failed", [...why, discard]);
  }

  async function send(form) {
    const { value, seen, once } = form.elements;
    const sent = value.value;
    const body = new URLSearchParams(new FormData(form));
    show(form, "saving");
    let response, answer;
    try {
      const keepalive = body.toString().length < KEEPALIVE_LIMIT;
      response = await fetch(form.action, { method: "POST", body, keepalive, headers: { "HX-Request": "true" } });
      if (response.status === 503) throw new Error("The database is away.");
      answer = new DOMParser().parseFromString(await response.text(), "text/html");
    } catch {
      form.retry = setTimeout(() => save(form), 3000);
      return fail(form, ["No connection. This is kept here, and will be saved when there is one. "]);
    }
    const stored = answer.querySelector("form")?.elements;
    if (stored?.seen) [seen.value, once.value] = [stored.seen.value, stored.once.value];
    if (!response.ok) {
      // After a conflict, only a deliberate Save may replace the other person's text.
      form.refused = sent;
      const why = [...answer.querySelectorAll("[data-problem]")];
      return fail(form, why.length ? why : ["The server could not save this. "]);
    }
    value.defaultValue = stored.value.value;
    if (value.value === sent) {
      value.value = value.defaultValue;
      forget(form);
    } else {
      remember(form);
    }
    show(form, "saved");
    // A change that waits for the GM comes back as it was. Leaving the field lets the page say why.
    if (stored.seen.value === body.get("seen") && value === document.activeElement) value.blur();
    htmx.trigger(document.body, "news");
  }

  function save(form) {
    clearTimeout(form.retry);
    const run = () => form.dataset.unsaved && form.refused !== form.elements.value.value && send(form);
    const turn = sending.has(form) ? sending.get(form).then(run) : Promise.resolve(run());
    sending.set(form, turn);
    return turn.finally(() => sending.get(form) === turn && sending.delete(form));
  }

  const saveAll = () => Promise.all(unsavedForms().map(save));
  const on = (type, act) =>
    document.addEventListener(type, (event) => {
      const form = event.target.closest?.("[data-autosave]");
      if (form) act(form, event);
    });

  on("input", remember);
  on("change", save);
  on("focusout", save);
  on("submit", (form, event) => {
    event.preventDefault();
    form.refused = null;
    save(form);
  });

  // A roll must see the edit that was typed just before it, and a refusal must be seen.
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]");
    const waiting = unsavedForms().filter((form) => form.dataset.state !== "failed");
    if (!link || !waiting.length || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    await saveAll();
    const refused = waiting.find((form) => form.dataset.unsaved);
    if (refused) refused.elements.value.focus();
    else location.assign(link.href);
  });
  addEventListener("pagehide", saveAll);
  document.addEventListener("visibilitychange", () => document.hidden && saveAll());

  // A draft saves itself after each pause in the typing. Leaving is the last pause.
  let typedDraft = null;
  document.addEventListener("input", (event) => (typedDraft = event.target.closest("[data-draft]")));
  for (const leaving of ["pagehide", "visibilitychange"]) {
    addEventListener(leaving, () => {
      if (!typedDraft) return;
      navigator.sendBeacon(typedDraft.action, new URLSearchParams([...new FormData(typedDraft), ["background", 1]]));
      typedDraft = null;
    });
  }

  document.addEventListener("submit", (event) => {
    typedDraft = null;
    if (event.target.matches("[data-sign-out]")) localStorage.clear();
  });

  // The draft keeps its one-time key, so one that did arrive as the page closed is not applied twice.
  for (const form of document.querySelectorAll("[data-autosave]")) {
    const draft = JSON.parse(localStorage.getItem(draftKey(form)));
    if (!draft) continue;
    const { value, seen, once } = form.elements;
    [value.value, seen.value, once.value] = draft;
    form.dataset.unsaved = "yes";
    save(form).then(() => form.dataset.unsaved && form.closest("details")?.setAttribute("open", ""));
  }
})();
