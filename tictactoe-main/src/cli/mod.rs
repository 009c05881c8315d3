//! What both programs do on the command line: their flags, the resume line and exit statuses.

pub mod ctrl_c;
pub mod exit;
pub mod flags;
pub mod refusal;
pub mod resume;
