// The board and the buttons under it. What is legal comes from the server, as a draft.
import { Board, add } from "./board.js";
import { $, page, words as phrases } from "./dom.js";
import { complain, plain, settle } from "./messages.js";
import { get, pause } from "./server.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const PAUSE_MS = 350;

export class Turn {
  draft = null;
  #view; #board; #onChange;
  #queue = Promise.resolve();
  // While the board moves it shows a position that is not the draft's: { of: "news" } or { of: "draft" }.
  #motion = null;
  #byKeyboard = false;

  constructor(view, onChange) {
    this.#onChange = onChange;
    this.#board = new Board(document.querySelector(".board"), phrases.board, (square, token) => this.#tap(square, token));
    this.#board.you(page.seat);
    $("back").onclick = () => this.back();
    $("again").onclick = () => {
      scrollTo({ top: 0 });
      this.#showNews(this.#sinceMyTurn());
    };
    $("choices").onclick = (click) => {
      const words = click.target.closest("button")?.dataset.words;
      if (words) this.choose(words);
    };
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (this.#byKeyboard = type === "keydown"), true);
    this.#begin(view, view.scenes);
  }

  // Whether the turn has begun afresh.
  update(view) {
    const before = this.#view;
    this.#view = view;
    if (view.card === before.card && view.idle === before.idle && !view.draft === !before.draft) return false;
    const unseen = view.scenes.filter((scene) => scene.seq > before.seq);
    const previewed = this.draft?.whole && unseen[0]?.play === this.draft.words;
    this.#begin(view, unseen.slice(previewed ? 1 : 0));
    return true;
  }

  // Taps and commands run in the order made, however slow the line.
  inOrder(work) {
    return (this.#queue = this.#queue.then(work).catch(console.error));
  }

  choose(words) {
    return this.#redraft(() => ({ words }));
  }

  back() {
    return this.#redraft(({ back }) => back !== null && { words: back });
  }

  #begin(view, scenes) {
    this.#view = view;
    this.draft = view.draft;
    $("again").hidden = !this.#sinceMyTurn().length;
    this.#board.highlight(view.holder);
    this.#drawControls();
    this.#showNews(calm.matches || document.hidden ? [] : scenes);
  }

  #sinceMyTurn() {
    return this.#view.scenes.filter((scene) => scene.seq > this.#view.since);
  }

  // A tap on a moving board was aimed at what it showed then, so it is never a mistake. It ends the motion.
  #tap(square, token) {
    const motion = this.#motion;
    if (motion?.of === "news" && !this.draft?.lit.includes(square)) return this.#draw();
    return this.#redraft(({ words }) => ({ words, square, ...(token && { token }) }), Boolean(motion));
  }

  #redraft(queryFrom, forgiving = false) {
    const { card } = this.#view;
    return this.inOrder(async () => {
      const before = this.draft, query = before && queryFrom(before);
      if (!query) return;
      try {
        const draft = await get("draft", { card, ...query });
        if (card !== this.#view.card || !this.draft) return;
        this.draft = draft;
        this.#drawControls();
        this.#draw(before);
        this.#onChange();
        if (draft.refusal && !forgiving) complain({ message: draft.refusal }, $("prompt"));
      } catch (problem) {
        if (card === this.#view.card) complain(problem, $("prompt"));
      }
    });
  }

  // Squares stay lit, so nobody has to sit through the news. Its words stay in their list.
  async #showNews(scenes) {
    this.#draw();
    if (!scenes.length) return;
    const motion = (this.#motion = { of: "news" });
    this.#board.mark({});
    this.#board.place(scenes[0].before);
    for (const scene of scenes) {
      $("since").querySelector(`[data-seq="${scene.seq}"]`)?.classList.add("showing");
      await this.#board.animate(scene.steps);
      await pause(PAUSE_MS);
      if (motion !== this.#motion) return;
      this.#unmarkNews();
    }
    this.#draw();
  }

  #unmarkNews() {
    $("since").querySelector(".showing")?.classList.remove("showing");
  }

  // With the draft before, only the steps that are new are animated.
  async #draw(before) {
    const { draft } = this, view = this.#view, board = this.#board;
    const steps = draft?.steps ?? [], kept = before?.steps ?? [];
    const extended = before && steps.length > kept.length && JSON.stringify(steps.slice(0, kept.length)) === JSON.stringify(kept);
    const news = this.#sinceMyTurn().flatMap((scene) => scene.steps);
    const motion = (this.#motion = extended ? { of: "draft" } : null);
    this.#unmarkNews();
    settle($("prompt"));
    $("prompt").textContent = plain(draft?.prompt ?? view.idle);
    board.light(draft?.lit ?? []);
    board.mark(draft?.marks ?? {});
    board.place((extended ? before : draft ?? view).pieces);
    board.trail(extended ? kept : draft ? steps : news); // earlier turns' trails would cross the lit squares
    if (extended) await board.animate(steps.slice(kept.length));
    if (motion !== this.#motion) return;
    this.#motion = null;
    const own = view.pieces.tokens[page.seat ?? view.holder], chosen = Object.keys(draft?.marks ?? {}).reverse();
    const ahead = view.holder === null ? ["PLANE"].filter((plane) => view.pieces.tokens.includes(plane)) : [];
    board.follow([...ahead, ...(draft?.lit ?? []), ...chosen, own, ...view.pieces.tokens].filter(Boolean));
  }

  #drawControls() {
    const { draft } = this, choices = $("choices"), focused = document.activeElement;
    const buttons = draft ? (draft.buttons ?? this.#view.suggestions) : [];
    if (choices.dataset.shown !== JSON.stringify(buttons)) {
      choices.dataset.shown = JSON.stringify(buttons);
      choices.replaceChildren();
      choices.scrollLeft = 0;
      for (const { words, label, detail } of buttons) add(add(choices, "button", { "data-words": words }, `${label} `), "small", {}, detail);
    }
    for (const button of choices.children) button.setAttribute("aria-pressed", button.dataset.words === draft.words);
    const pressed = choices.querySelector('[aria-pressed="true"]');
    if (pressed) choices.scrollLeft = pressed.offsetLeft - (choices.clientWidth - pressed.offsetWidth) / 2;
    choices.setAttribute("aria-label", draft?.buttons ? phrases.rivals : phrases.suggestions);
    choices.hidden = $("controls").hidden = !draft;
    choices.closest(".stage").classList.toggle("choosing", Boolean(draft));
    $("back").disabled = !draft?.words;
    $("play").disabled = !draft?.whole;
    $("play").lastElementChild.textContent = draft?.whole ? draft.words : "";
    // Focus that stood on what has gone would otherwise fall back to the top of the page.
    if (focused.disabled || !focused.isConnected || (!draft && focused.closest("#controls"))) $("prompt").focus({ preventScroll: true });
    if (draft?.whole && !draft.refusal && this.#byKeyboard && focused.matches("[data-square], #choices *")) $("play").focus();
  }
}
