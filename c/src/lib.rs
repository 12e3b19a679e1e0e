//! The C interface. The doc comments on what C sees become those of `omok.h`.
//!
//! A pointer to one value is taken as an `Option` of a reference or a `Box`, which has the same layout,
//! so only arrays need `unsafe`.

mod values;

use std::{
    ffi::{c_char, c_int},
    mem::MaybeUninit,
    panic::{self, AssertUnwindSafe},
    ptr, slice,
};

use referee::{Board, Game, Outcome, Point, Verdict};
use values::Result;
pub use values::*;

/// A game, refereed move by move.
pub struct OmokGame(Game);

/// Keeps a panic from crossing into C.
fn guarded(work: impl FnOnce() -> Result<c_int>) -> c_int {
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or(Err(OMOK_ERROR_INTERNAL))
        .unwrap_or_else(|error| error)
}

fn empty_board(size: c_int) -> Result<Board> {
    u8::try_from(size).ok().and_then(|size| Board::new(size).ok()).ok_or(OMOK_ERROR_SIZE)
}

/// # Safety
/// `cells` is null, or points to `size * size` bytes.
unsafe fn read_board(cells: *const u8, size: c_int) -> Result<Board> {
    let length = usize::from(empty_board(size)?.size()).pow(2);
    if cells.is_null() {
        return Err(OMOK_ERROR_NULL);
    }
    // SAFETY: it is not null, and the caller promises its length.
    Board::from_cells(unsafe { slice::from_raw_parts(cells, length) }).map_err(|_| OMOK_ERROR_COLOR)
}

/// # Safety
/// `target` is null, or has room for `bytes`.
unsafe fn write_bytes(target: *mut u8, bytes: &[u8]) {
    if !target.is_null() {
        // SAFETY: the caller promises the room, and `bytes` is this library's own memory.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), target, bytes.len()) };
    }
}

/// Says who has won: `OMOK_NONE`, `OMOK_BLACK`, `OMOK_WHITE` or `OMOK_BOTH`. Unless `five` is NULL,
/// it is set to the first winning run.
///
/// # Safety
/// `cells` has `size * size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn omok_judge(
    cells: *const u8,
    size: c_int,
    rule: OmokRule,
    five: Option<&mut MaybeUninit<OmokLine>>,
) -> c_int {
    guarded(|| {
        // SAFETY: this function's caller promises that `cells` is null or has `size * size` bytes.
        let verdict = unsafe { read_board(cells, size) }?.judge(values::rule(rule)?);
        let line = values::line(verdict.five());
        let winner = if matches!(verdict, Verdict::Both(_)) { OMOK_BOTH } else { line.color };
        five.map(|five| five.write(line));
        Ok(winner)
    })
}

/// Counts the points that are forbidden to `color`. Unless `fouls` is NULL, each of its bytes is set to
/// that point's foul, such as `OMOK_DOUBLE_THREE`, or to 0.
///
/// # Safety
/// `cells` and `fouls` have `size * size` bytes each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn omok_fouls(
    cells: *const u8,
    size: c_int,
    rule: OmokRule,
    color: c_int,
    fouls: *mut u8,
) -> c_int {
    guarded(|| {
        // SAFETY: this function's caller promises that `cells` is null or has `size * size` bytes.
        let board = unsafe { read_board(cells, size) }?;
        let (found, size) =
            (board.fouls(values::rule(rule)?, values::color(color)?), usize::from(board.size()));
        let kinds = &mut [0; (Board::MAX_SIZE as usize).pow(2)][..size * size];
        for &(point, foul) in &found {
            kinds[usize::from(point.row) * size + usize::from(point.col)] = values::foul(foul);
        }
        // SAFETY: this function's caller promises that `fouls` is null or has a byte for each
        // point.
        unsafe { write_bytes(fouls, kinds) };
        Ok(found.len() as c_int)
    })
}

/// A game on an empty board, with Black to move; NULL if the size or the rule is wrong. End it with
/// `omok_game_free`.
#[unsafe(no_mangle)]
pub extern "C" fn omok_game_new(size: c_int, rule: OmokRule) -> Option<Box<OmokGame>> {
    let new = || Game::new(size.try_into().ok()?, values::rule(rule).ok()?).ok();
    panic::catch_unwind(new).ok()?.map(|game| Box::new(OmokGame(game)))
}

/// Frees a game. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn omok_game_free(game: Option<Box<OmokGame>>) {
    drop(game);
}

/// Plays a stone for the side to move, and returns what `omok_game_outcome` would. Under `OMOK_RENJU`
/// a forbidden move stands and loses.
#[unsafe(no_mangle)]
pub extern "C" fn omok_game_play(game: Option<&mut OmokGame>, row: c_int, col: c_int) -> c_int {
    guarded(|| {
        let [row, col] = [row, col].map(|place| u8::try_from(place).unwrap_or(u8::MAX));
        game.ok_or(OMOK_ERROR_NULL)?
            .0
            .play(Point::new(row, col))
            .map(values::outcome)
            .map_err(values::refusal)
    })
}

/// Gives the turn to the other side, and returns 0.
#[unsafe(no_mangle)]
pub extern "C" fn omok_game_pass(game: Option<&mut OmokGame>) -> c_int {
    guarded(|| game.ok_or(OMOK_ERROR_NULL)?.0.pass().map(|()| 0).map_err(values::refusal))
}

/// Takes back the last move, and returns 0.
#[unsafe(no_mangle)]
pub extern "C" fn omok_game_undo(game: Option<&mut OmokGame>) -> c_int {
    guarded(|| game.ok_or(OMOK_ERROR_NULL)?.0.undo().map(|_| 0).ok_or(OMOK_ERROR_NO_MOVE))
}

/// `OMOK_NONE` while the game goes on, and then `OMOK_BLACK`, `OMOK_WHITE` or `OMOK_DRAW`. Unless
/// `five` is NULL, it is set to the winning run. A win without one is by Black's foul.
#[unsafe(no_mangle)]
pub extern "C" fn omok_game_outcome(
    game: Option<&OmokGame>,
    five: Option<&mut MaybeUninit<OmokLine>>,
) -> c_int {
    guarded(|| {
        let outcome = game.ok_or(OMOK_ERROR_NULL)?.0.outcome();
        let line = if let Some(Outcome::Five(line)) = outcome { Some(line) } else { None };
        five.map(|five| five.write(values::line(line)));
        Ok(values::outcome(outcome))
    })
}

/// Says whose turn it is. Unless `cells` is NULL, it is set to the board, as `omok_fouls` takes it.
///
/// # Safety
/// `cells` has `size * size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn omok_game_position(game: Option<&OmokGame>, cells: *mut u8) -> c_int {
    guarded(|| {
        let OmokGame(game) = game.ok_or(OMOK_ERROR_NULL)?;
        // SAFETY: this function's caller promises that `cells` is null or has a byte for each
        // point.
        unsafe { write_bytes(cells, &game.board().to_cells()) };
        Ok(game.turn().number().into())
    })
}

/// An error in English words. The text is never to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn omok_error_text(error: c_int) -> *const c_char {
    values::error_text(error).as_ptr()
}

#[test]
fn a_panic_becomes_an_error() {
    assert_eq!(guarded(|| panic!("on purpose")), OMOK_ERROR_INTERNAL);
}

#[test]
fn the_header_is_as_generated() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(folder.join("cbindgen.toml")).unwrap();
    let header = cbindgen::Builder::new()
        .with_config(config)
        .with_src(folder.join("src/lib.rs"))
        .generate()
        .unwrap();
    assert!(!header.write_to_file(folder.join("omok.h")), "omok.h was stale, and is now rewritten");
}
