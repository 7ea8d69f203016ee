// The selected mark: draws its frame and its bar of buttons, and moves, resizes, renames and removes it.

import { _, pgettext } from "../language.js";
import { make } from "../page/elements.js";
import { isCommand, keyOf } from "../page/keys.js";
import { SCALE } from "./ink.js";
import { MOTIFS, nameOf } from "./names.js";
import { clamp, onPaper } from "./paper.js";
import { box, button, group, icon } from "./parts.js";
import { carriedWith } from "./picking.js";
import { draggable, nudged } from "./pointers.js";

/** @typedef {import("./types.js").Mark} Mark */
/** @typedef {import("./types.js").Point} Point */
/** @typedef {{x: number, y: number, size: number, turn: number}} Pose */

const KEYS = _("Arrow keys move it, plus and minus resize it, square brackets turn it, Delete removes it.");

/** @param {Mark} mark */
export function titleOf({ name, kind, number, what = "", motif = "" }) {
  if (number) return `${number}. ${name}`;
  return name || MOTIFS[motif] || nameOf(kind, what);
}

/** Who made a mark, and when. @param {Mark} mark @param {string} date the kit's */
export function signatureOf({ id, by, year, about }, date) {
  if (about === "sketch") return _("From the starting sketch");
  // The name is isolated, so that one written right to left cannot reorder the sentence.
  const values = { name: `\u2068${by}\u2069`, date: date.replace("{number}", `${year}`) };
  if (about === "history" && year > 0) return _("Added by history in {date}", values);
  if (id.startsWith("0-"))
    return year > 0 ? _("Put on the map in {date}", values) : _("Put on the map at the founding");
  if (by)
    return year > 0 ? _("Drawn by {name} in {date}", values) : _("Drawn by {name} at the founding", values);
  return year > 0 ? _("Drawn in {date}", values) : _("Drawn at the founding");
}

export class Selection {
  id = "";
  /** The change that is previewed, and not yet sent. @type {Partial<Pose>} */
  #pending = {};
  /** The pieces of svg that the preview has moved. @type {Element[]} */
  #previewed = [];
  /** Whether the Move button is waiting for a tap on the map. */
  #moving = false;
  #frame = make("button", { type: "button", className: "atlas-frame" });
  #handle = box("atlas-handle", icon("i-scaling"));
  #pin = box("atlas-pin atlas-chosen", this.#frame, this.#handle);
  bar = group("atlas-strip atlas-selection", _("Chosen mark"));

  /** @param {import("./map.js").Board} board */
  constructor(board) {
    this.board = board;
    board.pins.append(this.#pin);
    board.camera.watch(() => this.#placeFrame());
    /** @param {(mark: Pose, by: Point, to: Point) => Partial<Pose>} posed */
    const drag = (posed) => () => {
      const from = this.#pose();
      if (!board.editor.table.drawable) return null;
      const move = (/** @type {Point} */ by, /** @type {Point} */ to) => this.preview(posed(from, by, to));
      return { move, end: () => this.commit(), cancel: () => this.revert() };
    };
    const moved = drag(({ x, y }, by) => ({ x: x + by.x, y: y + by.y }));
    const swung = drag(({ x, y, size, turn }, by, to) => {
      const [was, now] = [to.x - by.x - x, to.x - x];
      const [wasDown, nowDown] = [to.y - by.y - y, to.y - y];
      const swing = turn + ((Math.atan2(nowDown, now) - Math.atan2(wasDown, was)) * 180) / Math.PI;
      const upright = Math.abs(swing - Math.round(swing / 90) * 90) < 8;
      return {
        size: (size * Math.hypot(now, nowDown)) / (Math.hypot(was, wasDown) || 1),
        turn: upright ? Math.round(swing / 90) * 90 : swing,
      };
    });
    draggable(this.#frame, board.camera, moved);
    draggable(this.#handle, board.camera, swung);
    this.#frame.addEventListener("click", () => this.#openStory());
    this.#frame.addEventListener("keydown", (event) => this.#onKey(event));
    for (const type of ["keyup", "blur"]) this.#frame.addEventListener(type, () => this.commit());
    this.choose(undefined);
  }

  get #mark() {
    return this.board.mapSvg.marks.get(this.id);
  }

  /** @param {string | undefined} id */
  choose(id, focus = false) {
    this.revert();
    const hadFocus = this.#pin.contains(document.activeElement) || this.bar.contains(document.activeElement);
    this.id = id ?? "";
    this.#moving = false;
    const mark = this.#mark;
    this.#pin.hidden = this.bar.hidden = !mark;
    if (!mark) {
      this.id = "";
      if (hadFocus) this.board.camera.stage.focus({ preventScroll: true });
      return;
    }
    this.#buildBar(mark);
    this.refresh();
    if (!focus) return;
    this.board.camera.reveal(this.board.picker.around([mark]));
    this.#frame.focus({ preventScroll: true });
  }

  /** Updates the frame after the marks have changed. */
  refresh() {
    const mark = this.#mark;
    if (!mark) return this.id ? this.choose(undefined) : undefined;
    const keys = this.board.editor.table.drawable ? ` ${KEYS}` : "";
    const where = _("{name}, at {x} across and {y} down.", { name: this.#title(mark), x: mark.x, y: mark.y });
    this.#frame.setAttribute("aria-label", where + keys);
    this.#placeFrame();
  }

  /** Shows a change without making it. @param {Partial<Pose>} changes */
  preview(changes) {
    const mark = this.#mark;
    if (!mark || !this.board.editor.table.drawable) return;
    const wanted = { ...this.#pose(), ...changes };
    const place = mark.size
      ? onPaper(wanted)
      : { x: clamp(wanted.x, -99, 1699), y: clamp(wanted.y, -99, 1299) };
    const [x, y, size] = [place.x, place.y, clamp(wanted.size, 12, 600)].map(Math.round);
    const turn = ((Math.round(wanted.turn) % 360) + 360) % 360;
    this.#pending = mark.size ? { x, y, size, turn } : { x, y };
    /** @param {Element} piece */
    const shifted = (piece) => {
      const tenths = piece.closest("[data-layer=ink]") ? SCALE : 1;
      return `translate(${(x - mark.x) * tenths} ${(y - mark.y) * tenths})`;
    };
    const swung = `rotate(${turn - (mark.turn ?? 0)}) scale(${size / (mark.size ?? 1)})`;
    const posed = `translate(${x} ${y}) ${swung} translate(${-mark.x} ${-mark.y})`;
    const { mapSvg } = this.board;
    const own = mapSvg.piecesOf(mark.id);
    const rest = carriedWith(mark, mapSvg).flatMap(({ id }) => mapSvg.piecesOf(id));
    for (const piece of own) piece.setAttribute("transform", mark.size ? posed : shifted(piece));
    for (const piece of rest) piece.setAttribute("transform", shifted(piece));
    this.#previewed = own.concat(rest);
    this.#placeFrame();
  }

  /** Sends the previewed change. */
  commit() {
    const pending = this.#pending;
    this.revert();
    if (!Object.keys(pending).length) return;
    const [id, focused] = [this.id, document.activeElement === this.#frame];
    const made = this.board.editor.request("map-adjust", { id, ...pending })?.made;
    // A stand-in that was changed is now a stored mark, with a new id.
    if (made && made !== id) this.choose(made, focused);
  }

  /** Drops the previewed change. */
  revert() {
    if (!Object.keys(this.#pending).length) return;
    this.#pending = {};
    for (const piece of this.#previewed.splice(0)) piece.removeAttribute("transform");
    this.#placeFrame();
  }

  /** Moves the mark to a tap, if its Move button was waiting for one. @param {Point} point */
  takeMove(point) {
    const mark = this.#mark;
    if (!this.#moving || !mark) return false;
    const middle = this.board.picker.around([mark]);
    this.#moving = false;
    this.#change({ x: mark.x + point.x - middle.x, y: mark.y + point.y - middle.y });
    return true;
  }

  /** @returns {Pose} */
  #pose() {
    const { x = 0, y = 0, size = 0, turn = 0 } = this.#mark ?? {};
    return { x, y, size, turn, ...this.#pending };
  }

  /** @param {Partial<Pose>} changes */
  #change(changes) {
    this.preview(changes);
    this.commit();
  }

  #remove() {
    const mark = this.#mark;
    if (!mark || !this.board.editor.table.drawable) return;
    const name = this.#title(mark);
    const patch = this.board.editor.request("map-remove", { id: mark.id });
    if (!patch) return;
    const hint = patch.placeRemoved
      ? _("{name} has left the story. Undo brings it back.", { name })
      : _("{name} removed.", { name });
    this.board.editor.set({ hint });
  }

  /** What the mark is called. A part of a place's drawing says whose it is. @param {Mark} mark */
  #title(mark) {
    const { mapSvg, editor } = this.board;
    const parts = !mark.name && editor.table.stories.includes(mark.about) ? mapSvg.about(mark.about) : [];
    const name = parts.find((part) => part.name)?.name;
    return name ? _("Part of {name}", { name }) : titleOf(mark);
  }

  #openStory() {
    const key = this.#mark?.about ?? "";
    if (this.board.editor.table.stories.includes(key))
      this.board.editor.send("panel", { name: "place", key });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { size, turn } = this.#pose();
    const larger = { size: size * 1.12 };
    const changes = {
      "+": larger,
      "=": larger,
      "-": { size: size / 1.12 },
      "]": { turn: turn + 15 },
      "[": { turn: turn - 15 },
    };
    const wanted = nudged(event, this.#pose()) ?? (size ? Reflect.get(changes, keyOf(event)) : null);
    if (event.key === "Delete" || event.key === "Backspace") this.#remove();
    else if (wanted && !isCommand(event)) this.preview(wanted);
    if (wanted && this.#mark?.size) this.board.camera.reveal(this.#pose());
  }

  /** @param {Mark} mark */
  #buildBar(mark) {
    const { editor } = this.board;
    const words = box(
      "atlas-words",
      make("b", { dir: "auto" }, this.#title(mark)),
      make("small", {}, signatureOf(mark, editor.kit.date)),
    );
    const move = () => {
      this.#moving = true;
      editor.set({ hint: _("Tap where it should go.") });
    };
    const posing = [
      button(_("Rename"), "i-text-cursor-input", () => this.#rename()),
      button(_("Smaller"), "i-minus", () => this.#change({ size: this.#pose().size / 1.2 })),
      button(_("Larger"), "i-plus", () => this.#change({ size: this.#pose().size * 1.2 })),
      button(pgettext("a mark on the map", "Turn"), "i-rotate-cw", () =>
        this.#change({ turn: this.#pose().turn + 15 }),
      ),
    ];
    const editing = [
      ...(mark.size ? posing : []),
      button(pgettext("a mark on the map", "Move"), "i-move", move),
    ];
    const isPlace = editor.table.stories.includes(mark.about);
    // A place keeps its name. Removing a name that was moved puts it back, and a stamp's own can go.
    const isFixedName = isPlace && mark.caption && mark.id.startsWith("0-");
    if (!isFixedName) editing.push(button(_("Remove"), "i-trash-2", () => this.#remove()));
    const story = isPlace ? [button(_("Its story"), "i-book-open", () => this.#openStory())] : [];
    const done = button(_("Done"), "i-check", () => this.choose(undefined));
    this.bar.replaceChildren(
      words,
      box("atlas-row", ...story, ...(editor.table.drawable ? editing : []), done),
    );
  }

  #rename() {
    const mark = this.#mark;
    if (!mark) return;
    const required = mark.kind === "label";
    const name = make("input", { type: "text", value: mark.name, maxLength: 80, dir: "auto", required });
    name.setAttribute("aria-label", _("Name"));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.board.editor.request("map-adjust", { id: mark.id, name: name.value });
      this.choose(mark.id, true);
    };
    this.bar.replaceChildren(
      make("form", { className: "atlas-row", onsubmit }, name, make("button", {}, _("Name it"))),
    );
    name.select();
    name.focus();
  }

  #placeFrame() {
    const mark = this.#mark;
    if (!mark) return;
    const { camera, picker, editor } = this.board;
    const pose = this.#pose();
    const around = picker.around([mark]);
    const { width, height } = mark.size ? picker.sizeOf(mark) : around;
    const scale = camera.scale * (mark.size ? pose.size / mark.size : 1);
    const { x, y } = camera.toStage({ x: around.x + pose.x - mark.x, y: around.y + pose.y - mark.y });
    this.#pin.style.transform = `translate(${x}px, ${y}px) rotate(${pose.turn}deg)`;
    this.#pin.style.setProperty("--width", `${Math.max(44, width * scale + 8)}px`);
    this.#pin.style.setProperty("--height", `${Math.max(44, height * scale + 8)}px`);
    this.#pin.classList.toggle("atlas-line", !mark.size);
    this.#handle.hidden = !mark.size || !editor.table.drawable;
  }
}
