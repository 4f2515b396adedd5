//! The whole way to ALSA, with no sound card. ALSA finds its configuration through `HOME`, so
//! each test runs itself again in a child process that has a private one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use super::mixer::Mixer;
use super::{DeviceSpeaker, Sound, Speaker, device};

const CHILD_HOME: &str = "GALACTIC_CONQUEST_TEST_HOME";

/// Runs `test` where ALSA's default device is `pcm`; the test must pass and print nothing.
fn with_default_device(pcm: &str, test: fn(home: &Path)) {
    if let Some(home) = env::var_os(CHILD_HOME) {
        return test(&PathBuf::from(home));
    }
    let name = thread::current().name().unwrap().to_owned();
    if !device::library_is_installed() {
        // The harness would capture `eprintln!`.
        let notice = format!("{name} skipped: libasound is not installed\n");
        return io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(".asoundrc"), format!("pcm.!default {{ {pcm} }}\n")).unwrap();
    let child = Command::new(env::current_exe().unwrap())
        .args([&name, "--exact", "--nocapture"])
        .current_dir(home.path())
        .env_remove("ALSA_CONFIG_PATH")
        .env_remove("XDG_CONFIG_HOME")
        .env("HOME", home.path())
        .env(CHILD_HOME, home.path())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&child.stderr), "");
    let report = String::from_utf8_lossy(&child.stdout);
    assert!(child.status.success() && report.contains(" 1 passed"), "{report}");
}

#[test]
fn samples_reach_the_sound_device() {
    with_default_device(r#"type file slave.pcm { type null } file "heard" format raw"#, |home| {
        let mut speaker = DeviceSpeaker::new();
        speaker.play(Sound::Fire, Duration::ZERO);
        speaker.queue.wait_until_idle();
        assert_eq!(speaker.problem(), None);

        let mut mixer = Mixer::new();
        mixer.add(Sound::Fire, Duration::from_millis(20));
        let expected: Vec<u8> = (0..84)
            .flat_map(|_| mixer.next_block())
            .flat_map(|sample| [(sample * 32767.0) as i16; 2])
            .flat_map(i16::to_ne_bytes)
            .collect();
        let heard = fs::read(home.join("heard")).unwrap();
        assert!(heard.iter().any(|&byte| byte != 0));
        assert_eq!(heard.len(), expected.len());
        assert!(heard == expected);
    });
}

#[test]
fn missing_device_is_a_problem_and_prints_nothing() {
    with_default_device("type plug slave.pcm unplugged", |_| {
        let mut speaker = DeviceSpeaker::new();
        speaker.play(Sound::Fire, Duration::ZERO);
        speaker.queue.wait_until_idle();
        assert_eq!(speaker.problem().as_deref(), Some(device::NO_DEVICE));
    });
}
