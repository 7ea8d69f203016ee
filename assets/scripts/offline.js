// Has the service worker keep the site, and says when it has.
import { notify } from "./notices.js";

export async function keepOffline() {
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  const first = !navigator.serviceWorker.controller;
  document.documentElement.dataset.offline = "";
  if (first) notify({ id: "offline", text: "Regnal is ready to play offline.", actions: [], seconds: 5 });
}
