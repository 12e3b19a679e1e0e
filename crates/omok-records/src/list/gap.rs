//! What stands between two lists.

use std::mem;

use omok::Event;

use super::{
    prose::Prose,
    tags::{self, Key, Tag},
};

/// A gap keeps only what may matter to the lists above and below it.
#[derive(Default)]
pub(super) struct Gap {
    pub empty_lines: usize,
    pub has_comment: bool,
    /// Its first and its last line of prose or tags.
    pub first: Option<Box<Neighbor>>,
    pub last: Option<Box<Neighbor>>,
    /// The tags right under the list above, and the others.
    tags_under: Vec<Tag>,
    later_tags: Vec<Tag>,
    has_prose: bool,
    has_other_tags: bool,
    pub has_bracketed_tags: bool,
    /// The first few lines of prose or tags that name moves, each as its number and those moves.
    pub named_moves: Vec<(u64, Vec<Event>)>,
}

/// The line that is next to a list, apart from empty lines and comments.
#[derive(Clone)]
pub(super) struct Neighbor {
    pub prose: Prose,
    /// Whether no empty line comes between it and the list.
    pub touches: bool,
}

impl Gap {
    /// Whether it has more than empty lines and comments. No list goes on past such a gap.
    pub fn has_text(&self) -> bool {
        self.first.is_some()
    }

    /// Whether it has something that a record does not keep.
    pub fn has_details(&self) -> bool {
        self.has_comment || self.has_prose || self.has_other_tags
    }

    pub fn add_empty_line(&mut self) {
        self.empty_lines += 1;
        if let Some(last) = &mut self.last {
            last.touches = false;
        }
    }

    pub fn add_prose(&mut self, prose: Prose) {
        self.has_prose = true;
        self.add_moves(prose.line, &prose.moves);
        self.add_neighbor(prose);
    }

    pub fn add_tag(&mut self, tag: Tag) {
        self.add_neighbor(Prose::default());
        self.has_bracketed_tags |= tag.is_bracketed;
        self.has_other_tags |= tag.key == Key::Other;
        self.add_moves(tag.line, &tag.moves);
        let is_under = !tag.is_bracketed && !self.has_prose && self.empty_lines == 0;
        let is_new = self.tags_under.iter().all(|earlier| earlier.key != tag.key);
        if is_under && is_new {
            self.tags_under.push(tag);
        } else {
            tags::replace(&mut self.later_tags, tag);
        }
    }

    fn add_moves(&mut self, line: u64, moves: &[Event]) {
        const MOST_LINES: usize = 32;
        if !moves.is_empty() && self.named_moves.len() < MOST_LINES {
            self.named_moves.push((line, moves.into()));
        }
    }

    fn add_neighbor(&mut self, prose: Prose) {
        if self.first.is_none() {
            let touches = self.empty_lines == 0;
            self.first = Some(Box::new(Neighbor { prose: prose.clone(), touches }));
        }
        self.last = Some(Box::new(Neighbor { prose, touches: true }));
    }

    /// Gives the list above, whose tags are `own`, those that belong to it and that it lacks. They
    /// are a `Result` right under it, any tag right under it if an empty line follows, and any tag
    /// at all if the text `has_ended`.
    pub fn give_tags_upward(&mut self, own: &mut Vec<Tag>, has_ended: bool) {
        let is_set_apart = self.empty_lines > 0;
        let mut give = |tags: &mut Vec<Tag>, belongs: &dyn Fn(&Tag) -> bool| {
            let is_wanted = |tag: &mut Tag| belongs(tag) && own.iter().all(|it| it.key != tag.key);
            let wanted: Vec<_> = tags.extract_if(.., is_wanted).collect();
            own.extend(wanted);
        };
        give(&mut self.tags_under, &|tag| has_ended || is_set_apart || tag.key == Key::Result);
        give(&mut self.later_tags, &|_| has_ended);
    }

    /// A `Rule` or a `Size` right under the list above, which that list has not taken.
    pub fn lasting_tag_under(&self) -> Option<&Tag> {
        self.tags_under.iter().find(|tag| tag.is_lasting())
    }

    /// Takes tags that stood above the gap, and have found no list.
    pub fn inherit_tags(&mut self, earlier: Vec<Tag>) {
        let own = self.take_tags();
        self.later_tags = earlier;
        own.into_iter().for_each(|tag| tags::replace(&mut self.later_tags, tag));
    }

    /// Takes out the tags that are left, which belong to the list below.
    pub fn take_tags(&mut self) -> Vec<Tag> {
        let mut all = mem::take(&mut self.tags_under);
        self.later_tags.drain(..).for_each(|tag| tags::replace(&mut all, tag));
        all
    }
}
