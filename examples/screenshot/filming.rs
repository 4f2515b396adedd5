//! The three scenes, and the camera that takes them.

use std::time::{Duration, Instant};

use crate::pty::{Pty, in_terminal};
use crate::svg::{Frame, Scene};

const COLUMNS: u16 = 132;
const ROWS: u16 = 40;
const FLAGS: &str = "--difficulty normal --captain Arden --ship Patience --no-audio";
/// Animations are sampled no more often than this, which keeps the file small.
const FRAME: Duration = Duration::from_millis(110);
/// After so long without output the game has finished drawing a frame, or a whole animation.
const BETWEEN_FRAMES: Duration = Duration::from_millis(6);
const AT_REST: Duration = Duration::from_millis(700);

pub fn scenes() -> [Scene; 3] {
    [bridge(), battle(), derelict()]
}

fn bridge() -> Scene {
    let mut camera = Camera::on("--seed 57");
    camera.skip("l\rj 4 0 4 4\rj 3 1 2 3\rx\r\rj 3 2 5 1\rf 4 3 200\rj 4 2 4 0\rx\r\rs 500\r");
    camera.skip("j 5 3 2 2\r");
    camera.film("f\r", 1800);
    camera.film("\r", 900);
    camera.film("\r", 300);
    camera.film("\r", 1200);
    camera.scene
}

/// The first officer chooses the orders, so that the scene survives a change of balance.
fn battle() -> Scene {
    let mut camera = Camera::on("--scenario skirmish --seed 4");
    camera.film("", 1200);
    for _ in 0..4 {
        camera.film("hint\r", 1300);
        camera.film("\r", 300);
    }
    camera.scene
}

fn derelict() -> Scene {
    let mut camera = Camera::on("--site late_courier --no-animation");
    camera.skip("wwwwww");
    for _ in 0..5 {
        camera.film("w", 350);
    }
    camera.film("w", 1100);
    camera.film("f", 1600);
    camera.scene
}

/// A game in play, and the frames taken of it so far.
struct Camera {
    game: Pty,
    scene: Scene,
    _home: tempfile::TempDir,
}

impl Camera {
    fn on(flags: &str) -> Self {
        let home = tempfile::tempdir().expect("a temporary folder");
        let mut command = in_terminal(std::env::current_exe().expect("this program"), home.path());
        command.args(flags.split(' ').chain(FLAGS.split(' ')));
        let mut game = Pty::spawn(command, COLUMNS, ROWS);
        game.shows("Arden");
        let mut camera = Self { game, scene: Scene::new(), _home: home };
        camera.skip("");
        camera
    }

    fn skip(&mut self, keys: &str) {
        self.game.send(keys);
        while self.game.read(AT_REST) > 0 {}
    }

    /// Takes what the keys set in motion, and stays on the result for `milliseconds`.
    fn film(&mut self, keys: &str, milliseconds: u64) {
        self.game.send(keys);
        let mut taken = Instant::now();
        while self.game.read(AT_REST) > 0 {
            while self.game.read(BETWEEN_FRAMES) > 0 {}
            if taken.elapsed() >= FRAME {
                taken = Instant::now();
                self.take(FRAME);
            }
        }
        self.take(Duration::from_millis(milliseconds));
    }

    fn take(&mut self, lasts: Duration) {
        self.scene.push(Frame { screen: self.game.terminal.screen().clone(), lasts });
    }
}
