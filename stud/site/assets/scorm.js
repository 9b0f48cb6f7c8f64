// The SCORM 1.2 side of the course. It holds one session open while the site's pages come and go.
(() => {
  const frame = document.querySelector("iframe");
  const folder = new URL(frame.dataset.folder, location);
  const [MOST_SUSPENDED, MOST_LOCATION] = [4096, 255];
  const began = Date.now();

  function above(start) {
    for (let at = start; at; at = at === at.parent ? null : at.parent) {
      try {
        if (at.API) return at.API;
      } catch {
        // That window is another site's.
      }
    }
  }

  const api = above(window) ?? above(window.opener) ?? above(top.opener);
  let open = String(api?.LMSInitialize("")) === "true";
  const warn = () => (document.querySelector("p").hidden = false);
  const get = (name) => (open ? String(api.LMSGetValue(`cmi.${name}`) ?? "") : "");

  function set(values) {
    if (!open) return;
    const results = Object.entries(values).map(([name, value]) => api.LMSSetValue(`cmi.${name}`, String(value)));
    if ([...results, api.LMSCommit("")].some((result) => String(result) !== "true")) warn();
  }

  function sessionTime() {
    const seconds = Math.floor((Date.now() - began) / 1000);
    return [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
  }

  function leave() {
    set({ "core.session_time": sessionTime() });
    if (open) api.LMSFinish("");
    open = false;
  }

  let suspended = get("suspend_data");
  if (open) window.StudLms = {
    learner: get("core.student_id"),
    name: get("core.student_name"),
    suspended: () => suspended,
    suspend(text) {
      if (text !== suspended && text.length <= MOST_SUSPENDED) set({ suspend_data: (suspended = text) });
    },
    // The best score stands, and a pass is never taken back.
    report({ percent, passed }) {
      const best = Math.max(percent, Number(get("core.score.raw")) || 0);
      const status = passed || get("core.lesson_status") === "passed" ? "passed" : "failed";
      set({ "core.score.min": 0, "core.score.max": 100, "core.score.raw": best, "core.lesson_status": status });
    },
  };
  else warn();

  const fresh = ["", "not attempted", "browsed"].includes(get("core.lesson_status"));
  set({ "core.exit": "suspend", ...(fresh && { "core.lesson_status": "incomplete" }) });
  const bookmark = get("core.lesson_location");
  frame.src = new URL(/^(?:[a-z-]+\/)?[a-z-]+\.html(?:#[\w.-]*)?$/.test(bookmark) ? bookmark : "index.html", folder);
  frame.addEventListener("load", () => {
    if (!open) return;
    const page = frame.contentWindow;
    const mark = () => set({ "core.lesson_location": (page.location.pathname.slice(folder.pathname.length) + page.location.hash).slice(0, MOST_LOCATION) });
    page.addEventListener("hashchange", mark);
    mark();
  });
  addEventListener("pagehide", leave);
})();
