// Keeps a request for news waiting at the server while the page is in view, and says when it fails.
(() => {
  const NO_CONNECTION = "No connection. What you typed is kept, and this page will catch up.";
  const REASONS = {
    0: NO_CONNECTION,
    401: "You are signed out. Sign in again in another tab, and this page will catch up.",
    403: "You may no longer do this. Reload the page.",
    404: "This page is no longer open to you.",
    502: NO_CONNECTION,
    503: "The server cannot reach its records. What you typed is kept, and this page will catch up.",
    504: NO_CONNECTION,
  };
  // In milliseconds. While it holds a request, the server sends a blank line every five seconds.
  const LONGEST_SILENCE = 8000;
  const RETRY = 1000;
  const RETRY_WHEN_REFUSED = 10000;
  const LONGEST_WITHOUT_REFRESH = 60000;
  // A browser opens six connections to a host. If waiting pages held them all, nothing would load.
  const MOST_WAITING = 3;

  const banner = document.getElementById("trouble");
  const pulse = () => document.getElementById("pulse");
  // What the GM has just shown a player. Each of his pages listens for that, live or not.
  const heldUp = () => document.getElementById("held-up");
  const listener = () => pulse() ?? heldUp();
  const refresh = () => htmx.trigger(document.body, "news");
  const report = (status) => {
    const words = REASONS[status] ?? "The server had a problem. Trying again.";
    // A screen reader would say it again each time that it was set.
    if (banner.textContent !== words) banner.textContent = words;
  };
  const isRefusal = (status) => status >= 400 && status < 500;
  const pause = (delay) => new Promise((resolve) => setTimeout(resolve, delay));

  // The pages that came into view last are the ones that wait. Any others ask once a second.
  const ownName = Math.random();
  const newerPages = new Set();
  const otherPages = new BroadcastChannel("listening");
  otherPages.onmessage = ({ data: { name, isListening } }) => {
    const wasCrowded = isCrowded();
    if (isListening) newerPages.add(name);
    else newerPages.delete(name);
    if (isCrowded() && !wasCrowded) listen();
  };
  const isCrowded = () => newerPages.size >= MOST_WAITING;

  // Answers with status 0 if the connection fails or falls silent.
  async function ask(query, stopped) {
    const request = new AbortController();
    const abort = () => request.abort();
    let silence = setTimeout(abort, LONGEST_SILENCE);
    stopped?.addEventListener("abort", abort);
    try {
      const options = { headers: { "HX-Request": "true" }, cache: "no-store", signal: request.signal };
      const response = await fetch(`${listener().dataset.news}?${query}`, options);
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      let html = "";
      for (let part = await reader?.read(); part && !part.done; part = await reader.read()) {
        html += part.value;
        clearTimeout(silence);
        silence = setTimeout(abort, LONGEST_SILENCE);
      }
      return { status: response.status, html: html.trim() };
    } catch {
      return { status: 0 };
    } finally {
      clearTimeout(silence);
      stopped?.removeEventListener("abort", abort);
    }
  }

  // News of plain rolls brings the top of the table's feed with it, which saves a second request.
  // Answers with whether that was enough to bring the page up to date.
  let laterRefresh;
  function patchFeed() {
    const top = pulse().querySelector("template");
    const feed = document.querySelector("#feed ol");
    // A refresh that is on its way may be older than these rolls, and would take them off again.
    if (!top || !feed || document.querySelector(".htmx-request")) return false;
    for (const entry of [...top.content.querySelectorAll(".entry")].reverse()) {
      const shown = document.getElementById(entry.id);
      if (shown) Idiomorph.morph(shown, entry.outerHTML);
      else feed.prepend(entry);
    }
    feed.querySelector(":scope > :not(.entry)")?.remove();
    // This trims the feed, and shows any change that its reader was not told of.
    laterRefresh ??= setTimeout(() => {
      laterRefresh = null;
      refresh();
    }, LONGEST_WITHOUT_REFRESH);
    return true;
  }

  function takeIn(html) {
    const news = document.createElement("div");
    news.innerHTML = html;
    const held = news.querySelector("#held-up");
    if (held) {
      heldUp().replaceWith(held);
      htmx.process(held);
    }
    pulse()?.replaceChildren(...news.childNodes);
  }

  let listening;
  async function listen() {
    listening?.abort();
    const { signal } = (listening = new AbortController());
    // After a failure it asks for an answer at once. That tells a lost connection from a proxy
    // that holds the blank lines back, and shows as soon as the server has returned.
    let isInDoubt = Boolean(banner.textContent);
    while (listener() && !document.hidden && !signal.aborted) {
      const waits = !isInDoubt && !isCrowded();
      const after = pulse() ? `after=${pulse().querySelector("input").value}` : "quiet";
      const held = heldUp() ? `&held=${heldUp().dataset.key}` : "";
      const feed = document.getElementById("feed") ? "&feed" : "";
      const { status, html } = await ask(`${after}${held}${feed}${waits ? "&wait" : ""}`, signal);
      if (signal.aborted) return;
      isInDoubt = status !== 200 && status !== 204;
      if (isInDoubt) {
        if (waits) continue;
        if (pulse()) report(status);
        await pause(isRefusal(status) ? RETRY_WHEN_REFUSED : RETRY);
        continue;
      }
      if (html) takeIn(html);
      if (pulse() && (banner.textContent || (html && !patchFeed()))) refresh();
      // A server that is stopping, or that cannot hold requests, answers 204 even to `wait`.
      if (isCrowded() || (waits && status === 204)) await pause(RETRY);
    }
  }

  function begin() {
    newerPages.clear();
    otherPages.postMessage({ name: ownName, isListening: Boolean(listener()) && !document.hidden });
    listen();
  }
  begin();
  for (const moment of ["visibilitychange", "redrawn"]) document.addEventListener(moment, begin);
  for (const moment of ["online", "offline"]) addEventListener(moment, listen);

  document.addEventListener("htmx:load", ({ target }) => target.id === "held-up" && listen());

  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(failure, ({ detail: { xhr } }) => {
      report(xhr.status);
      if (!isRefusal(xhr.status)) setTimeout(listen, RETRY);
    });
  }
  document.addEventListener("htmx:afterRequest", (event) => {
    if (event.detail.successful && banner.textContent) {
      banner.textContent = "";
      refresh();
    }
  });

  // What a form brought about is already on the page that follows it, where no live region has
  // changed. So it is fetched as news, for a screen reader to say.
  addEventListener("submit", (event) => {
    const since = pulse()?.querySelector("p:last-of-type")?.dataset.writtenAt ?? document.body.dataset.drawnAt;
    if (since && event.target.method === "post" && !event.defaultPrevented) sessionStorage.heardUntil = since;
  });
  async function sayWhatFollowed() {
    const since = Number(sessionStorage.heardUntil);
    sessionStorage.removeItem("heardUntil");
    if (!since || !pulse()) return;
    const drawnAt = Number(document.body.dataset.drawnAt);
    const { status, html } = await ask("after=0");
    if (status !== 200) return;
    const told = [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("p")];
    pulse()?.append(...told.filter(({ dataset }) => dataset.writtenAt > since && dataset.writtenAt <= drawnAt));
  }
  sayWhatFollowed();
  document.addEventListener("redrawn", sayWhatFollowed);

  // A deadline passes with no entry to announce it.
  setInterval(() => {
    const due = document.querySelector("time[data-passes]")?.dateTime;
    if (due && new Date(due) <= new Date() && !document.hidden) refresh();
  }, 2000);

  // Back shows a page as it was: its keys are used, and its points and odds are out of date.
  addEventListener("pageshow", (event) => {
    if (!event.persisted && performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
    for (const key of document.querySelectorAll("form:not([data-autosave]) [name=once]")) {
      key.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
    }
    // The browser puts back what was typed only after this event.
    setTimeout(refresh, 50);
  });
})();
