// Sends every form without leaving its page, which so survives a lost network and keeps its place.
(() => {
  const KEPT = "What you typed and chose is kept here.";
  const NO_ANSWER = `No connection to the server. ${KEPT} Press the button again: it will count only once.`;
  const SERVER_FAULT = `The server could not answer. ${KEPT} Press the button again: it will count only once.`;
  const PATIENCE = 30000;
  const NOTICE_LASTS = 6000;
  const banner = document.getElementById("unsent");
  const underWay = new Set();
  const pageOf = (url) => url.pathname + url.search;
  const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
  let drawnPage = pageOf(location);

  function showFault(selector) {
    const field = document.querySelector("main [aria-invalid=true]:not([type=hidden])");
    const fault = field ?? document.querySelector(selector);
    if (!fault) return;
    typing.unfold(fault);
    if (!field) fault.tabIndex = -1;
    fault.focus({ preventScroll: true });
    (fault.closest(".field")?.querySelector("[data-problem]") ?? fault).scrollIntoView({ block: "center" });
  }

  // Puts a fresh copy in place of the page. The form that was sent stays where it is on the screen.
  // Returns whether the fresh page still has that form.
  function redraw(fresh, sent, button) {
    const identity = typing.identity(sent);
    const [top, scrolled] = [sent.getBoundingClientRect().top, scrollY];
    const folds = [...document.querySelectorAll("details[id][open]")]
      .filter((fold) => !(fold.matches("[data-folds-when-sent]") && fold.contains(sent)))
      .map((fold) => fold.id);
    const files = [...sent.querySelectorAll("[type=file]")];
    for (const own of document.querySelectorAll("#trouble, #saving, #unsent, [data-autosave][data-unsaved]")) {
      fresh.getElementById(own.id)?.replaceWith(own);
    }
    // A panel that was fetched into the page stays open, unless the answer is to it or has its own.
    for (const panel of document.querySelectorAll("[data-stays]")) {
      const place = fresh.getElementById(panel.id);
      if (place && !place.children.length && !panel.contains(sent)) place.replaceWith(panel);
    }
    Object.assign(document.body.dataset, fresh.body.dataset);
    document.title = fresh.title;
    document.body.replaceChildren(...fresh.body.childNodes);
    htmx.process(document.body);
    for (const id of folds) document.getElementById(id)?.setAttribute("open", "");
    typing.restore();

    const twin = [...document.forms].find((form) => typing.identity(form) === identity);
    const twinButton = [...(twin?.querySelectorAll("button") ?? [])].find((b) => b.name === button?.name && b.value === button?.value);
    (twin?.querySelector("[data-keeps-focus]") ?? twinButton ?? document.querySelector("main")).focus({ preventScroll: true });
    if (scrolled) floatNotices();
    scrollTo(0, scrolled);
    if (twin && scrolled) scrollBy(0, twin.getBoundingClientRect().top - top);
    if (twin?.querySelector("[data-problem]")) for (const file of files) twin.elements[file.name].files = file.files;
    drawnPage = pageOf(location);
    document.dispatchEvent(new Event("redrawn"));
    return Boolean(twin);
  }

  // They stand at the top of the page, which is then out of sight.
  function floatNotices() {
    const notices = document.querySelector("div.notices");
    if (!notices) return;
    notices.classList.add("floating");
    notices.onclick = () => notices.remove();
    if (!notices.querySelector(".error")) setTimeout(() => notices.remove(), NOTICE_LASTS);
  }

  async function follow(target, form, button) {
    const isSamePage = target.pathname === location.pathname;
    // Whoever is sent to sign in comes back to the form, which was not taken.
    if (!isSamePage && !target.searchParams.has("next")) typing.forget(form);
    if (!isSamePage) return location.assign(target);
    const response = await fetch(target);
    if (!response.ok || response.redirected) {
      typing.forget(form);
      return location.reload();
    }
    const fresh = await parse(response);
    if (!fresh.querySelector(".notices .error")) typing.forget(form);
    history.replaceState(null, "", target);
    redraw(fresh, form, button);
    document.getElementById(target.hash.slice(1))?.scrollIntoView({ block: "nearest" });
  }

  async function post(form, button) {
    const url = new URL(form.getAttribute("action") ?? "", location);
    const data = new FormData(form, button);
    const hasFiles = form.getAttribute("enctype") === "multipart/form-data";
    const response = await fetch(url, {
      method: "POST",
      body: hasFiles ? data : new URLSearchParams(data),
      headers: { "Sent-By-Script": "yes" },
      signal: hasFiles ? null : AbortSignal.timeout(PATIENCE),
    });
    if (response.status === 204) return follow(new URL(response.headers.get("Location"), url), form, button);
    const fresh = await parse(response);
    if (response.status !== 200 && response.status !== 422) {
      const why = [...fresh.querySelectorAll("#content h1, #content h1 + p")].map((part) => part.textContent);
      banner.textContent = why.length ? `${why.join(". ")} ${KEPT}` : SERVER_FAULT;
      return;
    }
    // The answer has the form as it was typed.
    typing.forget(form);
    const isElsewhere = url.pathname !== location.pathname;
    if (isElsewhere) history.pushState(null, "", url);
    const isStillThere = redraw(fresh, form, button);
    if (isElsewhere || !isStillThere) scrollTo(0, 0);
    if (response.status === 422) showFault("main [data-problem], main [role=alert], main .errorlist");
  }

  async function visit(url) {
    if ((await fetch("/healthz", { signal: AbortSignal.timeout(PATIENCE) })).ok) location.assign(url);
    else banner.textContent = SERVER_FAULT;
  }

  function search(form, button) {
    const url = new URL(form.getAttribute("action") ?? "", location);
    url.search = new URLSearchParams(new FormData(form, button));
    return visit(url);
  }

  async function attempt(source, send) {
    if (underWay.has(source)) return;
    underWay.add(source);
    source.setAttribute("aria-busy", "true");
    banner.textContent = "";
    try {
      await send();
    } catch (error) {
      banner.textContent = NO_ANSWER;
      console.warn(error);
    }
    source.removeAttribute("aria-busy");
    underWay.delete(source);
  }

  // On the window, so that any script which deals with a form itself has had its turn.
  addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const form = event.target;
    attempt(form, () => (form.getAttribute("method") === "post" ? post : search)(form, event.submitter));
  });
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([href^='#'])");
    if (!link || navigator.onLine || event.defaultPrevented) return;
    event.preventDefault();
    attempt(link, () => visit(link.href));
  });
  addEventListener("popstate", () => pageOf(location) !== drawnPage && location.reload());
  // A browser cannot point at a field that is folded away.
  document.addEventListener("invalid", ({ target }) => typing.unfold(target), true);
  banner.onclick = () => (banner.textContent = "");
  showFault("main form [data-problem]");
})();
