// The screen that looks words up by the player's settings. It waits while a round is in play.

import { options, usualSettings } from "../../backend/backend.js";
import { t } from "../../text/translate.js";
import { header } from "../../ui/controls.js";
import { languageField } from "../../ui/fields.js";
import { h } from "../../ui/render.js";
import { WordSearch, searchForm, termsOf } from "../shared/meanings.js";
import { closedInPlay } from "../shared/ways-back.js";

/** @type {PageScreen<{language: string, search: WordSearch}>} */
export const words = {
  start: () => ({ language: usualSettings().language, search: new WordSearch() }),

  view(state) {
    const { language, search } = state;
    /** @type {(language: string) => void} */
    const change = (language) => {
      state.language = language;
      search.word = "";
    };
    const field = languageField("language", t("settings.language"), language, options.languages, change);
    const card =
      closedInPlay() ?? h("section.card", {}, field, searchForm(search, termsOf({ ...usualSettings(), language })));
    return h("div.screen.narrow", {}, header(t("words.title")), card);
  },
};
