//! What the steps in the marking of one hand-in share.

use std::path::Path;

use crate::hand_in::HandIn;
use crate::prebuilt::Prebuilt;

/// The marking of one hand-in.
pub struct Job<'a> {
    pub hand_in: &'a HandIn,
    pub prebuilt: &'a Prebuilt,
    /// A folder that is this hand-in's alone.
    pub scratch: &'a Path,
}
