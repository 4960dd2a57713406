// A teacher's lists, homework and hand-ins, and a pupil's own homework. Nothing that comes in takes anything away.

import { assignments, handIns, lists, practices } from "./tables.js";

/**
 * The places that either of two lists has, in order.
 * @param {number[]} some
 * @param {number[]} others
 * @returns {number[]}
 */
export function union(some, others) {
  return [...new Set([...some, ...others])].sort((one, other) => one - other);
}

/**
 * The key of a hand-in. Two pupils may share a browser, or a name, but hardly both.
 * @param {KeptHandIn} handIn
 * @returns {string}
 */
function keyOf({ homework, pupil, name }) {
  return `${homework}.${pupil}.${name.toLowerCase()}`;
}

/**
 * The hand-ins of some homework.
 * @param {number} id
 * @returns {KeptHandIn[]}
 */
export function handInsOf(id) {
  return handIns.values(`${id}.`);
}

/**
 * Adds a hand-in. A pupil's words only ever grow, so it does not matter in which order theirs come.
 * @param {KeptHandIn} handIn
 * @returns {{before: number | undefined, now: number}} how many words that pupil had here, if any, and now has
 */
export function addHandIn({ homework, pupil, name, found }) {
  const key = keyOf({ homework, pupil, name, found });
  const before = handIns.get(key)?.found;
  const all = union(before ?? [], found);
  handIns.set({ [key]: { homework, pupil, name, found: all } });
  return { before: before?.length, now: all.length };
}

/**
 * Takes a hand-in away.
 * @param {KeptHandIn} handIn
 */
export function removeHandIn(handIn) {
  handIns.set({ [keyOf(handIn)]: undefined });
}

/**
 * Takes homework away, with its hand-ins.
 * @param {number} id
 */
export function removeHomework(id) {
  assignments.set({ [id]: undefined });
  handIns.clear(`${id}.`);
}

/**
 * All of it, for a file.
 * @returns {Pick<Belongings, "lists" | "homework" | "handIns" | "practices">}
 */
export function classwork() {
  return {
    lists: lists.values(),
    homework: assignments.values(),
    handIns: handIns.values(),
    practices: practices.values(),
  };
}

/**
 * Adds a list from a file. If another list here has its name, it gets a number.
 * @param {KeptList} list
 * @param {number} number
 */
function addList(list, number = 1) {
  const name = number > 1 ? `${list.name} (${number})` : list.name;
  const own = lists.stored(name);
  if (!Object.hasOwn(own, name)) lists.set({ [name]: { ...list, name } });
  else if (own[name]?.list !== list.list) addList(list, number + 1);
}

/**
 * Adds what a file holds to what is here.
 * @param {Belongings} file
 */
export function addClasswork(file) {
  for (const list of file.lists) addList(list);
  for (const homework of file.homework) {
    if (!assignments.get(String(homework.id))?.data) assignments.set({ [homework.id]: homework });
  }
  file.handIns.forEach(addHandIn);
  for (const practice of file.practices) {
    const own = practices.get(String(practice.id)) ?? practice;
    const isSame = own.pupil === practice.pupil || own.name === practice.name || own.found.length === 0;
    if (isSame) practices.set({ [own.id]: { ...own, found: union(own.found, practice.found) } });
  }
}
