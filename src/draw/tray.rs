//! The picture in the window: a tray of dice, with a path and the score.

use super::canvas::{Anchor, Canvas, Type};
use crate::board::{Board, Cell, SmallPrint};

/// From the middle of one die to the middle of the next.
const PITCH: f32 = 100.0;
const DIE: f32 = 84.0;
/// The tray's edge, round the dice.
const RIM: f32 = 16.0;
const MARGIN: f32 = 24.0;
/// The bands of text above and below the tray, on a 4x4 board.
const BAND: f32 = 66.0;

const PATH_COLOUR: &str = "#c2410c";
const GRADIENTS: &str = "<defs>\
    <linearGradient id='tray' x2='0' y2='1'><stop stop-color='#3b7dd8'/><stop offset='1' stop-color='#2559a8'/></linearGradient>\
    <linearGradient id='die' x2='0' y2='1'><stop stop-color='#fffdf6'/><stop offset='1' stop-color='#ece3cd'/></linearGradient>\
    <linearGradient id='lit' x2='0' y2='1'><stop stop-color='#ffe9a3'/><stop offset='1' stop-color='#fbc54e'/></linearGradient>\
    </defs>";

/// All that the window shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) board: Board,
    /// The small print on each die, row by row. It may be empty.
    pub(crate) marks: Vec<SmallPrint>,
    /// The dice to light up, in order.
    pub(crate) path: Vec<Cell>,
    /// Above the tray on the left: the score.
    pub(crate) heading: String,
    /// Above the tray on the right: the clock.
    pub(crate) aside: String,
    /// Below the tray: the last word.
    pub(crate) caption: String,
    /// Whether the dice show blank faces.
    pub(crate) is_covered: bool,
}

impl Scene {
    /// The colour behind the tray.
    pub const BACKGROUND: [u8; 3] = [0x14, 0x1d, 0x2e];

    /// A board and nothing else.
    pub fn new(board: Board) -> Self {
        let blank = String::new;
        Self {
            board,
            marks: Vec::new(),
            path: Vec::new(),
            heading: blank(),
            aside: blank(),
            caption: blank(),
            is_covered: false,
        }
    }

    /// The picture.
    pub fn svg(&self) -> String {
        let size = self.board.size();
        let [tray_width, tray_height] = [size.columns(), size.rows()].map(|count| count as f32 * PITCH + 2.0 * RIM);
        // The words grow with the board, so that they stay as large on the screen.
        let zoom = (size.rows().max(size.columns()) as f32 / 4.0).max(1.0);
        let band = BAND * zoom;
        let width = tray_width.max(4.0 * PITCH * zoom) + 2.0 * MARGIN;
        let left = (width - tray_width) / 2.0;

        let mut canvas = Canvas::new(width, tray_height + 2.0 * band + 8.0);
        canvas.markup(format_args!("{GRADIENTS}"));
        let light = Type::new(25.0 * zoom).bold().coloured("#f3f6fb");
        let half = width / 2.0 - MARGIN;
        canvas.text([MARGIN + 4.0, band * 0.66], light.fitted(&self.heading, half * 1.4), &self.heading);
        canvas.text([width - MARGIN - 4.0, band * 0.66], light.anchored(Anchor::End), &self.aside);
        let caption =
            if self.path.is_empty() { Type::new(19.0 * zoom).coloured("#a9b7cf") } else { light.coloured("#ffd36b") };
        canvas.centred(
            [width / 2.0, tray_height + band * 1.5 + 6.0],
            caption.fitted(&self.caption, half * 2.0),
            &self.caption,
        );

        canvas.rectangle([left, band + 8.0, tray_width, tray_height], 30.0, "fill='#173b73'");
        canvas.rectangle([left, band, tray_width, tray_height], 30.0, "fill='url(#tray)'");
        canvas.markup(format_args!("<g transform='translate({} {})'>", left + RIM, band + RIM));
        for cell in self.board.cells() {
            self.draw_die(&mut canvas, cell);
        }
        if !self.is_covered {
            for step in self.path.windows(2) {
                draw_arrow(&mut canvas, step[0], step[1]);
            }
            for (&cell, number) in self.path.iter().zip(1..) {
                draw_number(&mut canvas, cell, number);
            }
        }
        canvas.markup(format_args!("</g>"));
        canvas.finish()
    }

    /// One well of the tray, and the die in it.
    fn draw_die(&self, canvas: &mut Canvas, cell: Cell) {
        let [x, y] = middle(cell);
        let square = |side: f32, drop: f32| [x - side / 2.0, y - side / 2.0 + drop, side, side];
        canvas.rectangle(square(DIE + 10.0, 2.0), 19.0, "fill='#163a72'");
        if self.board.tile(cell).is_blocked() {
            return;
        }
        let is_lit = !self.is_covered && self.path.contains(&cell);
        let (side, top) =
            if is_lit { ("fill='#c98f1b'", "fill='url(#lit)'") } else { ("fill='#b9ac8d'", "fill='url(#die)'") };
        canvas.rectangle(square(DIE, 4.5), 16.0, side);
        canvas.rectangle(square(DIE, -0.5), 16.0, top);
        canvas.rectangle(square(DIE - 9.0, -0.5), 30.0, "fill='#fff' fill-opacity='.35'");
        if !self.is_covered {
            let face = self.board.face(cell);
            canvas.centred([x, y], Type::new(46.0).bold().coloured("#1b2740").fitted(&face, DIE * 0.7), &face);
            let mark = self.marks.get(self.board.size().index(cell)).copied().unwrap_or_default();
            let small = |colour| Type::new(17.0).bold().coloured(colour);
            if let Some(points) = mark.points {
                canvas.centred([x + 28.0, y + 27.0], small("#1b2740"), &points.to_string());
            }
            if let Some(starts) = mark.starts {
                canvas.centred([x - 27.0, y + 27.0], small(PATH_COLOUR), &starts.to_string());
            }
            if mark.is_spent && !is_lit {
                canvas.rectangle(square(DIE + 10.0, 2.0), 19.0, "fill='#163a72' fill-opacity='.62'");
            }
        }
    }
}

/// The middle of a cell, from the corner of the dice.
fn middle(cell: Cell) -> [f32; 2] {
    [cell.column(), cell.row()].map(|index| (index as f32 + 0.5) * PITCH)
}

/// An arrow across the gap between two dice, clear of their letters.
fn draw_arrow(canvas: &mut Canvas, from: Cell, to: Cell) {
    let ([from_x, from_y], [to_x, to_y]) = (middle(from), middle(to));
    let (x, y) = (from_x.midpoint(to_x), from_y.midpoint(to_y));
    let angle = (to_y - from_y).atan2(to_x - from_x).to_degrees();
    let reach = (to_x - from_x).hypot(to_y - from_y) * 0.2;
    let neck = reach - 17.0;
    canvas.markup(format_args!(
        "<path transform='translate({x} {y}) rotate({angle})' d='M-{reach} -4H{neck}V-11L{reach} 0L{neck} 11V4H-{reach}Z' \
         fill='{PATH_COLOUR}' stroke='#fff' stroke-width='2' stroke-linejoin='round'/>"
    ));
}

/// A die's place in the word, on its upper edge between the arrows' ways.
fn draw_number(canvas: &mut Canvas, cell: Cell, number: usize) {
    let [x, y] = middle(cell);
    let (x, y) = (x - 21.0, y - 37.0);
    let colour = if number == 1 { "#15803d" } else { PATH_COLOUR };
    canvas
        .markup(format_args!("<circle cx='{x}' cy='{y}' r='10.5' fill='{colour}' stroke='#fff' stroke-width='1.5'/>"));
    let number = number.to_string();
    canvas.centred([x, y], Type::new(13.0).bold().coloured("#fff").fitted(&number, 15.0), &number);
}
