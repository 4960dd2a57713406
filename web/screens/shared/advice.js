// What the page says once, at the moment when it matters.

import { boardDays, profile, puzzleDays } from "../../store/tables.js";
import { t } from "../../text/translate.js";
import { button, link } from "../../ui/controls.js";
import { h } from "../../ui/render.js";

/** Safari's own flag: true in an app on the home screen, false in a tab, and missing from other browsers. */
const IS_APP = /** @type {{standalone?: boolean}} */ (navigator).standalone;

/**
 * Notes that something has been said.
 * @param {string} topic
 */
function noteTold(topic) {
  profile.set({ told: [...new Set([...profile.get("told"), topic])] });
}

/**
 * The line that says that the site works with no network. It stays for as long as the screen that first shows it.
 * @param {{saysReady?: boolean}} screen
 * @returns {Child}
 */
export function readyNote(screen) {
  const isDue = profile.get("isOffline") && !profile.get("told").includes("offline");
  const made = () => {
    screen.saysReady = true;
    noteTold("offline");
  };
  return (isDue || screen.saysReady) && h("p.note.ready", { role: "status", made }, t("advice.offline"));
}

/**
 * A card with some advice about the history, until it is dismissed.
 * @param {string} topic
 * @param {string} text
 * @param {string} label of the way to the export and the import
 * @returns {Child}
 */
function adviceCard(topic, text, label) {
  const dismiss = button(t("advice.dismiss"), () => noteTold(topic));
  const actions = h("div.actions", {}, link(label, "/past", ".button.wraps"), dismiss);
  return !profile.get("told").includes(topic) && h("section.card.notes", {}, h("p", {}, text), actions);
}

/**
 * For the first screen of an iPhone's app, whose storage is not Safari's, and so starts empty.
 * @returns {Child}
 */
export function newAppAdvice() {
  if (IS_APP !== true || profile.get("revision") !== 0) return false;
  const text = t("advice.app");
  return adviceCard("app", text, t("advice.import"));
}

/**
 * For a player in a Safari tab who has something to lose: a daily round, or a history that they look at.
 * @param {boolean} isLooking
 * @returns {Child}
 */
export function safariAdvice(isLooking) {
  if (IS_APP !== false || profile.get("revision") === 0) return false;
  if (!isLooking && boardDays.values().length + puzzleDays.values().length === 0) return false;
  const text = t("advice.safari");
  return adviceCard("safari", text, t("advice.export"));
}
