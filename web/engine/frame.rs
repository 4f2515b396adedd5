//! The screens' cells, as the page draws them.

use galactic_conquest::embed::{App, Light};

use crate::door::tell_with;
use crate::messages::{News, Shown};

/// Symbols from here on are places in the frame's list of clusters.
const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;

/// A cell is twelve bytes: its symbol; its ink's red, green and blue, and whether it is bold; its
/// paper's red, green and blue, and how many columns the symbol covers.
pub fn tell_frame(app: &mut App) {
    let surface = app.draw();
    let (area, buffer) = (surface.area(), &surface.buffer);
    let mut clusters = Vec::new();
    let mut bytes = Vec::with_capacity(area.area() as usize * 12);
    for cell in buffer.rows().flatten() {
        let cell = surface.theme.reduced(*cell, buffer);
        let symbol = cell.symbol.letter().map(u32::from).unwrap_or_else(|| {
            clusters.push(buffer.text_of(cell.symbol).into_owned());
            FIRST_CLUSTER + clusters.len() as u32 - 1
        });
        let (ink, paper, width) = (cell.front, cell.back, buffer.width_of(cell.symbol) as u8);
        bytes.extend(symbol.to_le_bytes());
        bytes.extend([ink.0, ink.1, ink.2, cell.is_bold.into(), paper.0, paper.1, paper.2, width]);
    }
    let cursor = surface.cursor.map(Into::into);
    let buttons = app.buttons().into_iter().map(|button| Shown {
        label: button.label,
        light: match button.light {
            Light::Plain => "plain",
            Light::Bright => "bright",
            Light::Dim => "dim",
        },
    });
    let now = app.context.home.host.now();
    let frame = News::Frame {
        columns: area.width,
        rows: area.height,
        cursor,
        clusters,
        buttons: buttons.collect(),
        wake_in_ms: app.wake_at().map(|due| due.since(now).as_secs_f64() * 1000.0),
    };
    tell_with(frame, &bytes);
}
