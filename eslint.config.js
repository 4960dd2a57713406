import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import escompat from "eslint-plugin-escompat";
import globals from "globals";

/** The page's folders. Each may import only from itself and from those before it. */
const LAYERS = ["base", "store", "text", "ui", "board", "backend", "screens"];
/** The same for the folders of `screens`. */
const SCREENS = ["shared", "learn", "round", "class", "room", "duel", "tools", "course", "homework", "home"];

/**
 * Keeps the files of a folder from importing some others, and from importing what starts the page.
 * @param {string} folder
 * @param {string[]} barred
 * @returns {object}
 */
function importing(folder, barred) {
  const regex = `(^|/)((${barred.join("|")})/|(main|routes)\\.js$)`;
  const message = "Imports run one way. See docs/architecture.md.";
  return {
    files: [`web/${folder}/**/*.js`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
}

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']",
          message: "Declare each name by itself.",
        },
      ],
    },
  },
  {
    files: ["web/**/*.js"],
    ignores: ["web/site/*.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["web/site/*.js"], languageOptions: { globals: globals.worker } },
  {
    files: ["web/**/*.js"],
    // These hold the scripts to the browsers in package.json. The `lib` of tsconfig.json does the same for built-ins.
    plugins: { compat, escompat },
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      ...escompat.configs.recommended.rules,
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["web/**/*.js"],
    ignores: ["web/store/*.js"],
    rules: { "no-restricted-globals": ["error", "localStorage", "sessionStorage", "indexedDB"] },
  },
  ...LAYERS.map((layer, place) => importing(layer, [...LAYERS.slice(place + 1), "site"])),
  ...SCREENS.map((folder, place) => importing(`screens/${folder}`, [...SCREENS.slice(place + 1), "site"])),
  importing("site", LAYERS.slice(LAYERS.indexOf("text"))),
  {
    files: ["tests/**/*.js", "benches/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
