use std::{error::Error, fmt};

use super::rules::SMALLEST_CENTRED;
use crate::{Language, say};

/// Why an [`Opening`](crate::Opening) cannot start, or refused an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OpeningError {
    /// The board is not 5×5 to 32×32.
    Size,
    /// The rule starts in the centre, and the board's size is even or under 9.
    NoCentre,
    /// The opening has ended.
    Over,
    /// The opening has not ended, so the game takes no ordinary move yet.
    Unfinished,
    /// An action of another kind is due.
    NotDue,
    /// The board has no such point.
    OffBoard,
    /// A stone is already there.
    Occupied,
    /// The stone must be within the central square with this side.
    TooFar(u8),
    /// The stone must be outside the central square with this side.
    TooNear(u8),
    /// The number must be from 1 to this.
    Number(u8),
    /// That point is on offer already, or one that gives the same position turned or mirrored.
    SameOffer,
    /// That point is not on offer.
    NotOffered,
}

impl OpeningError {
    /// The reason, in a few words.
    pub fn explain(self, language: Language) -> String {
        match self {
            Self::Size => {
                say!(language, "a board is 5×5 to 32×32", "판의 크기는 5×5부터 32×32까지입니다")
            }
            Self::NoCentre => say!(
                language,
                "this opening rule needs a board of an odd size, {SMALLEST_CENTRED} or more",
                "이 오프닝 규칙은 크기가 {SMALLEST_CENTRED} 이상의 홀수인 판에서만 쓸 수 있습니다",
            ),
            Self::Over => say!(language, "the opening is over", "오프닝이 끝났습니다"),
            Self::Unfinished => {
                say!(language, "the opening is not over yet", "오프닝이 아직 끝나지 않았습니다")
            }
            Self::NotDue => {
                say!(language, "that is not due now", "지금은 그것을 할 차례가 아닙니다")
            }
            Self::OffBoard => say!(language, "the point is off the board", "판 밖의 자리입니다"),
            Self::Occupied => say!(language, "the point is occupied", "이미 돌이 있는 자리입니다"),
            Self::TooFar(1) => {
                say!(language, "this stone must be in the centre", "이 돌은 정중앙에 놓아야 합니다")
            }
            Self::TooFar(side) => say!(
                language,
                "this stone must be within the central {side}×{side}",
                "이 돌은 중앙 {side}×{side} 안에 놓아야 합니다",
            ),
            Self::TooNear(side) => say!(
                language,
                "this stone must be outside the central {side}×{side}",
                "이 돌은 중앙 {side}×{side} 밖에 놓아야 합니다",
            ),
            Self::Number(most) => say!(
                language,
                "the number must be from 1 to {most}",
                "1부터 {most}까지의 수여야 합니다"
            ),
            Self::SameOffer => say!(
                language,
                "that is the same as a fifth move on offer, or its mirror image",
                "이미 제시한 5수와 같거나 대칭인 자리입니다",
            ),
            Self::NotOffered => {
                say!(language, "that point is not on offer", "제시된 자리가 아닙니다")
            }
        }
    }
}

impl fmt::Display for OpeningError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Language::English))
    }
}

impl Error for OpeningError {}
