//! Every other system: no sound.

use crate::native::sound::Problem;
use crate::native::sound::playback::Device;

pub fn open() -> Result<Box<dyn Device>, Problem> {
    Err("Sound is not supported on this operating system.")
}
