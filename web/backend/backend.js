// Where the game runs, and what can be played there.

import { IS_SITE } from "../base/address.js";
import { settings } from "../store/tables.js";
import { browserLanguages } from "../text/languages.js";
import { serverBackend } from "./server.js";
import { workerBackend } from "./worker.js";

/** @type {Backend} The server, or for the site, a worker. */
export let backend;
/** @type {Options} What it offers. No screen is shown until this is known. */
export let options;

/** Starts the backend, and asks what it offers. If that fails, it can be tried again. */
export async function startBackend() {
  backend ??= IS_SITE ? workerBackend() : serverBackend;
  options = await backend.options();
}

/**
 * The remembered settings. Their language is the player's choice, or the one that the server was started with, or the
 * browser's.
 * @returns {Settings & {language: string}}
 */
export function usualSettings() {
  const chosen = settings.all();
  const wanted = [chosen.language, ...(options.language_is_set ? [] : browserLanguages())];
  return { ...chosen, language: wanted.find((code) => code && languageOf(code)) ?? options.language };
}

/**
 * What is offered of a language, if it can be played.
 * @param {string | null | undefined} code none for the usual one
 * @returns {LanguageOffer | undefined}
 */
export function languageOf(code) {
  return options.languages.find((language) => language.code === (code ?? options.language));
}

/**
 * The rule set of some settings.
 * @param {Settings} settings
 * @returns {RulesOffer}
 */
export function rulesOf({ rules }) {
  return options.rules.find(({ name }) => name === (rules ?? "classic")) ?? options.rules[0];
}

/**
 * The kind of clock of some settings.
 * @param {Settings} settings
 * @returns {ClockOffer}
 */
export function clockOf({ clock }) {
  return options.clocks.find(({ name }) => name === clock) ?? options.clocks[0];
}

/**
 * How long a round of some settings lasts, in seconds, where 0 is untimed.
 * @param {Settings} settings
 * @returns {number}
 */
export function secondsOf(settings) {
  return settings.seconds ?? clockOf(settings).seconds ?? rulesOf(settings).seconds;
}
