//! Makes the README's picture by playing the real game on a pseudo-terminal:
//! `cargo run --example screenshot > docs/bridge.svg`.

#[cfg(unix)]
#[path = "../tests/common/pty.rs"]
mod pty;

#[cfg(not(unix))]
fn main() {
    eprintln!("The screenshot needs a Unix pseudo-terminal.");
}

/// With arguments this is the game; without, it starts itself as the game and draws what it sees.
#[cfg(unix)]
fn main() -> std::process::ExitCode {
    const FLAGS: &str =
        "--seed 57 --difficulty normal --captain Arden --ship Patience --no-audio --no-animation";
    const KEYS: &str =
        "l\rj 4 0 4 4\rj 3 1 2 3\rx\r\rj 3 2 5 1\rf 4 3 200\rj 4 2 4 0\rx\r\rs 500\rj 5 3 2 2\rf\r";
    if std::env::args().len() > 1 {
        return galactic_conquest::run();
    }
    let home = tempfile::tempdir().expect("a temporary folder");
    let mut command = pty::in_terminal(std::env::current_exe().expect("this program"), home.path());
    command.args(FLAGS.split(' '));
    let mut game = pty::Pty::spawn(command, 190, 58);
    game.shows("Execute").send(KEYS).shows("Fire: sector");
    while game.read(std::time::Duration::from_millis(300)) > 0 {}
    print!("{}", svg::of(game.terminal.screen()));
    std::process::ExitCode::SUCCESS
}

#[cfg(unix)]
mod svg {
    use vt100::{Cell, Color, Screen};

    const WIDTH: usize = 8;
    const HEIGHT: usize = 16;

    fn hex(colour: Color) -> String {
        match colour {
            Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
            _ => "#000".into(),
        }
    }

    /// Fonts leave seams in lines and bars, so those are drawn as shapes.
    fn shape(symbol: &str) -> Option<&'static str> {
        Some(match symbol {
            "─" => "m0 8h8v1h-8z",
            "│" => "m4 0h1v16h-1z",
            "╭" => "m4 8h4v1h-3v7h-1z",
            "╮" => "m0 8h5v8h-1v-7h-4z",
            "╰" => "m4 0h1v8h3v1h-4z",
            "╯" => "m4 0h1v9h-5v-1h4z",
            "■" => "m0 5h7v7h-7z",
            _ => return None,
        })
    }

    pub fn of(screen: &Screen) -> String {
        let (rows, columns) = screen.size();
        // One path or text for each colour keeps the file small.
        let mut layers = <[std::collections::BTreeMap<String, String>; 3]>::default();
        for row in 0..rows {
            let cells: Vec<&Cell> =
                (0..columns).filter_map(|column| screen.cell(row, column)).collect();
            let y = usize::from(row) * HEIGHT;
            for half in 0..2 {
                let paint = |cell: &Cell| {
                    if half == 0 && cell.contents() == "▀" {
                        cell.fgcolor()
                    } else {
                        cell.bgcolor()
                    }
                };
                let mut x = 0;
                for run in cells.chunk_by(|a, b| paint(a) == paint(b)) {
                    let width = run.len() * WIDTH;
                    *layers[0].entry(hex(paint(run[0]))).or_default() +=
                        &format!("M{x} {}h{width}v8h-{width}z", y + 8 * half);
                    x += width;
                }
            }
            for (x, cell) in (0..).step_by(WIDTH).zip(cells) {
                let colour = hex(cell.fgcolor());
                let symbol = cell.contents().trim();
                match (shape(symbol), symbol) {
                    (Some(shape), _) => {
                        *layers[1].entry(colour).or_default() += &format!("M{x} {y}{shape}")
                    }
                    (None, "" | "▀") => {}
                    (None, _) => {
                        let symbol = symbol.replace('&', "&amp;").replace('<', "&lt;");
                        let style = format!(
                            "{colour}\"{}",
                            if cell.bold() { " font-weight=\"bold\"" } else { "" }
                        );
                        *layers[2].entry(style).or_default() +=
                            &format!("<text x=\"{x}\" y=\"{}\">{symbol}</text>", y + 12);
                    }
                }
            }
        }
        let [backs, shapes, letters] = layers;
        let path = |(colour, path): (String, String), edges: &str| {
            format!("<path fill=\"{colour}\" shape-rendering=\"{edges}\" d=\"{path}\"/>\n")
        };
        let backs = backs.into_iter().map(|layer| path(layer, "crispEdges"));
        let paths = backs.chain(shapes.into_iter().map(|layer| path(layer, "auto")));
        let texts =
            letters.into_iter().map(|(style, texts)| format!("<g fill=\"{style}>{texts}</g>\n"));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {} {}\" \
             font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"13\">\n{}</svg>\n",
            usize::from(columns) * WIDTH,
            usize::from(rows) * HEIGHT,
            paths.chain(texts).collect::<String>()
        )
    }
}
