// What a paired browser has on any page: its list of games, its invitations, its language, and a way out.
import { $, onPress, page, place } from "./dom.js";
import { complain, toast } from "./messages.js";
import { get, onWaking, post } from "./server.js";

const IN_VIEW_MS = 2500;
const OUT_OF_VIEW_MS = 10000;

export function keepAccount(onChange) {
  let asked = 0, timer;

  async function refresh() {
    const mine = ++asked;
    clearTimeout(timer);
    const list = !document.hidden && (await get("/games", page.list).catch(() => null));
    if (mine !== asked) return;
    if (list) {
      place($("games"), list.html);
      onChange(list);
      page.paired = list.paired;
    }
    const { top, bottom } = $("games").getBoundingClientRect();
    if (page.paired) timer = setTimeout(refresh, top < innerHeight && bottom >= 0 ? IN_VIEW_MS : OUT_OF_VIEW_MS);
  }

  async function change(name, body) {
    try {
      const { said, go_to } = await post(name, body);
      if (go_to) return location.assign(go_to);
      if (said) toast(said);
    } catch (problem) {
      complain(problem);
    }
    refresh();
  }

  onPress("accept", (invitation) => change("/answer", { invitation: Number(invitation), coming: true }));
  onPress("decline", (invitation) => change("/answer", { invitation: Number(invitation), coming: false }));
  onPress("unpair", (where) => change("unpair", { everywhere: where === "everywhere" }));
  onPress("language", async (language, link) => {
    try {
      if (page.paired) await post("language", { language });
      location.assign(link.href);
    } catch (problem) {
      complain(problem);
    }
  });
  onWaking(refresh);
  if (page.paired) refresh();
  return refresh;
}
