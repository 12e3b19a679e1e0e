//! Who the students of a class are, and which of their files are graded. Nothing is run here.

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use omok_run::Class;
use tempfile::TempDir;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const RIGHT: &str = include_str!("../../../../examples/right.py");
const GREETING: &str = "print('Hi, editor')";
const OTHER_PROBLEM: &str = "print(sum(map(int, input().split())))";

/// A file's path and its contents.
type File = (String, Vec<u8>);

/// Files of these paths. A source's name says what is in it, and no two solutions are the same.
fn files(paths: &[&str]) -> Vec<File> {
    let contents = |path: &str| match Path::new(path).file_name().unwrap().to_str().unwrap() {
        "hello.py" => GREETING.into(),
        "1000.py" => OTHER_PROBLEM.into(),
        "copy.py" | "same.py" => RIGHT.into(),
        "any_size.py" => RIGHT.replace("19", "len(board)"),
        name if name.ends_with(".py") => format!("# {path}\n{RIGHT}"),
        _ => String::new(),
    };
    paths.iter().map(|&path| (path.into(), contents(path).into())).collect()
}

fn zipped(files: &[File]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(path, options).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A class that has been found, and where it is.
struct Found {
    class: Class,
    top: PathBuf,
    _folder: TempDir,
}

impl Found {
    fn in_folder(files: &[File]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (path, contents) in files {
            let path = folder.path().join("class").join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, contents).unwrap();
        }
        Self::at(folder, "class")
    }

    fn in_zip(zip: &[u8]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("class.zip"), zip).unwrap();
        Self::at(folder, "class.zip")
    }

    fn at(folder: TempDir, name: &str) -> Self {
        let top = folder.path().join(name);
        Self {
            class: Class::find(std::slice::from_ref(&top), None, 19).unwrap(),
            top,
            _folder: folder,
        }
    }

    fn inner(&self, path: &Path) -> String {
        path.strip_prefix(&self.top).unwrap().to_string_lossy().replace('\\', "/")
    }

    /// Each row as `student: file`, with `!` after it if there is nothing to grade.
    fn rows(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for student in &self.class.students {
            for row in &student.submissions {
                let mark = if row.source.is_ok() { "" } else { "!" };
                rows.push(format!("{}: {}{mark}", student.name, self.inner(&row.file)));
            }
        }
        rows
    }

    fn left_out(&self) -> Vec<String> {
        let of_students = self.class.students.iter().flat_map(|student| &student.left_out);
        self.class.left_out.iter().chain(of_students).map(|path| self.inner(path)).collect()
    }
}

#[track_caller]
fn assert_class(paths: &[&str], rows: &[&str], left_out: &[&str]) {
    let files = files(paths);
    for found in [Found::in_folder(&files), Found::in_zip(&zipped(&files))] {
        assert_eq!(found.rows(), rows);
        assert_eq!(found.left_out(), left_out);
    }
}

#[test]
fn a_folder_around_the_students_is_opened() {
    let inside = ["hw1/ahn.hwp", "hw1/kim.py", "hw1/lee/hello.py"];
    let rows = ["ahn: hw1/ahn.hwp!", "kim: hw1/kim.py", "lee: hw1/lee/hello.py"];
    assert_class(
        &[&inside[..], &["grades.csv", "tests/1.in"]].concat(),
        &rows,
        &["grades.csv", "tests"],
    );
    assert_class(
        &[&inside[..], &["task.pdf"]].concat(),
        &[&rows[..], &["task: task.pdf!"]].concat(),
        &[],
    );

    let wrapped = [("export/submissions.zip".into(), zipped(&files(&inside)))];
    let students: Vec<_> =
        Found::in_folder(&wrapped).class.students.into_iter().map(|it| it.name).collect();
    assert_eq!(students, ["ahn", "kim", "lee"]);
}

#[test]
fn the_only_student_with_a_source_is_not_taken_for_the_class() {
    let rows = ["ahn: ahn.hwp!", "kim: kim/draft.py", "kim: kim/final.py"];
    assert_class(&["ahn.hwp", "kim/draft.py", "kim/final.py"], &rows, &[]);
    assert_eq!(Found::in_folder(&files(&["kim/src/a.py"])).rows(), ["kim: kim/src/a.py"]);
}

#[test]
fn a_solution_is_found_wherever_it_lies() {
    for folder in ["Release", "out", "venv", "build/x64", ".hidden", "venv/lib/site-packages"] {
        let solution = format!("kim/{folder}/a.py");
        let rows = [&format!("kim: {solution}")[..], "lee: lee.py"];
        assert_class(&["kim/hello.py", &solution, "lee.py"], &rows, &["kim/hello.py"]);
    }
    assert_class(
        &[
            "kim/.history/a_1.py",
            "kim/Debug/copy.py",
            "kim/Release/final.py",
            "kim/same.py",
            "lee/out/hello.py",
        ],
        &["kim: kim/Release/final.py", "kim: kim/same.py", "lee: lee/out/hello.py"],
        &["kim/.history", "kim/Debug"],
    );
}

#[test]
fn a_second_solution_gets_a_row_even_without_the_boards_size_or_as_a_copy() {
    let paths = ["kim/any_size.py", "kim/copy.py", "kim/same.py", "lee.py"];
    let rows = ["kim: kim/any_size.py", "kim: kim/copy.py", "kim: kim/same.py", "lee: lee.py"];
    assert_class(&paths, &rows, &[]);
}

#[test]
fn a_source_that_names_the_problem_displaces_only_what_looks_like_no_solution() {
    let paths = ["kim/1000.py", "kim/2615/any_size.py", "kim/final.py", "lee.py"];
    let rows = ["kim: kim/2615/any_size.py", "kim: kim/final.py", "lee: lee.py"];
    assert_class(&paths, &rows, &["kim/1000.py"]);
}

#[test]
fn canvas_and_moodle_name_their_students() {
    assert_class(
        &[
            "_15_905_a.py",
            "ahnbo_13_text.html",
            "kimminsu_11_901_a.py",
            "kimminsu_11_902_my_report.pdf",
            "kimminsu_14_904_a.py",
            "leeji_LATE_12_903_a-1.py",
        ],
        &[
            "15: _15_905_a.py",
            "ahnbo: ahnbo_13_text.html!",
            "kimminsu: kimminsu_11_901_a.py",
            "kimminsu: kimminsu_14_904_a.py",
            "leeji: leeji_LATE_12_903_a-1.py",
        ],
        &["kimminsu_11_902_my_report.pdf"],
    );
    assert_class(
        &[
            "Ann Lee_7_assignsubmission_file/a.py",
            "Ann Lee_7_assignsubmission_onlinetext/onlinetext.html",
            "김_민수_8_assignsubmission_file_/a.py",
            "이_9_assignsubmission_file_a.py",
        ],
        &[
            "Ann Lee: Ann Lee_7_assignsubmission_file/a.py",
            "김_민수: 김_민수_8_assignsubmission_file_/a.py",
            "이: 이_9_assignsubmission_file_a.py",
        ],
        &["Ann Lee_7_assignsubmission_onlinetext/onlinetext.html"],
    );
    assert_class(
        &["hw_1_2401_kim.py", "hw_2_2402_lee.hwp"],
        &["hw_1_2401_kim: hw_1_2401_kim.py", "hw_2_2402_lee: hw_2_2402_lee.hwp!"],
        &[],
    );
}

/// Replaces each of these bytes in a zip by others of the same length.
fn patched(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(old.len()).position(|it| it == old) {
        zip[at..at + old.len()].copy_from_slice(new);
    }
    zip
}

#[test]
fn an_odd_or_damaged_entry_of_a_zip_concerns_only_its_student() {
    let long = format!("{}/a.py", "가".repeat(90));
    let paths = [
        "ahn/12:30.png",
        "ahn/12_30.png",
        "ahn/a.py",
        "bae/damaged.py",
        &long,
        "오/a.py",
        "\u{110b}\u{1169}/a.py",
    ];
    let found = Found::in_zip(&patched(zipped(&files(&paths)), b"# bae", b"# BAE"));
    let long_row = format!("{}: {long}", "가".repeat(90));
    assert_eq!(
        found.rows(),
        ["ahn: ahn/a.py", "bae: bae/damaged.py!", &long_row, "오: 오/a.py", "오: 오/a.py"]
    );

    // Its table of contents says that kim's source has 4 GB.
    let mut huge =
        zipped(&[("kim.py".into(), vec![b' '; 0x0123]), ("lee.py".into(), RIGHT.into())]);
    huge = patched(huge, b"\x23\x01\0\0\x06\0", b"\x23\x01\0\xf0\x06\0");
    assert_eq!(Found::in_zip(&huge).rows(), ["kim: kim.py!", "lee: lee.py"]);

    let twins = zipped(&[("kim.py".into(), RIGHT.into()), ("KIM.py".into(), RIGHT.into())]);
    assert_eq!(Found::in_zip(&patched(twins, b"KIM", b"kim")).rows(), ["class: !", "kim: kim.py"]);
}

#[test]
fn a_name_in_a_zip_is_utf8_or_cp949() {
    let student = |name: &[u8]| {
        // A name that is written as ASCII gets no flag.
        let stand_in = "@".repeat(name.len());
        let zip = zipped(&[(format!("{stand_in}.py"), RIGHT.into())]);
        Found::in_zip(&patched(zip, stand_in.as_bytes(), name)).class.students.remove(0).name
    };
    assert_eq!(student(b"\xc8\xab\xc3\xa2\xc8\xa3"), "홍창호");
    assert_eq!(student(b"\xb1\xe8"), "김");
    assert_eq!(["김민수", "José"].map(|name| student(name.as_bytes())), ["김민수", "José"]);
    assert_eq!(Found::in_zip(&zipped(&files(&["ȫâȣ.py"]))).rows(), ["ȫâȣ: ȫâȣ.py"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_never_followed() {
    let found = Found::in_folder(&files(&["ahn/notes.txt", "kim/a.py"]));
    for (link, target) in [("ahn/a.py", "../kim/a.py"), ("bae", "kim"), ("cho.py", "kim/a.py")] {
        std::os::unix::fs::symlink(target, found.top.join(link)).unwrap();
    }
    let found = Found::at(found._folder, "class");
    assert_eq!(found.rows(), ["ahn: ahn/a.py!", "bae: bae!", "cho: cho.py!", "kim: kim/a.py"]);
    let named = ["ahn/a.py", "kim/a.py"].map(|path| found.top.join(path));
    let found = Found { class: Class::find(&named, None, 19).unwrap(), ..found };
    assert_eq!(found.rows(), ["ahn: ahn/a.py!", "kim: kim/a.py"]);
}

#[test]
fn the_folder_of_reports_is_no_student() {
    let found = Found::in_folder(&files(&["kim.py", "lee.py", "reports/kim/kim.py.txt"]));
    let class = Class::find(std::slice::from_ref(&found.top), Some(&found.top.join("reports")), 19);
    let found = Found { class: class.unwrap(), ..found };
    assert_eq!((found.rows().len(), found.left_out()), (2, vec!["reports".to_owned()]));
}

/// A seeded class: its files, and the owner of each path that it holds, in a zip or not.
fn generated(random: &mut fastrand::Rng) -> (Vec<File>, BTreeMap<String, Option<String>>) {
    const OWN_NAMES: [&str; 8] = [
        "a.py",
        "final.py",
        "hello.py",
        "1000.py",
        "copy.py",
        "report.hwp",
        "input.txt",
        "grades.csv",
    ];
    const FOLDERS: [&str; 8] =
        ["", "", "src/", "Release/", "out/오목/", "venv/", ".vscode/", "tests/"];
    let wrapper = ["", "hw1/", "export/hw1/"][random.usize(..3)];
    let (mut class, mut owners, export) = (Vec::new(), BTreeMap::new(), random.usize(..3));
    for number in 0..random.usize(3..7) {
        let student = format!("학생{number}");
        let mut own_names = OWN_NAMES;
        random.shuffle(&mut own_names);
        let mut own_names = own_names[..random.usize(1..5)].to_vec();
        if number < 2 {
            own_names.push("sure.py");
        }
        let in_folders: Vec<_> =
            own_names.iter().map(|name| FOLDERS[random.usize(..8)].to_owned() + name).collect();
        let in_folders: Vec<_> = in_folders.iter().map(String::as_str).collect();
        let top = match export {
            0 => format!("{wrapper}{student}/"),
            1 => format!("{wrapper}{student}_{number}_assignsubmission_file/"),
            _ => format!("{wrapper}{student}_{}{number}_77_", ["", "LATE_"][random.usize(..2)]),
        };
        let (mut own, mut prefix) =
            (files(if export == 2 { &own_names } else { &in_folders }), top.clone());
        if random.bool() {
            own = files(&in_folders);
            prefix += "work.zip/";
            class.push((top + "work.zip", zipped(&own)));
        } else {
            class.extend(own.iter().map(|(path, contents)| (top.clone() + path, contents.clone())));
        }
        owners.extend(own.iter().map(|(path, _)| (prefix.clone() + path, Some(student.clone()))));
    }
    for material in ["grades.csv", "README.md", "tests/1.in", ".git/config"] {
        if random.bool() {
            let path = [wrapper, ""][random.usize(..2)].to_owned() + material;
            class.push((path.clone(), Vec::new()));
            owners.insert(path, None);
        }
    }
    (class, owners)
}

#[test]
fn every_entry_of_a_generated_class_is_in_one_students_row_or_left_out() {
    let rounds = std::env::var("ROUNDS").map_or(150, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let (files, owners) = generated(&mut fastrand::Rng::with_seed(seed));
        let found =
            if seed % 2 == 0 { Found::in_folder(&files) } else { Found::in_zip(&zipped(&files)) };
        let context = format!("seed {seed}: {:#?} {:#?}", found.rows(), found.left_out());
        let mut expected: Vec<_> = owners.values().flatten().collect();
        expected.dedup();
        assert!(found.class.students.iter().map(|it| &it.name).eq(expected), "{context}");
        for (path, owner) in &owners {
            let holds = |place: &PathBuf| found.top.join(path).starts_with(place);
            let mut places =
                vec![(None, false); found.class.left_out.iter().filter(|it| holds(it)).count()];
            for student in &found.class.students {
                let rows = student.submissions.iter().filter(|row| holds(&row.file)).map(|_| true);
                let left_out = student.left_out.iter().filter(|it| holds(it)).map(|_| false);
                places.extend(rows.chain(left_out).map(|is_row| (Some(&student.name), is_row)));
            }
            let [(holder, is_row)] = places[..] else {
                panic!("{path} is in {places:?}; {context}")
            };
            assert_eq!(holder, owner.as_ref(), "{path}; {context}");
            let is_solution =
                ["a.py", "final.py", "sure.py"].iter().any(|name| path.ends_with(name));
            assert!(is_row || !is_solution || path.contains(".vscode"), "{path}; {context}");
        }
    }
}
