//! What is wrong with a foul finder.
//!
//! `points` reads its output, and `suspect` says what each misjudged point looks like. After shrinking,
//! `output` names mistakes in the form of the answer, and `names` those in the rules.

pub(super) mod names;
pub(super) mod output;
pub(super) mod points;
pub(super) mod suspect;
