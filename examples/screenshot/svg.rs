//! Screens as one SVG that loops. A viewer that does not animate shows the first frame.
//!
//! Each frame draws only the cells that changed, over the earlier frames of its scene.

use std::collections::BTreeMap;
use std::time::Duration;

use vt100::{Cell, Color, Screen};

const WIDTH: usize = 8;
const HEIGHT: usize = 16;
/// Colours are rounded to multiples of this, so that more pixels share a path.
const COLOUR_STEP: u8 = 6;

/// A screen, and how long it is shown.
pub struct Frame {
    pub screen: Screen,
    pub lasts: Duration,
}

pub type Scene = Vec<Frame>;

pub fn of(scenes: &[Scene]) -> String {
    let length = |scene: &Scene| scene.iter().map(|frame| frame.lasts.as_secs_f32()).sum::<f32>();
    let whole: f32 = scenes.iter().map(length).sum();
    let mut groups = String::new();
    let mut now = 0.0;
    for scene in scenes {
        let end = ((now + length(scene)) / whole).min(1.0);
        let mut earlier = None;
        for frame in scene {
            groups += &format!(
                "<g visibility=\"{}\"><animate attributeName=\"visibility\" calcMode=\"discrete\" \
                 values=\"hidden;visible;hidden\" keyTimes=\"0;{:.4};{end:.4}\" dur=\"{whole:.2}s\" \
                 repeatCount=\"indefinite\"/>\n{}</g>\n",
                if groups.is_empty() { "visible" } else { "hidden" },
                now / whole,
                changes(&frame.screen, earlier)
            );
            now += frame.lasts.as_secs_f32();
            earlier = Some(&frame.screen);
        }
    }
    let (rows, columns) = scenes[0][0].screen.size();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {} {}\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"13.3\">\n{groups}</svg>\n",
        usize::from(columns) * WIDTH,
        usize::from(rows) * HEIGHT,
    )
}

fn hex(colour: Color) -> String {
    let Color::Rgb(red, green, blue) = colour else { return "#000".into() };
    let [red, green, blue] =
        [red, green, blue].map(|it| it.saturating_add(COLOUR_STEP / 2) / COLOUR_STEP * COLOUR_STEP);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Fonts leave seams in lines and bars, so those are drawn as shapes.
fn shape(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "─" => "h8v1h-8z",
        "│" => "m4-8h1v16h-1z",
        "╭" => "m4 0h4v1h-3v7h-1z",
        "╮" => "h5v8h-1v-7h-4z",
        "╰" => "m4-8h1v8h3v1h-4z",
        "╯" => "m4-8h1v9h-5v-1h4z",
        "■" => "m0-3h7v7h-7z",
        _ => return None,
    })
}

/// A cell as it is drawn.
#[derive(PartialEq)]
struct Look<'a> {
    /// The colours of the upper and the lower pixel.
    halves: [String; 2],
    /// A symbol over them, its colour, and whether it is bold.
    ink: Option<(&'a str, String, bool)>,
}

impl<'a> Look<'a> {
    fn of(cell: &'a Cell) -> Self {
        let front = hex(cell.fgcolor());
        let back = hex(cell.bgcolor());
        match cell.contents().trim() {
            "▀" => Self { halves: [front, back], ink: None },
            "" => Self { halves: [back.clone(), back], ink: None },
            symbol => {
                Self { halves: [back.clone(), back], ink: Some((symbol, front, cell.bold())) }
            }
        }
    }
}

/// The pixels of one colour, as strokes that are one pixel thick.
#[derive(Default)]
struct Strokes {
    path: String,
    pen: (isize, isize),
}

impl Strokes {
    fn add(&mut self, x: isize, y: isize, length: isize) {
        let step = format!("m{} {}h{length}", x - self.pen.0, y - self.pen.1);
        self.path += &step.replace(" -", "-");
        self.pen = (x + length, y);
    }
}

/// Letters in neighbouring cells. Each word is placed anew, since fonts differ in width.
struct Word {
    x: usize,
    y: usize,
    text: String,
}

impl Word {
    fn goes_on_at(&self, x: usize, y: usize) -> bool {
        self.text.is_ascii() && (x, y) == (self.x + WIDTH * self.text.len(), self.y)
    }

    fn element(&self) -> String {
        let text = self.text.replace('&', "&amp;").replace('<', "&lt;");
        format!("<text x=\"{}\" y=\"{}\">{text}</text>", self.x, self.y + 12)
    }
}

fn changes(screen: &Screen, earlier: Option<&Screen>) -> String {
    let (rows, columns) = screen.size();
    // One path or group for each colour keeps the file small.
    let mut pixels = BTreeMap::<String, Strokes>::new();
    let mut shapes = BTreeMap::<String, String>::new();
    let mut letters = BTreeMap::<(String, bool), Vec<Word>>::new();
    for row in 0..rows {
        let changed = |column: u16| {
            let look = Look::of(screen.cell(row, column)?);
            let was = earlier.and_then(|it| it.cell(row, column)).map(Look::of);
            (was.as_ref() != Some(&look)).then_some(look)
        };
        let looks: Vec<Option<Look>> = (0..columns).map(changed).collect();
        for half in 0..2 {
            let colours: Vec<_> = looks.iter().map(|it| Some(&it.as_ref()?.halves[half])).collect();
            let mut x = 0;
            for run in colours.chunk_by(PartialEq::eq) {
                if let Some(colour) = run[0] {
                    let y = 2 * row as isize + half as isize;
                    pixels.entry(colour.clone()).or_default().add(x, y, run.len() as isize);
                }
                x += run.len() as isize;
            }
        }
        let y = usize::from(row) * HEIGHT;
        for (x, look) in (0..).step_by(WIDTH).zip(looks) {
            let Some((symbol, colour, is_bold)) = look.and_then(|it| it.ink) else { continue };
            if let Some(shape) = shape(symbol) {
                *shapes.entry(colour).or_default() += &format!("M{x} {}{shape}", y + HEIGHT / 2);
            } else {
                let words = letters.entry((colour, is_bold)).or_default();
                match words.last_mut().filter(|it| symbol.is_ascii() && it.goes_on_at(x, y)) {
                    Some(word) => word.text += symbol,
                    None => words.push(Word { x, y, text: symbol.into() }),
                }
            }
        }
    }
    let pixels = pixels
        .into_iter()
        .map(|(colour, it)| format!("<path stroke=\"{colour}\" d=\"{}\"/>", it.path));
    let shapes =
        shapes.into_iter().map(|(colour, path)| format!("<path fill=\"{colour}\" d=\"{path}\"/>"));
    let letters = letters.into_iter().map(|((colour, is_bold), words)| {
        let weight = if is_bold { " font-weight=\"bold\"" } else { "" };
        let words: String = words.iter().map(Word::element).collect();
        format!("<g fill=\"{colour}\"{weight}>{words}</g>")
    });
    format!(
        "<g transform=\"scale({WIDTH}) translate(0 .5)\" shape-rendering=\"crispEdges\">{}</g>\n{}",
        pixels.collect::<String>(),
        shapes.chain(letters).collect::<String>()
    )
}
