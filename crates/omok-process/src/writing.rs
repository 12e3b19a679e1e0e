/// How a confined program may write in its own folder.
#[derive(Clone, Copy)]
pub struct Writing {
    /// The size in bytes to which it may make a file grow.
    pub largest_file: u64,
    /// No file's mode can be changed. If this is set, an attempt seems to succeed, and otherwise it
    /// fails.
    pub feigns_modes: bool,
}
