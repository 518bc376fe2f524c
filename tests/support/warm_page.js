// Lets one browser tab serve many tests. `restartPage` starts the page afresh, but keeps the Python that is running.
(() => {
  /** What the page's scripts, but for boot.js in its head, have asked to hear on the window and the document. */
  const listeners = [];
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (...details) {
    const target = this ?? window;
    if (document.body && (target === window || target === document)) listeners.push([target, details]);
    listen.apply(target, details);
  };

  let published;
  let lastTimer = 0;

  window.stopPage = () => {
    for (const [target, details] of listeners.splice(0)) target.removeEventListener(...details);
    for (const newest = setTimeout(String); lastTimer < newest; ) clearTimeout(++lastTimer);
    document.body.replaceChildren();
    localStorage.clear();
    sessionStorage.clear();
  };

  window.restartPage = async (address) => {
    published ??= new DOMParser().parseFromString(await (await fetch(".")).text(), "text/html");
    history.replaceState(null, "", address);
    Object.assign(document.documentElement.dataset, { state: "loading", screen: "play" });
    delete document.documentElement.dataset.sheet;
    const body = published.body.cloneNode(true);
    body.querySelector("mpy-config").remove();
    body.querySelector("script[type=py]").removeAttribute("config");
    // Scripts run only if they are added as a contextual fragment. PyScript then runs the Python one.
    document.body.append(document.createRange().createContextualFragment(body.innerHTML));
    window.hanoiBoot.translate("en");
    for (const name of ["hashchange", "DOMContentLoaded"]) dispatchEvent(new Event(name));
  };
})();
