//! A board in black and white, for paper.

use std::str::FromStr;

use super::canvas::{Canvas, Type};
use crate::board::{Board, Cell};
use crate::error::{Error, Result, choose};

/// The letters on the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Case {
    /// Capitals, as on real dice.
    #[default]
    Upper,
    /// Small letters, which early readers learn first.
    Lower,
}

impl FromStr for Case {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("letter case", name, [("lower", Self::Lower), ("upper", Self::Upper)])
    }
}

/// What is pointed out on a board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks<'a> {
    pub(super) shaded: &'a [Cell],
    /// A word's path, beside which the other letters fade.
    pub(super) path: &'a [Cell],
    /// A path that only arrows show, so that the board can still be played.
    pub(super) example: &'a [Cell],
    pub(super) case: Case,
}

/// Draws a board with its corner at a point, and gives its width and height. It fits within `room`.
pub(super) fn draw(
    canvas: &mut Canvas,
    board: &Board,
    [left, top]: [f32; 2],
    room: [f32; 2],
    marks: Marks<'_>,
) -> [f32; 2] {
    let pitch = pitch(board, room);
    let (side, line) = (pitch * 0.92, (pitch * 0.025).max(0.4));
    let middle = |cell: Cell| [left + (cell.column() as f32 + 0.5) * pitch, top + (cell.row() as f32 + 0.5) * pitch];
    let ink = if marks.path.is_empty() { "#000" } else { "#888" };
    for cell in board.cells() {
        let [x, y] = middle(cell);
        let fill = match board.tile(cell).is_blocked() {
            true => "#999",
            false if marks.shaded.contains(&cell) => "#d4d4d4",
            false => "#fff",
        };
        let paint = format!("fill='{fill}' stroke='{ink}' stroke-width='{line}'");
        canvas.rectangle([x - side / 2.0, y - side / 2.0, side, side], pitch * 0.14, &paint);
    }
    for step in marks.path.windows(2) {
        canvas.line(middle(step[0]), middle(step[1]), &format!("stroke='#000' stroke-width='{}'", pitch * 0.12));
    }
    for cell in board.cells() {
        let (face, place) = (board.face(cell), marks.path.iter().position(|&other| other == cell));
        let (fill, colour) = if place == Some(0) { ("#000", "#fff") } else { ("#fff", place.map_or(ink, |_| "#000")) };
        if place.is_some() {
            let ([x, y], across) = (middle(cell), pitch * 0.74);
            let paint = format!("fill='{fill}' stroke='#000' stroke-width='{}'", pitch * 0.05);
            canvas.rectangle([x - across / 2.0, y - across / 2.0, across, across], across / 2.0, &paint);
        }
        // Small letters are lower, so they are drawn larger and higher up.
        let (face, size, rise) = match marks.case {
            Case::Upper => (face, 0.5, 0.0),
            Case::Lower => (board.language().lower(&face), 0.58, 0.04),
        };
        let ([x, y], style) = (middle(cell), Type::new(pitch * size).bold().coloured(colour));
        canvas.centred([x, y - pitch * rise], style.fitted(&face, pitch * 0.72), &face);
    }
    for step in marks.example.windows(2) {
        arrow(canvas, middle(step[0]), middle(step[1]), pitch);
    }
    extent(board, room)
}

/// Draws an arrow across the gap between two tiles, given their middles.
fn arrow(canvas: &mut Canvas, [from_x, from_y]: [f32; 2], [to_x, to_y]: [f32; 2], pitch: f32) {
    let (angle, half) = ((to_y - from_y).atan2(to_x - from_x), pitch * 0.19);
    let towards = |[x, y]: [f32; 2], angle: f32, length: f32| [x + angle.cos() * length, y + angle.sin() * length];
    let middle = [from_x.midpoint(to_x), from_y.midpoint(to_y)];
    let (tip, paint) = (
        towards(middle, angle, half),
        format!("stroke='#000' stroke-linecap='round' stroke-width='{}'", pitch * 0.045),
    );
    for end in [
        towards(middle, angle, -half),
        towards(tip, angle + 0.55, -half * 0.75),
        towards(tip, angle - 0.55, -half * 0.75),
    ] {
        canvas.line(end, tip, &paint);
    }
}

/// The width and height of a board that is as large as fits.
pub(super) fn extent(board: &Board, room: [f32; 2]) -> [f32; 2] {
    [board.size().columns(), board.size().rows()].map(|count| count as f32 * pitch(board, room))
}

/// From one tile to the next. A board of few tiles gets none larger than a 3x3 board would.
fn pitch(board: &Board, [width, height]: [f32; 2]) -> f32 {
    (width / board.size().columns().max(3) as f32).min(height / board.size().rows().max(3) as f32)
}

/// A picture of one board, below any title.
pub fn board_svg(board: &Board, title: Option<&str>, case: Case) -> String {
    const ROOM: [f32; 2] = [400.0; 2];
    const MARGIN: f32 = 12.0;
    let ([width, height], band) = (extent(board, ROOM), if title.is_some() { 44.0 } else { 0.0 });
    let page = [width + 2.0 * MARGIN, height + band + 2.0 * MARGIN];
    let mut canvas = Canvas::new(page[0], page[1]);
    canvas.rectangle([0.0, 0.0, page[0], page[1]], 0.0, "fill='#fff'");
    if let Some(title) = title {
        canvas.centred([page[0] / 2.0, MARGIN + 18.0], Type::new(26.0).bold().fitted(title, width), title);
    }
    draw(&mut canvas, board, [MARGIN, MARGIN + band], ROOM, Marks { case, ..Marks::default() });
    canvas.finish()
}
