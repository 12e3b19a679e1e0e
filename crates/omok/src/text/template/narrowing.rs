//! Gives each of the characters that spell cells one byte, so that the cells come to lie at fixed places.
//!
//! ```text
//! text       ·      ␣   ●         ␣   ○
//!            c2 b7  20  e2 97 8f  20  e2 97 8b
//! narrowed   f5     20  f6        20  f7
//! ```

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use crate::stream::SLACK;

/// The bytes from here on are the codes. UTF-8 has none of them.
const FIRST_CODE: u8 = 0xf5;
/// A text's own bytes are lowered to this, so that none passes for a code. No template has it.
const NO_CODE: u8 = FIRST_CODE - 1;
const LANES: usize = 64;
/// The most bytes that are narrowed at once.
pub(super) const LONGEST: usize = 3 << 10;

/// The characters that have a code, in the order of their codes.
#[derive(Clone)]
pub(super) struct Narrowing(Vec<String>);

impl Narrowing {
    /// Gives codes to the characters of these spellings that are not ASCII. `None` if there are too many.
    pub fn new<'a>(spellings: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        let mut wide = Vec::new();
        for spelling in spellings {
            for character in str::from_utf8(spelling).ok()?.split_inclusive(|_| true) {
                if !character.is_ascii() && !wide.iter().any(|known| known == character) {
                    wide.push(character.to_owned());
                }
            }
        }
        (wide.len() <= (FIRST_CODE..=u8::MAX).len()).then_some(Self(wide))
    }

    /// Whether it leaves every text as it is.
    pub fn is_needless(&self) -> bool {
        self.0.is_empty()
    }

    /// Narrows a part of a template. `None` if that has a byte that could not be told from others then.
    pub fn whole(&self, text: &[u8]) -> Option<Vec<u8>> {
        let text = str::from_utf8(text).ok().filter(|_| !text.contains(&NO_CODE))?;
        let mut narrowed = Vec::new();
        for character in text.split_inclusive(|_| true) {
            match self.0.iter().position(|wide| wide == character) {
                Some(index) => narrowed.push(FIRST_CODE + index as u8),
                None => narrowed.extend(character.bytes()),
            }
        }
        Some(narrowed)
    }

    /// Narrows the start of `padded` until that gives `wanted` bytes, and lets `read` look at those, with
    /// [`SLACK`] more. Returns how many bytes of the text they stand for.
    #[inline]
    pub fn start(
        &self,
        level: Level,
        padded: &[u8],
        wanted: usize,
        read: impl FnOnce(&[u8]) -> Option<usize>,
    ) -> Option<usize> {
        let mut narrowed = [0; LONGEST + SLACK];
        let length = dispatch!(level, simd => self.narrow(simd, padded, wanted, &mut narrowed))?;
        read(&narrowed)?;
        (length + SLACK <= padded.len()).then_some(length)
    }

    #[inline(always)]
    fn narrow<S: Simd>(
        &self,
        simd: S,
        padded: &[u8],
        wanted: usize,
        out: &mut [u8],
    ) -> Option<usize> {
        // A character may run on into the next vector, so the bits of the bytes to drop do too.
        let (mut at, mut written, mut dropped) = (0, 0, 0u128);
        loop {
            let text = padded.get(at..at + LANES + char::MAX_LEN_UTF8)?;
            let mut bytes =
                u8x64::from_slice(simd, &text[..LANES]).min(u8x64::splat(simd, NO_CODE));
            for (character, code) in self.0.iter().zip(FIRST_CODE..=u8::MAX) {
                let mut starts = mask8x64::splat(simd, true);
                for (byte, text) in character.bytes().zip(text.array_windows::<LANES>()) {
                    starts &= u8x64::from_slice(simd, text).simd_eq(byte);
                }
                bytes = starts.select(u8x64::splat(simd, code), bytes);
                // A bit for each byte of the character but its first, at each place where it starts.
                dropped |=
                    u128::from(starts.to_bitmask()) * u128::from((1u64 << character.len()) - 2);
            }
            let mut kept = !dropped as u64;
            bytes
                .compress(mask8x64::from_bitmask(simd, kept))
                .store_slice(out.get_mut(written..written + LANES)?);
            if written + kept.count_ones() as usize > wanted {
                // The text ends at the first byte that is kept and not wanted.
                (written..wanted).for_each(|_| kept &= kept - 1);
                return Some(at + kept.trailing_zeros() as usize);
            }
            (at, written, dropped) =
                (at + LANES, written + kept.count_ones() as usize, dropped >> LANES);
        }
    }
}
