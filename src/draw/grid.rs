//! A board in black and white, for paper.

use super::canvas::{Canvas, Type};
use crate::board::Board;

/// Draws a board with its corner at a point, and gives its width and height. It fits within `room`.
pub(super) fn draw(canvas: &mut Canvas, board: &Board, [left, top]: [f32; 2], room: [f32; 2]) -> [f32; 2] {
    let pitch = pitch(board, room);
    let (gap, line) = (pitch * 0.04, (pitch * 0.025).max(0.4));
    for cell in board.cells() {
        let (x, y) = (left + cell.column() as f32 * pitch, top + cell.row() as f32 * pitch);
        let fill = if board.tile(cell).is_blocked() { "#999" } else { "#fff" };
        let paint = format!("fill='{fill}' stroke='#000' stroke-width='{line}'");
        canvas.rectangle([x + gap, y + gap, pitch - 2.0 * gap, pitch - 2.0 * gap], pitch * 0.14, &paint);
        let face = board.face(cell);
        canvas.centred(
            [x + pitch / 2.0, y + pitch / 2.0],
            Type::new(pitch * 0.5).bold().fitted(&face, pitch * 0.72),
            &face,
        );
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
    draw(&mut canvas, board, [MARGIN, MARGIN + band], ROOM);
    canvas.finish()
}
