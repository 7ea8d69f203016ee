// Excalidraw as its documentation embeds it.
import { Excalidraw, restoreElements } from "@excalidraw/excalidraw";
import "@excalidraw/excalidraw/index.css";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

window.EXCALIDRAW_ASSET_PATH = new URL(".", location.href).href;

/** Shows these strokes, the whole map in view, with the pen in hand. */
const showStrokes = (api) => (strokes) => {
  const elements = strokes.map((stroke, index) => {
    const [x, y] = stroke[0];
    const points = stroke.map(([across, down]) => [across - x, down - y]);
    const extent = (axis) =>
      Math.max(...points.map((at) => at[axis])) - Math.min(...points.map((at) => at[axis]));
    const shape = { x, y, points, width: extent(0), height: extent(1), strokeWidth: 0.5 };
    return { type: "freedraw", id: `s${index}`, pressures: [], simulatePressure: true, ...shape };
  });
  const appState = { zoom: { value: 0.62 }, scrollX: 150, scrollY: 60 };
  api.updateScene({ elements: restoreElements(elements, null), appState });
  api.setActiveTool({ type: "freedraw" });
};

function started(api) {
  window.showStrokes = showStrokes(api);
  window.countStrokes = () => api.getSceneElements().length;
  const wait = () => {
    if (document.querySelector("canvas.interactive") && !api.getAppState().isLoading) {
      document.documentElement.dataset.ready = "";
    } else setTimeout(wait);
  };
  wait();
}

createRoot(document.querySelector("#root")).render(createElement(Excalidraw, { excalidrawAPI: started }));
