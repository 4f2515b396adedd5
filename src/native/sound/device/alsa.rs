//! Linux: ALSA's `default` device, which also leads to PulseAudio and PipeWire.
//!
//! The library is loaded at run time, so the game builds without its headers and starts without it.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::OnceLock;

use libloading::Library;

use crate::native::sound::Problem;
use crate::native::sound::mixer::{Block, SAMPLE_RATE};
use crate::native::sound::playback::Device;

const NO_LIBRARY: Problem = "The sound library libasound.so.2 is not installed.";
pub const NO_DEVICE: Problem = "No sound device could be opened.";
const DEVICE_LOST: Problem = "The sound device stopped working.";

const LIBRARY: &str = "libasound.so.2";
const STREAM_PLAYBACK: c_int = 0;
const MODE_BLOCKING: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const ALLOW_RESAMPLING: c_int = 1;
const RECOVER_SILENTLY: c_int = 1;
const LATENCY_MICROS: c_uint = 60_000;
/// Some cards refuse mono.
const CHANNELS: usize = 2;
/// Underruns are routine, but a device that fails this often in one block is gone.
const MAX_RECOVERIES: u32 = 4;

/// ALSA's opaque handle of an open device.
type Pcm = *mut c_void;
/// File, line, function, error number, format and `va_list`.
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// The functions of the ALSA library, found at run time.
struct Alsa {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> Option<ErrorHandler>,
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

impl Alsa {
    /// Never unloaded, because its plugins run threads of their own.
    fn get() -> Option<&'static Self> {
        static ALSA: OnceLock<Option<Alsa>> = OnceLock::new();
        ALSA.get_or_init(|| Self::load().ok()).as_ref()
    }

    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: loading libasound has no preconditions. Each field's type is the function's
        // declaration in ALSA's stable ABI, and `_library` keeps the pointers valid.
        unsafe {
            let library = Library::new(LIBRARY)?;
            Ok(Self {
                set_error_handler: *library.get("snd_lib_error_set_local")?,
                open: *library.get("snd_pcm_open")?,
                set_params: *library.get("snd_pcm_set_params")?,
                write: *library.get("snd_pcm_writei")?,
                recover: *library.get("snd_pcm_recover")?,
                drain: *library.get("snd_pcm_drain")?,
                close: *library.get("snd_pcm_close")?,
                _library: library,
            })
        }
    }
}

/// ALSA's own handler prints over the screen.
extern "C" fn ignore_error(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// `pcm` is open for as long as the stream lives, and stays on the thread that opened it.
struct Stream {
    alsa: &'static Alsa,
    pcm: Pcm,
}

pub fn open() -> Result<Box<dyn Device>, Problem> {
    let alsa = Alsa::get().ok_or(NO_LIBRARY)?;
    // SAFETY: the handler lives for ever and reads none of its arguments.
    unsafe { (alsa.set_error_handler)(ignore_error) };

    let mut pcm = ptr::null_mut();
    // SAFETY: `pcm` is writable and the name ends in a NUL.
    if unsafe { (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, MODE_BLOCKING) } < 0 {
        return Err(NO_DEVICE);
    }
    let stream = Stream { alsa, pcm };

    // SAFETY: the PCM was just opened.
    let status = unsafe {
        (alsa.set_params)(
            stream.pcm,
            FORMAT_S16,
            ACCESS_RW_INTERLEAVED,
            CHANNELS as c_uint,
            SAMPLE_RATE.get(),
            ALLOW_RESAMPLING,
            LATENCY_MICROS,
        )
    };
    if status < 0 { Err(NO_DEVICE) } else { Ok(Box::new(stream)) }
}

impl Stream {
    fn recover(&self, error: c_long) -> bool {
        // SAFETY: the PCM is open.
        unsafe { (self.alsa.recover)(self.pcm, error as c_int, RECOVER_SILENTLY) >= 0 }
    }
}

impl Device for Stream {
    fn write(&mut self, block: &Block) -> Result<(), Problem> {
        let frames = block.map(|sample| [(sample * f32::from(i16::MAX)) as i16; CHANNELS]);
        let mut rest = frames.as_slice();
        let mut recoveries = 0;
        while !rest.is_empty() {
            // SAFETY: the PCM is open, and `rest` holds this many frames in the PCM's format.
            let written =
                unsafe { (self.alsa.write)(self.pcm, rest.as_ptr().cast(), rest.len() as c_ulong) };
            if written > 0 {
                rest = rest.get(written as usize..).unwrap_or_default();
            } else if recoveries < MAX_RECOVERIES && self.recover(written) {
                recoveries += 1;
            } else {
                return Err(DEVICE_LOST);
            }
        }
        Ok(())
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the PCM is open, and is not used again.
        unsafe {
            (self.alsa.drain)(self.pcm);
            (self.alsa.close)(self.pcm);
        }
    }
}

#[cfg(test)]
pub fn library_is_installed() -> bool {
    // SAFETY: loading libasound has no preconditions.
    unsafe { Library::new(LIBRARY) }.is_ok()
}
