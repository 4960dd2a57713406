// Everything that the page says, keyed by its English. The translations are model-written: no native speaker has
// checked them. `docs/languages.md` says how to add a language.
//
// A translation keeps the placeholders of its key. Where it depends on `{count}`, it has a form for each category of
// `Intl.PluralRules` that differs from `other`, or for an exact number. French has a no-break space before : ; ! and ?.

import * as classroom from "./catalogue-class.js";
import * as game from "./catalogue-game.js";
import * as learn from "./catalogue-learn.js";
import * as messages from "./catalogue-messages.js";
import * as tools from "./catalogue-tools.js";

/**
 * The page's own words.
 * @type {Record<string, Translations>}
 */
export const OWN = { ...game.OWN, ...tools.OWN, ...classroom.OWN, ...learn.OWN };

/**
 * English that arrives whole, from the game or from storage, and is matched against these keys: the first that fits
 * holds. A `{reason}` is matched again.
 * @type {Record<string, Translations>}
 */
export const ARRIVING = { ...messages.ARRIVING, ...tools.ARRIVING, ...classroom.ARRIVING, ...learn.ARRIVING };
