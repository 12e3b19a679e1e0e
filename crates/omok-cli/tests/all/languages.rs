//! Every sentence has both languages, and the right one is chosen.

use std::{fs, path::Path};

use crate::common::{self, SAMPLE, command, run};
use proc_macro2::{TokenStream, TokenTree};

/// Calls whose text is for programmers or for other programs, and never for the command's user.
const NOT_FOR_USERS: [&str; 8] =
    ["expect", "custom", "assert", "assert_eq", "doc", "allow", "cfg", "pattern"];
/// Tests, a picture's markup, programs and command lines, the Korean for what clap says in English, the
/// words that are looked for in records, the openings' names, and what is said to engines.
const OTHER_FILES: [&str; 10] = [
    "level_tests.rs",
    "tests.rs",
    "svg.rs",
    "toolchains.rs",
    "korean.rs",
    "rule_names.rs",
    "results.rs",
    "options.rs",
    "names.rs",
    "protocol.rs",
];

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// Whether two English words follow one another. Options and placeholders are no words.
fn has_english(text: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_matches(['"', ',', '.', ':', ';']);
        word.len() > 1 && word != "omok" && word.chars().all(|c| c.is_ascii_alphabetic())
    };
    text.split(' ').map(is_word).collect::<Vec<_>>().windows(2).any(|pair| pair == [true; 2])
}

fn is_sentence(literal: &str) -> bool {
    literal.ends_with('"') && (has_hangul(literal) || has_english(literal))
}

/// Collects each text that is outside a `say!`, or is not in its language inside one.
fn find_faults(tokens: TokenStream, said: &mut usize, faults: &mut Vec<String>) {
    let (mut name, mut skip_block, mut skip_signs) = (String::new(), false, false);
    for token in tokens {
        match token {
            TokenTree::Ident(word) => {
                // A library error's `Display` is English: what users read comes from `explain`.
                skip_block |= name == "Display" && word == "for" || word == "macro_rules";
                // Words that are looked for in what other programs say.
                skip_signs = word.to_string().ends_with("_SIGNS") || skip_signs;
                name = word.to_string();
                if name == "doc" {
                    return;
                }
            }
            TokenTree::Punct(mark) if mark.as_char() == ';' => skip_signs = false,
            TokenTree::Group(_) if skip_signs => {}
            TokenTree::Group(group) if group.to_string() == "[test]" => return,
            TokenTree::Group(_) if std::mem::take(&mut skip_block) => {}
            TokenTree::Group(_) if NOT_FOR_USERS.contains(&&name[..]) => name.clear(),
            TokenTree::Group(group) if name == "say" => {
                let texts = group.stream().into_iter().map(|token| token.to_string());
                let texts: Vec<_> = texts.filter(|text| text.starts_with('"')).collect();
                let is_korean = has_hangul(&texts[1]) || !texts[1].contains(char::is_alphabetic);
                if has_hangul(&texts[0]) || !is_korean {
                    faults.push(texts.join(" / "));
                }
                *said += 1;
                name.clear();
            }
            TokenTree::Group(group) => find_faults(group.stream(), said, faults),
            TokenTree::Literal(text) if is_sentence(&text.to_string()) => {
                faults.push(text.to_string());
            }
            _ => {}
        }
    }
}

#[test]
fn every_sentence_in_the_source_has_both_languages() {
    let (mut said, mut faults) = (0, Vec::new());
    for entry in walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs")
            && path.iter().skip_while(|part| *part != "..").nth(2).is_some_and(|part| part == "src")
            && !OTHER_FILES.iter().any(|name| path.ends_with(name))
        {
            find_faults(fs::read_to_string(path).unwrap().parse().unwrap(), &mut said, &mut faults);
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(said > 150, "{said}");
}

#[test]
fn help_and_usage_errors_are_wholly_korean() {
    let subcommands =
        ["judge", "show", "check", "gen", "validate", "fouls", "replay", "match", "completions"];
    let mut calls: Vec<_> = subcommands.iter().map(|name| format!("{name} --help")).collect();
    let others =
        "--help|help gen|--jsn|--rule x|--rule|check|check a -- b|show --size 40|gen --seed x";
    calls.extend(others.split('|').map(String::from));
    for call in calls {
        let ran = run(command(&["--lang", "ko"]).args(call.split(' ')), "");
        assert_eq!(ran.code, if call.contains("help") { 0 } else { 2 }, "{call}");
        let text = ran.out + &ran.err;
        assert!(has_hangul(&text), "{call}");
        for word in ["Usage", "Options", "Print", "default", "possible", "error", " the "] {
            assert!(!text.contains(word), "{call}: {text}");
        }
        // Each option and argument is described.
        for line in text.lines().filter(|line| line.trim_start().starts_with(['-', '<'])) {
            assert!(has_hangul(line), "{call}: {line}");
        }
    }
}

// Elsewhere the system's language is not in a variable.
#[cfg(target_os = "linux")]
#[test]
fn the_option_comes_before_the_variable_and_that_before_the_system() {
    for (args, variable, system, korean) in [
        (&["show"][..], "", "C", false),
        (&["show"], "", "ko_KR.UTF-8", true),
        (&["show"], "en", "ko_KR.UTF-8", false),
        (&["show"], "ko", "C", true),
        (&["show"], "fr", "ko_KR.UTF-8", true),
        (&["show", "--lang", "en"], "ko", "ko_KR.UTF-8", false),
        (&["--lang=ko", "show"], "en", "C", true),
    ] {
        let ran = run(command(args).env("OMOK_LANG", variable).env("LC_ALL", system), SAMPLE);
        let korean_sentence = "흑 승리: 3행 2열에서 오른쪽 아래로 7행 6열까지 5목\n";
        assert_eq!((ran.code, ran.out.ends_with(korean_sentence)), (0, korean), "{args:?}");
        assert_eq!(ran.err.contains("OMOK_LANG"), variable == "fr");
    }
}

#[test]
fn errors_and_reports_are_korean_and_json_is_not() {
    let korean = |args: &[&str], input: &str| run(command(args).env("OMOK_LANG", "ko"), input);
    korean(&["no-such-file"], "").assert_refused("no-such-file: 그런 파일이나 폴더가 없습니다");
    korean(&["replay"], "(;B[h])").assert_refused("-:1: \"h\": 이 자리에는 hh처럼");
    assert!(korean(&["replay"], "h8 h8").out.contains("2수에서 occupied: 이미 돌이"));
    assert!(korean(&["show"], &".....\n".repeat(5)).out.contains("완성된 5목이 없습니다"));
    for args in [&["validate", "--json"][..], &["--json"], &["fouls"], &[]] {
        let input = SAMPLE.replace(' ', "");
        assert_eq!(korean(args, &input).out, common::omok(args, &input).out);
    }
}
