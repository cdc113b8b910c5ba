// Rests the once-a-second poll while the tab is hidden, and says so when a request fails.
(() => {
  const banner = document.getElementById("trouble");
  const REASONS = {
    0: "No connection to the server. What you typed is kept, and this page will catch up.",
    401: "You are signed out. Sign in again in another tab, and this page will catch up.",
    403: "You may no longer do this. Reload the page.",
    404: "This page is no longer open to you.",
    503: "The server cannot reach its records. What you typed is kept, and this page will catch up.",
  };

  document.addEventListener("htmx:beforeRequest", (event) => {
    if (event.detail.elt.id === "pulse" && document.hidden) event.preventDefault();
  });

  // Back shows a page as it was: its keys are used, and its points and odds are out of date.
  addEventListener("pageshow", (event) => {
    if (!event.persisted && performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
    for (const key of document.querySelectorAll("form:not([data-autosave]) [name=once]")) {
      key.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
    }
    // The browser puts back what was typed only after this event.
    setTimeout(() => htmx.trigger(document.body, "news"), 50);
  });

  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(failure, (event) => {
      banner.textContent = REASONS[event.detail.xhr.status] || "The server had a problem. Trying again.";
    });
  }

  document.addEventListener("htmx:afterRequest", (event) => {
    if (event.detail.successful && banner.textContent) {
      banner.textContent = "";
      htmx.trigger(document.body, "news");
    }
  });
})();
