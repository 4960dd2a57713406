//! A board in black and white, for paper.

use super::canvas::{Canvas, Type};
use crate::board::{Board, Cell};

/// What is pointed out on a board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks<'a> {
    pub(super) shaded: &'a [Cell],
    /// A word's path, beside which the other letters fade.
    pub(super) path: &'a [Cell],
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
        canvas.centred(middle(cell), Type::new(pitch * 0.5).bold().coloured(colour).fitted(&face, pitch * 0.72), &face);
    }
    extent(board, room)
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
pub fn board_svg(board: &Board, title: Option<&str>) -> String {
    const ROOM: [f32; 2] = [400.0; 2];
    const MARGIN: f32 = 12.0;
    let ([width, height], band) = (extent(board, ROOM), if title.is_some() { 44.0 } else { 0.0 });
    let page = [width + 2.0 * MARGIN, height + band + 2.0 * MARGIN];
    let mut canvas = Canvas::new(page[0], page[1]);
    canvas.rectangle([0.0, 0.0, page[0], page[1]], 0.0, "fill='#fff'");
    if let Some(title) = title {
        canvas.centred([page[0] / 2.0, MARGIN + 18.0], Type::new(26.0).bold().fitted(title, width), title);
    }
    draw(&mut canvas, board, [MARGIN, MARGIN + band], ROOM, Marks::default());
    canvas.finish()
}
