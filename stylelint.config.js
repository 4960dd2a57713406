// Holds the style sheets to the browsers in package.json.

/** What a browser can lack with no harm. */
const OPTIONAL = [
  // Safari lacks it only on a Mac, which has no touch screen.
  "css-touch-action",
  // The handle that makes a box for text larger
  "css-resize",
  // The next font of the list is used.
  "extended-system-fonts",
  // The paper is then chosen in the print dialog, and a sheet shrinks to fit it.
  "css-paged-media",
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: { "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: OPTIONAL }] },
};
