// The board and the buttons under it. What is legal comes from the server, as a draft.
import { Board, add } from "./board.js";

const $ = (id) => document.getElementById(id);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const PAUSE_MS = 350;

export class Turn {
  draft = null;
  #link; #board; #seat; #onChange;
  #queue = Promise.resolve();
  #scenes = [];
  #showing = 0; // a tap or a newer view ends an animation

  constructor(link, seat, onChange) {
    this.#link = link;
    this.#seat = seat;
    this.#onChange = onChange;
    this.#board = new Board(document.querySelector(".board"), { token: "", beads: "" }, (square, token) => this.#ask({ square, token }));
    this.#board.you(seat);
    $("back").onclick = () => this.back();
    $("again").onclick = () => {
      scrollTo({ top: 0 });
      this.#animate(this.#scenes);
    };
    $("choices").onclick = (event) => {
      const words = event.target.closest("button")?.dataset.words;
      if (words) this.choose(words);
    };
  }

  // Taps and commands run in the order made, however slow the line.
  inOrder(work) {
    return (this.#queue = this.#queue.then(work).catch(reportError));
  }

  choose(words) {
    return this.#ask({ words });
  }

  back() {
    return this.#ask({ back: true });
  }

  say(text, isProblem = false) {
    $("prompt").textContent = text.replaceAll("`", "");
    $("prompt").classList.toggle("problem", isProblem);
  }

  begin(view) {
    const previewed = this.draft?.whole && view.scenes[0]?.play === this.draft.words;
    this.draft = view.draft;
    this.#scenes = view.scenes;
    $("again").hidden = !view.scenes.length;
    this.#board.highlight(view.holder);
    this.#drawControls();
    return this.#animate(view.scenes, previewed ? 1 : 0);
  }

  async #animate(scenes, alreadySeen = 0) {
    const run = ++this.#showing;
    const unseen = calm.matches || document.hidden ? [] : scenes.slice(alreadySeen);
    this.#board.light(this.draft?.lit ?? []); // nobody has to sit through the news before tapping
    this.#board.mark({});
    $("prompt").setAttribute("aria-live", "off"); // the news is read out once, from its own region
    if (unseen.length) this.#board.place(unseen[0].before);
    for (const scene of unseen) {
      this.say(scene.text);
      await this.#board.animate(scene.steps);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (run !== this.#showing) return;
    }
    this.#draw();
  }

  #ask({ square, token, words, back }) {
    const { card } = this.#link.view;
    return this.inOrder(async () => {
      const before = this.draft;
      if (!before) return this.#refuse(this.#link.view.idle);
      if (back && before.back === null) return;
      words ??= back ? before.back : before.words;
      try {
        const draft = await this.#link.get("draft", { card, words, ...(square && { square }), ...(token && { token }) });
        if (card !== this.#link.view.card || !this.draft) return;
        if (draft.refusal) return this.#refuse(draft.refusal);
        this.draft = draft;
        this.#drawControls();
        this.#draw(before);
        this.#onChange();
      } catch (problem) {
        this.#refuse(problem.message);
      }
    });
  }

  #refuse(why) {
    this.#draw();
    this.say(why, true);
  }

  // With the draft before, only the steps that are new are animated.
  #draw(before) {
    const { view } = this.#link, { draft } = this, board = this.#board;
    const run = ++this.#showing, steps = draft?.steps ?? [], kept = before?.steps ?? [];
    const extended = before && JSON.stringify(steps.slice(0, kept.length)) === JSON.stringify(kept);
    const news = this.#scenes.flatMap((scene) => scene.steps);
    const own = view.pieces.tokens[this.#seat ?? view.holder] ?? news.at(-2)?.to;
    const follow = () => {
      const chosen = Object.keys(draft?.marks ?? {}).reverse();
      if (run === this.#showing) board.follow([...(draft?.lit ?? []), ...chosen, own, ...view.pieces.tokens].filter(Boolean));
    };
    $("prompt").removeAttribute("aria-live");
    this.say(draft?.prompt ?? view.idle);
    board.light(draft?.lit ?? []);
    board.mark(draft?.marks ?? {});
    if (extended && steps.length > kept.length) {
      board.place(before.pieces);
      board.trail(kept);
      board.animate(steps.slice(kept.length)).then(follow);
    } else {
      board.place((draft ?? view).pieces);
      board.trail(draft?.words ? steps : news);
      follow();
    }
  }

  #drawControls() {
    const { draft } = this, choices = $("choices"), focused = document.activeElement;
    const buttons = draft ? (draft.buttons ?? this.#link.view.suggestions) : [];
    if (choices.dataset.shown !== JSON.stringify(buttons)) {
      choices.dataset.shown = JSON.stringify(buttons);
      choices.replaceChildren();
      choices.scrollLeft = 0;
      for (const { words, label, detail } of buttons) add(add(choices, "button", { "data-words": words }, `${label} `), "small", {}, detail);
    }
    for (const button of choices.children) button.setAttribute("aria-pressed", button.dataset.words === draft.words);
    const pressed = choices.querySelector('[aria-pressed="true"]');
    if (pressed) choices.scrollLeft = pressed.offsetLeft - (choices.clientWidth - pressed.offsetWidth) / 2;
    choices.setAttribute("aria-label", draft?.buttons ? "Rivals to hinder" : "Suggested turns");
    choices.hidden = $("controls").hidden = !draft;
    $("back").disabled = !draft?.words;
    $("play").disabled = !draft?.whole;
    $("play").lastElementChild.textContent = draft?.whole ? draft.words : "";
    // Focus that stood on what has gone would otherwise fall back to the top of the page.
    if (focused.disabled || !focused.isConnected || (!draft && focused.closest("#controls"))) $("prompt").focus({ preventScroll: true });
    if (draft?.whole && focused.matches("[data-square]:focus-visible, #choices :focus-visible")) $("play").focus();
  }
}
