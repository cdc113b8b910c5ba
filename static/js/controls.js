// Small conveniences on controls that also work without them.
(() => {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  document.cookie = `time_zone=${encodeURIComponent(zone)}; path=/; max-age=31536000; samesite=lax`;

  function settle(input) {
    input.dispatchEvent(new Event("input", { bubbles: true }));
    // Several quick taps are one change.
    clearTimeout(input.timer);
    input.timer = setTimeout(() => input.dispatchEvent(new Event("change", { bubbles: true })), 600);
  }

  document.addEventListener("click", async (event) => {
    const button = event.target.closest("button");
    if (button?.dataset.step) {
      const input = button.parentElement.querySelector("input");
      input.stepUp(Number(button.dataset.step));
      settle(input);
    } else if (button?.dataset.sets) {
      const input = document.getElementById(button.dataset.sets);
      input.value = button.value;
      settle(input);
    } else if (button?.dataset.copies) {
      const input = document.getElementById(button.dataset.copies);
      input.select();
      // The clipboard API is absent on a plain-HTTP LAN address.
      if (navigator.clipboard) await navigator.clipboard.writeText(input.value);
      else document.execCommand("copy");
      button.textContent = "Copied";
    }
  });
})();
