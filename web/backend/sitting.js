// The ways to a seat: a new room, another's room, or a puzzle that is taken up.

import { go } from "../base/address.js";
import { Failure } from "../base/failure.js";
import { post, unanswered } from "../store/outbox.js";
import { keepRound } from "../store/rounds.js";
import { forgetSeat, keepSeat } from "../store/seats.js";
import { joining, keepsClean, seats } from "../store/tables.js";
import { backend } from "./backend.js";

const TOKEN_BYTES = 16;

/**
 * Remembers a seat, and goes there.
 * @param {Omit<KeptSeat, "at">} seat
 * @param {boolean} replaces whether Back passes over the screen that is left
 */
export function sit(seat, replaces = false) {
  keepSeat(seat);
  go(`/r/${seat.code}`, replaces);
}

/**
 * Opens a room, and sits in it.
 * @param {NewRoom} request
 * @param {Partial<KeptSeat>} more to remember of the seat
 */
export async function openRoom(request, more = {}) {
  sit({ ...(await backend.open(request)), ...more });
}

/**
 * Takes a seat in a room. The token is made here and kept, so that if the answer is lost, another try gets the same
 * seat.
 * @param {string} code
 * @param {string} name
 */
export async function joinRoom(code, name) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))];
  const token = joining.get(code) ?? bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  joining.set({ [code]: token });
  try {
    // Another tab may have taken the seat in the meantime.
    const seat = seats.get(code) ?? (await backend.rooms?.join(code, { name, clean: keepsClean(), token }));
    if (seat) sit(seat);
  } catch (failure) {
    const isUnsure = !(failure instanceof Failure && failure.refused) || failure.refused.cause === "unavailable";
    if (!isUnsure) joining.set({ [code]: undefined });
    throw failure;
  }
  joining.set({ [code]: undefined });
}

/**
 * Takes a puzzle up in a new room, since its own has gone or is on another device.
 * @param {OpenRound} round
 * @returns {Promise<string>} the code of that room
 */
export async function takeUp(round) {
  const { id, kind, day, isLate, challenge, words, live } = round;
  const resume = {
    id,
    words: words.map(({ word }) => word),
    hinted: words.filter(({ hinted }) => hinted).map(({ word }) => word),
  };
  const settings = { ...challenge, clean: challenge.clean !== false || keepsClean() };
  const ticket = await backend.open({ kind, day: day ?? undefined, late: isLate, settings, resume });
  keepSeat({ ...ticket, duel: seats.get(live.code)?.duel, daily: day === null ? undefined : { day, isPuzzle: true } });
  keepRound({ ...round, live: { ...live, code: ticket.code } });
  for (const { word } of unanswered(live.code)) post(ticket.code, 1, word);
  forgetSeat(live.code);
  return ticket.code;
}
