// The cells of a board.

/**
 * Whether two cells are the same.
 * @param {Cell} one
 * @param {Cell | undefined} other
 * @returns {boolean}
 */
export function same(one, other) {
  return one[0] === other?.[0] && one[1] === other[1];
}

/**
 * Whether two cells are side by side or corner to corner.
 * @param {Cell} one
 * @param {Cell} other
 * @returns {boolean}
 */
export function touches(one, other) {
  return Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])) === 1;
}

/**
 * The cell of each face, row by row.
 * @param {string[][]} faces
 * @returns {Cell[][]}
 */
export function cellsOf(faces) {
  return faces.map((faces, row) => faces.map((_, column) => [row, column]));
}
