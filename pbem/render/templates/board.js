// Moves the pieces on the board that drawing.py made. It knows no rules: it shows what it is told.
const STEP_MS = 460;
const LONGEST_SHOW_MS = 7000;
const MOST_TRAILS = 12;
const MOST_TAB_STOPS = 12;
const DOUBLE_TAP_MS = 400;
const SAME_PLACE = 20; // pixels
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const translate = ([x, y]) => `translate(${x} ${y})`;

// One of the server's sentences, with the fields that only the script knows.
export const fill = (sentence, fields) => sentence.replace(/\{(\w+)\}/g, (_, name) => fields[name]);

export function add(parent, tag, attributes = {}, text = "") {
  const node = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

export class Board {
  #root; #view; #svg; #tokens; #words; #onTap; #cursor; #deferred;
  #lastTap = { at: -Infinity };
  #pressed = false;
  #releasedAt = -Infinity;
  #squares = new Map();
  #beads = new Map();
  #lit = [];
  #taken = [];
  #followed = [];
  #run = 0; // a newer animation, or a new position, cancels the one before

  constructor(root, words, onTap) {
    this.#root = root;
    this.#words = words;
    this.#onTap = onTap;
    this.#view = this.#part("view");
    this.#svg = this.#view.querySelector("svg");
    this.#tokens = [...this.#part("tokens").children];
    for (const node of root.querySelectorAll("[data-square]")) {
      const [x, y] = node.getAttribute("transform").match(/\d+/g).map(Number);
      this.#squares.set(node.dataset.square, { node, x, y });
    }
    for (const bead of this.#part("beads").children) this.#beads.set(bead.dataset.at, bead);
    if (onTap) this.#listen();
    this.#describe();
    this.#followed = this.#tokens.map((token) => token.dataset.at);
    this.#view.addEventListener("scroll", () => this.#showBeyond(), { passive: true });
    // A new size keeps the action in view, unless the reader has scrolled elsewhere.
    for (const type of ["wheel", "touchmove"]) this.#view.addEventListener(type, () => (this.#followed = []), { passive: true });
    new ResizeObserver(() => this.follow(this.#followed, false)).observe(this.#view);
  }

  place({ tokens, beads }) {
    this.#run++;
    this.#part("trails").replaceChildren();
    tokens.forEach((square, seat) => this.#put(seat, square));
    const wanted = new Set(beads);
    for (const square of this.#beads.keys()) if (!wanted.delete(square)) this.#dropBead(square);
    for (const square of wanted) this.#addBead(square);
    this.#describe();
  }

  async animate(steps, speed = 1) {
    const run = ++this.#run;
    const pace = calm.matches ? 0 : Math.min(STEP_MS / speed, LONGEST_SHOW_MS / steps.length);
    for (const step of steps) {
      this.follow(touched(pace ? [step, ...steps] : steps));
      this.#perform(step, pace);
      this.#drawTrail(step);
      if (pace) await new Promise((resolve) => setTimeout(resolve, pace * 1.15));
      if (run !== this.#run) return false;
      if (step.clears) this.#dropBead(step.to);
      this.#describe();
    }
    return true;
  }

  trail(steps) {
    this.#part("trails").replaceChildren();
    for (const step of steps.slice(-MOST_TRAILS)) this.#drawTrail(step);
  }

  light(squares) {
    const changed = [...this.#lit, ...squares];
    this.#lit = [...squares];
    this.#root.classList.toggle("much-lit", squares.length > MOST_TAB_STOPS);
    for (const square of changed) this.#dress(square);
    if (this.#onTap && squares.length && !this.#svg.contains(document.activeElement)) this.#moveCursor(squares[0]);
  }

  mark(badges) {
    const [outlines, layer] = [this.#part("outlines"), this.#part("marks")]; // under the tokens, and over them
    const tile = this.#svg.querySelector("#board-tile");
    const [cx, cy] = [-tile.x.baseVal.value - 5, tile.y.baseVal.value + 5];
    outlines.replaceChildren();
    layer.replaceChildren();
    for (const [square, text] of Object.entries(badges)) {
      const { node, x, y } = this.#squares.get(square);
      const mark = add(layer, "g", { transform: translate([x, y]), "data-at": square });
      add(outlines, "use", { x, y, href: node.firstElementChild.getAttribute("href") });
      if (!text) continue;
      add(mark, "circle", { cx, cy, r: 9 });
      add(mark, "text", { x: cx, y: cy }, text);
    }
  }

  highlight(seat) {
    this.#tokens.forEach((token, index) => token.classList.toggle("active", index === seat));
  }

  you(seat) {
    this.#tokens.forEach((token, index) => token.classList.toggle("you", index === seat));
  }

  // Scrolls only if it must. Earlier squares win when not all fit.
  follow(squares, smooth = true) {
    if (!squares.length) return;
    this.#followed = squares;
    // The board holds still under a finger that is on it or may tap twice, or the tap would land elsewhere.
    const wait = this.#pressed ? DOUBLE_TAP_MS : this.#releasedAt + DOUBLE_TAP_MS - performance.now();
    clearTimeout(this.#deferred);
    if (wait > 0) return void (this.#deferred = setTimeout(() => this.follow(this.#followed, smooth), wait));
    const view = this.#view, scale = this.#scale();
    const along = (axis, start, length) => {
      const points = squares.map((square) => this.#squares.get(square)[axis] * scale);
      const least = 26 * scale; // a whole token
      let low = points[0], high = points[0];
      for (const point of points) {
        if (Math.max(high, point) - Math.min(low, point) > length - 2 * least) continue;
        [low, high] = [Math.min(low, point), Math.max(high, point)];
      }
      const margin = Math.min(axis === "y" ? 60 * scale : least, (length - high + low) / 2);
      return low - margin >= start && high + margin <= start + length ? start : (low + high - length) / 2;
    };
    view.scrollTo({
      left: along("x", view.scrollLeft, view.clientWidth),
      top: along("y", view.scrollTop, view.clientHeight),
      behavior: smooth && !calm.matches ? "smooth" : "auto",
    });
    this.#showBeyond();
  }

  #part(name) {
    return this.#root.querySelector(`.board-${name}`);
  }

  #scale() {
    return this.#svg.getBoundingClientRect().width / this.#svg.viewBox.baseVal.width;
  }

  #spot(square, seat) {
    const { node, x, y } = this.#squares.get(square);
    return [x + (seat - (this.#tokens.length - 1) / 2) * (node.dataset.spacing ?? 0), y];
  }

  #put(seat, square, pace = 0, lift = 1) {
    const token = this.#tokens[seat];
    const [from, to] = [this.#spot(token.dataset.at, seat), this.#spot(square, seat)];
    for (const running of token.getAnimations({ subtree: true })) running.cancel();
    token.dataset.at = square;
    token.setAttribute("transform", translate(to));
    if (!pace) return;
    token.parentNode.append(token); // over the others
    const timing = { duration: pace, easing: "ease-in-out" };
    token.animate([from, to].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })), timing);
    token.firstElementChild.animate({ transform: ["none", `scale(${lift})`, "none"] }, timing);
  }

  #perform(step, pace) {
    if (step.why === "bead") {
      const bead = this.#addBead(step.to).firstElementChild;
      bead.animate({ transform: ["scale(3)", "scale(.85)", "none"], opacity: [0, 1, 1] }, pace);
    } else if (step.why === "win") {
      this.#put(step.seat, this.#tokens[step.seat].dataset.at, pace, 1.7);
    } else {
      if (step.why === "switch") this.#put(step.other, step.from, pace, 1.3);
      this.#put(step.seat, step.to, pace, isPush(step) ? 0.85 : 1.3);
    }
  }

  #addBead(square) {
    this.#dropBead(square);
    const { x, y } = this.#squares.get(square);
    const bead = add(this.#part("beads"), "g", { class: "bead", "data-at": square, transform: translate([x, y]) });
    add(bead, "use", { href: "#board-bead" });
    this.#beads.set(square, bead);
    return bead;
  }

  #dropBead(square) {
    this.#beads.get(square)?.remove();
    this.#beads.delete(square);
  }

  #drawTrail(step) {
    if (!step.to || step.from === step.to) return;
    if (step.why === "switch") this.#drawTrail({ why: "back", seat: step.other, from: step.to, to: step.from });
    const layer = this.#part("trails");
    if (layer.children.length >= MOST_TRAILS) layer.firstElementChild.remove();
    const trail = add(layer, "g", { class: `trail seat${step.seat}${isPush(step) ? " pushed" : ""}` });
    const [x, y] = this.#spot(step.to, step.seat);
    if (!step.from) return add(trail, "circle", { class: "halo", cx: x, cy: y, r: 17 });
    // A slight bow keeps a move apart from the hinder that takes it back.
    const [fromX, fromY] = this.#spot(step.from, step.seat);
    const [bowX, bowY] = [(fromX + x) / 2 - (y - fromY) / 8, (fromY + y) / 2 + (x - fromX) / 8];
    const heading = Math.atan2(y - bowY, x - bowX);
    const short = (length, turn = 0, [fx, fy] = [x, y]) =>
      [fx - length * Math.cos(heading + turn), fy - length * Math.sin(heading + turn)];
    const tip = short(19);
    const [shaft, head] = [`M${fromX} ${fromY}Q${bowX} ${bowY} ${tip}`, `M${short(9, 0.6, tip)}L${tip}L${short(9, -0.6, tip)}`];
    add(trail, "path", { class: "casing", d: shaft + head });
    add(trail, "circle", { cx: fromX, cy: fromY, r: 2.5 });
    add(trail, "path", { class: "shaft", d: shaft });
    add(trail, "path", { d: head });
  }

  #describe() {
    const before = this.#taken;
    this.#taken = [...this.#tokens.map((token) => token.dataset.at), ...this.#beads.keys()];
    for (const square of new Set([...before, ...this.#taken])) this.#dress(square);
    const tokens = this.#tokens.map(({ dataset }) => fill(this.#words.token, { player: dataset.player, square: dataset.at }));
    const beads = this.#beads.size ? [fill(this.#words.beads, { squares: [...this.#beads.keys()].join(", ") })] : [];
    this.#svg.setAttribute("aria-label", [...tokens, ...beads].join(" "));
    this.#showBeyond();
  }

  #dress(square) {
    const { node } = this.#squares.get(square);
    const lit = this.#lit.includes(square);
    const here = this.#tokens.filter((token) => token.dataset.at === square).map((token) => token.dataset.player);
    if (this.#beads.has(square)) here.push(this.#words.bead);
    node.classList.toggle("lit", lit);
    node.classList.toggle("taken", here.length > 0);
    if (!this.#onTap) return;
    const ground = ["car", "exit", "entrance", "ramp"].find((kind) => node.classList.contains(kind));
    node.setAttribute("role", "button");
    node.setAttribute("aria-label", [square, this.#words[ground], ...here, lit && this.#words.lit].filter(Boolean).join(", "));
    node.setAttribute("tabindex", square === this.#cursor || (lit && this.#lit.length <= MOST_TAB_STOPS) ? 0 : -1);
  }

  // Tokens that are scrolled out of sight show as chips at that edge. So does the plane, or a newcomer sees no goal.
  #showBeyond() {
    const { scrollTop, clientHeight } = this.#view, scale = this.#scale();
    const [ahead, behind] = this.#root.querySelectorAll(".board-beyond");
    ahead.replaceChildren();
    behind.replaceChildren();
    ahead.classList.toggle("goal", this.#squares.get("PLANE").y * scale < scrollTop);
    this.#tokens.forEach((token, seat) => {
      const y = this.#squares.get(token.dataset.at).y * scale - scrollTop;
      if (y >= 0 && y <= clientHeight) return;
      add(y < 0 ? ahead : behind, "span", { class: `chip seat${seat}` }, token.querySelector(".label").textContent);
    });
  }

  #moveCursor(square) {
    const before = this.#cursor;
    this.#cursor = square;
    for (const changed of [before, square]) this.#dress(changed);
  }

  #listen() {
    this.#view.setAttribute("tabindex", -1);
    this.#svg.setAttribute("role", "group");
    this.#cursor = this.#tokens[0].dataset.at;
    for (const square of this.#squares.keys()) this.#dress(square);
    const squareOf = (event) => event.target.closest("[data-square]")?.dataset.square;
    this.#svg.addEventListener("pointerdown", (event) => (this.#pressed = event.button === 0));
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => {
        if (this.#pressed) this.#releasedAt = performance.now();
        this.#pressed = false;
      });
    }
    this.#view.addEventListener("click", (event) => {
      const square = squareOf(event), last = this.#lastTap;
      if (!square) return;
      const token = this.#playerAt(square, event.clientX);
      this.#lastTap = { square, x: event.clientX, at: performance.now() };
      // A double tap is one tap. Only START is wide enough for two places to be two tokens.
      const same = square === last.square && (square !== "START" || Math.abs(event.clientX - last.x) < SAME_PLACE);
      if (!same || this.#lastTap.at - last.at > DOUBLE_TAP_MS) this.#onTap(square, token);
    });
    this.#view.addEventListener("focusin", (event) => squareOf(event) && this.#moveCursor(squareOf(event)));
    this.#view.addEventListener("keydown", (event) => {
      const square = squareOf(event);
      if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") event.repeat || this.#onTap(square);
      else if (event.key in ARROWS) this.#nearest(square, ARROWS[event.key])?.focus();
      else return;
      event.preventDefault();
    });
  }

  // Of the tokens on a square, the one nearest to the finger.
  #playerAt(square, clientX) {
    const x = (clientX - this.#svg.getBoundingClientRect().left) / this.#scale();
    const gap = (token) => Math.abs(this.#spot(square, this.#tokens.indexOf(token))[0] - x);
    return this.#tokens.filter((token) => token.dataset.at === square).sort((a, b) => gap(a) - gap(b))[0]?.dataset.player;
  }

  #nearest(square, [dx, dy]) {
    const from = this.#squares.get(square);
    let best, least = Infinity;
    for (const { node, x, y } of this.#squares.values()) {
      const ahead = (x - from.x) * dx + (y - from.y) * dy;
      const aside = node.classList.contains("end") && dy ? 0 : Math.abs((x - from.x) * dy + (y - from.y) * dx);
      const cost = dy ? 3 * ahead + aside : ahead + 9 * aside; // up and down never skip a row
      if (ahead > 0 && cost < least) [best, least] = [node, cost];
    }
    return best;
  }
}

function touched(steps) {
  return steps.flatMap((step) => [step.to, step.from]).filter(Boolean);
}

function isPush(step) {
  return ["hinder", "bump", "back"].includes(step.why);
}
