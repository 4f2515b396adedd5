//! Synthesises the game's effects into `sounds/`: `cargo run --example make_sounds`.
//!
//! Nothing here is random, so a run rewrites the same bytes until a recipe changes.

mod effects;
mod synth;

use std::path::Path;
use std::{fs, io};

use synth::SAMPLE_RATE;

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("sounds");
    fs::create_dir_all(&folder)?;
    for (name, track) in effects::all() {
        let file = wav(&track.master());
        fs::write(folder.join(format!("{name}.wav")), &file)?;
        println!("sounds/{name}.wav: {} bytes", file.len());
    }
    Ok(())
}

/// A mono 16-bit PCM file.
fn wav(samples: &[i16]) -> Vec<u8> {
    const FORMAT_LENGTH: u32 = 16;
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;
    const SAMPLE_BYTES: u16 = 2;
    let data: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let body = [
        &b"WAVEfmt "[..],
        &FORMAT_LENGTH.to_le_bytes(),
        &PCM.to_le_bytes(),
        &CHANNELS.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * u32::from(SAMPLE_BYTES)).to_le_bytes(),
        &SAMPLE_BYTES.to_le_bytes(),
        &(SAMPLE_BYTES * 8).to_le_bytes(),
        b"data",
        &(data.len() as u32).to_le_bytes(),
        &data,
    ]
    .concat();
    [&b"RIFF"[..], &(body.len() as u32).to_le_bytes(), &body].concat()
}
