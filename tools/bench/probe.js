// Runs first in every measured page, whoever's it is.
(() => {
  const painted = () =>
    new Promise((resolve) => {
      // A message posted from a frame's callback arrives once that frame's style, layout and paint are done.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(0));
    });

  const PATIENCE = 90_000;
  const appears = (selector) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} never appeared`)), PATIENCE);
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });

  const memories = [];
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    memories.push(made.instance.exports.memory ?? imports.env.memory);
    return made;
  };

  const ready = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The page never became ready")), PATIENCE);
    const watch = () => resolve(performance.now());
    new MutationObserver(watch).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  });

  /** Taps Play now in each frame, from the first, until its screen is there. */
  function playNow() {
    const tap = () => {
      document.querySelector("[data-quick=empire]")?.click();
      if (!document.querySelector("#play-now")) requestAnimationFrame(tap);
    };
    requestAnimationFrame(tap);
    return appears("#play-now").then(painted);
  }

  let frames = null;
  window.probe = {
    painted,
    still: () => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)).then(painted),
    appears,
    ready,
    readyPainted: ready.then(painted),
    shelfPainted: location.search === "?shelf" ? appears("#shelf [data-resume]").then(painted) : null,
    playNowPainted: location.search === "?play-now" ? playNow() : null,
    wasmBytes: () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
    lastClick: 0,
    tap: null,
    /** Where to touch a control. The next click is timed. */
    aim(control) {
      probe.tap = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error("The tap never landed")), PATIENCE);
        const time = ({ timeStamp }) => {
          probe.lastClick = timeStamp;
          painted().then((now) => resolve(now - timeStamp));
        };
        addEventListener("click", time, { capture: true, once: true });
      });
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },
    recordFrames() {
      frames = [];
      const mine = frames;
      const tick = (time) => {
        mine.push(time);
        if (frames === mine) requestAnimationFrame(tick);
      };
      requestAnimationFrame(tick);
    },
    async frameTimes() {
      await painted();
      const times = frames;
      frames = null;
      return times.slice(1).map((time, index) => Math.round(time - times[index]));
    },
  };
})();
