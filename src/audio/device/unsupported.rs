//! Every other system: no sound.

use crate::audio::Problem;
use crate::audio::playback::Device;

pub fn open() -> Result<Box<dyn Device>, Problem> {
    Err("Sound is not supported on this operating system.")
}
