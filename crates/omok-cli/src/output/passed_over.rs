//! The files in a folder that a command has no use for.

use std::path::Path;

use omok::say;

use crate::output::{Output, language::language};

/// How many of the files are named in the note.
const NAMED: usize = 5;

/// How many files were passed over, and the names of the first few.
#[derive(Default)]
pub struct PassedOver {
    pub count: usize,
    first: Vec<String>,
}

impl PassedOver {
    pub fn add(&mut self, file: &Path) {
        self.count += 1;
        if self.first.len() < NAMED {
            self.first.push(file.display().to_string());
        }
    }

    pub fn append(&mut self, later: Self) {
        self.count += later.count;
        self.first.extend(later.first.into_iter().take(NAMED - self.first.len()));
    }

    /// Names them, as files that hold no games.
    pub fn note_as_no_records(&self, out: &Output) {
        if let Some(names) = self.names() {
            out.note(say!(
                language(),
                "passed over {names}; to read one as a record, give its name",
                "건너뛴 파일: {names}. 기보로 읽으려면 파일 이름을 직접 적으세요"
            ));
        }
    }

    /// The first few names, as a list in words; `None` if there are none.
    pub fn names(&self) -> Option<String> {
        let names = self.first.join(", ");
        match self.count - self.first.len() {
            0 => (self.count > 0).then_some(names),
            more => Some(say!(language(), "{names} and {more} more", "{names} 외 {more}개")),
        }
    }
}
