// The screen of each address.

import { challengeIn } from "./base/links.js";
import { marksScreen } from "./screens/class/marks.js";
import { grade } from "./screens/course/grade.js";
import { search } from "./screens/course/search.js";
import { duel } from "./screens/duel/duel.js";
import { duelList, newDuel } from "./screens/duel/start.js";
import { calendar } from "./screens/home/calendar.js";
import { challengeScreen } from "./screens/home/challenge.js";
import { deadEnd } from "./screens/home/front.js";
import { home } from "./screens/home/home.js";
import { assigning } from "./screens/homework/assign.js";
import { gathering } from "./screens/homework/gather.js";
import { linked } from "./screens/homework/link.js";
import { past } from "./screens/learn/past.js";
import { progress } from "./screens/learn/progress.js";
import { roomScreen } from "./screens/room/entrance.js";
import { referee } from "./screens/tools/referee.js";
import { sheets } from "./screens/tools/sheets.js";
import { solver } from "./screens/tools/solve.js";
import { timer } from "./screens/tools/timer.js";
import { words } from "./screens/tools/words.js";

/** A room's address, with or without `/r`. Without it, only what can be a code counts. */
const ROOM = /^\/r\/([^/]+)|^\/([b-df-hj-np-tv-xz]{5})$/;

/** @type {Record<string, PageScreen<any> | undefined>} The server reads these paths too, to know which are pages. */
const SCREENS = {
  "/": home,
  "/days": calendar,
  "/duel": duelList,
  "/past": past,
  "/progress": progress,
  "/marks": marksScreen,
  "/words": words,
  "/solve": solver,
  "/search": search,
  "/grade": grade,
  "/referee": referee,
  "/sheets": sheets,
  "/homework": assigning,
};

/**
 * The screen for a visit.
 * @param {Visit} visit
 * @returns {PageScreen<any>}
 */
export function screenFor(visit) {
  const { path, query } = visit;
  const code = path.match(ROOM)?.slice(1).join("").toUpperCase();
  const challenge = path === "/" && challengeIn(query);
  if (code) return roomScreen(code, visit);
  if (challenge) return challengeScreen(challenge);
  if (path === "/duel" && query.has("d")) return duel;
  if (path === "/duel" && query.has("new")) return newDuel;
  if (path === "/referee" && query.has("timer")) return timer;
  if (path === "/homework" && query.has("d")) return linked;
  if (path === "/homework" && query.has("id")) return gathering;
  return SCREENS[path] ?? deadEnd("error.no_page");
}
