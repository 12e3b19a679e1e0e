//! Finds known spellings that cannot be trusted together, because the board could be read in two
//! ways.

use super::spellings::{BLANK, Meaning, usual};

/// Finds two cells of which the first may mean something else beside the second, and returns their
/// indexes. The first has the rarer spelling, since that is more likely the slip, but never one
/// that the user gave.
pub(super) fn find(cells: impl Iterator<Item = Meaning>) -> Option<[usize; 2]> {
    struct Seen {
        meaning: Meaning,
        first: usize,
        count: usize,
    }
    let mut seen: Vec<Seen> = Vec::new();
    for (index, meaning) in cells.enumerate() {
        // No early exit, since which spelling comes next cannot be predicted.
        let mut is_new = meaning.value.is_some();
        for seen in &mut seen {
            seen.count += usize::from(seen.meaning == meaning);
            is_new &= seen.meaning != meaning;
        }
        if is_new {
            seen.push(Seen { meaning, first: index, count: 1 });
        }
    }
    let has_x = seen.iter().any(|seen| seen.meaning.family == 'x');
    let mut pairs = seen.iter().flat_map(|a| seen.iter().map(move |b| (a, b)));
    let (a, b) = pairs.find(|(a, b)| is_in_doubt(a.meaning, b.meaning, has_x))?;
    Some(if a.count <= b.count || b.meaning.given {
        [a.first, b.first]
    } else {
        [b.first, a.first]
    })
}

fn is_in_doubt(cell: Meaning, beside: Meaning, has_x: bool) -> bool {
    if cell.given || cell.family == beside.family {
        return false;
    }
    match (cell.value == Some(0), beside.value == Some(0)) {
        // A blank beside any other empty cell may be a lost cell.
        (true, true) if cell.family == BLANK => true,
        // `0` beside `.` may be White.
        (true, true) => cell.family == '0' && !beside.given,
        // `O` beside `0` may be a zero, unless an `x` shows that the stones are letters.
        (false, true) => cell.family == 'o' && beside.family == '0' && !has_x && !beside.given,
        (true, false) => false,
        // `x` beside an `o` that was given as Black is more likely White.
        (false, false) if beside.given => {
            cell.value == beside.value
                && usual(beside.family).0.is_some_and(|it| it > 0 && Some(it) != beside.value)
        }
        // `x` beside `●` may be a mark, and a letter beside a digit may be a slip.
        (false, false) => {
            cell.value == beside.value
                || cell.family.is_ascii_digit() != beside.family.is_ascii_digit()
        }
    }
}
