//! Synthesises the game's effects into `sounds/`: `cargo run --example make_sounds`.
//!
//! Nothing here is random, so a run rewrites the same bytes until a recipe changes.

mod effects;
mod events;
mod hostile;
mod notes;
mod our_weapons;
mod synth;

use std::path::Path;
use std::{fs, io};

use synth::{SAMPLE_RATE, Track};

fn main() -> io::Result<()> {
    write("sounds", effects::all())?;
    write(
        "sounds/battle",
        our_weapons::all().into_iter().chain(hostile::all()).chain(events::all()),
    )
}

fn write(folder: &str, tracks: impl IntoIterator<Item = (&'static str, Track)>) -> io::Result<()> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    fs::create_dir_all(&path)?;
    for (name, track) in tracks {
        let file = wav(&track.master());
        fs::write(path.join(format!("{name}.wav")), &file)?;
        println!("{folder}/{name}.wav: {} bytes", file.len());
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
