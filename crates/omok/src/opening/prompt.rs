//! What is due in an opening, in words.

use super::rules::{Task, Zone};
use crate::{Color, Language, say, words};

pub(super) fn sentence(is_first_player: bool, ways: Vec<String>, language: Language) -> String {
    let ways = ways.join(&say!(language, ", or ", ", 또는 "));
    match is_first_player {
        true => say!(language, "First player: {ways}", "첫째 대국자: {ways}"),
        false => say!(language, "Second player: {ways}", "둘째 대국자: {ways}"),
    }
}

/// The words for one step. They need the number and the colour of the next stone, and which of how
/// many offers is next.
pub(super) fn task(
    task: Task,
    (number, color): (usize, Color),
    (next, all): (usize, u8),
    language: Language,
) -> String {
    match task {
        Task::Place(zone) => {
            let (color, zone) = (words::color(color, language), place(zone, language));
            say!(
                language,
                "place stone {number} ({color}) {zone}",
                "{number}수({color})를 {zone} 놓기"
            )
        }
        Task::Choose if all > 0 => say!(
            language,
            "choose a colour (fifth moves that Black must offer: {all})",
            "흑백 고르기 (흑이 제시할 5수: {all}개)"
        ),
        Task::Choose => say!(language, "choose a colour", "흑백 고르기"),
        Task::Name(most) => say!(
            language,
            "name how many fifth moves Black will offer, from 1 to {most}",
            "흑이 제시할 5수의 개수 정하기 (1~{most})",
        ),
        Task::Offer(_) => say!(
            language,
            "offer a fifth move ({next} of {all})",
            "5수 제시하기 ({all}개 중 {next}번째)"
        ),
        Task::Pick => {
            say!(language, "pick one of the fifth moves on offer", "제시된 5수 중 하나 고르기")
        }
    }
}

fn place(zone: Zone, language: Language) -> String {
    match zone {
        Zone::Anywhere => say!(language, "anywhere", "아무 곳에나"),
        Zone::Within(1) => say!(language, "in the centre", "정중앙에"),
        Zone::Within(side) => {
            say!(language, "within the central {side}×{side}", "중앙 {side}×{side} 안에")
        }
        Zone::Outside(side) => {
            say!(language, "outside the central {side}×{side}", "중앙 {side}×{side} 밖에")
        }
    }
}
