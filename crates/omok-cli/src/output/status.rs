/// How a command ended, which is also its exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered = 0,
    FoundWrong = 1,
    BadInput = 2,
    /// The exit code by which a shell reports Ctrl-C.
    Interrupted = 130,
}

impl Status {
    pub fn wrong_if(wrong: bool) -> Self {
        if wrong { Self::FoundWrong } else { Self::Answered }
    }
}
