//! Running the real binary in a folder of its own.

// Each test file uses a part of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_galactic-conquest");

pub struct Sandbox(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    /// The arguments are split at spaces.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = Command::new(BINARY)
            .args(arguments.split(' ').filter(|word| !word.is_empty()))
            .current_dir(self.0.path())
            .env("GALACTIC_CONQUEST_HOME", self.path("home"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_owned();
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn json(&self, arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        let ran = self.run(&format!("{arguments} --json"), input);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
        .unwrap()
}

/// The orders of a record, as they would be typed.
pub fn orders_in(record: &str) -> Vec<String> {
    let lines = record.lines().skip_while(|line| !line.starts_with("orders #")).skip(1);
    lines
        .map(|line| line.split_once(' ').unwrap().1.rsplit_once(" #").unwrap().0.to_owned())
        .collect()
}

/// The orders with which the first officer plays a classic game.
pub fn officers_orders(seed: u64, difficulty: galactic_conquest::Difficulty) -> Vec<String> {
    let mut game = galactic_conquest::Game::new(
        &galactic_conquest::Mission::classic(difficulty).unwrap(),
        seed,
    );
    while let Some(hint) = game.hint() {
        game.give(&hint.order).unwrap();
    }
    orders_in(&game.record())
}
