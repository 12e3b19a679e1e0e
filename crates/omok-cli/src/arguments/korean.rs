//! Korean for the words that clap itself puts in the help and in errors. It has them in English only.

use std::error::Error as _;

use clap::{
    Arg, ArgAction, Command, Error,
    error::{ContextKind, ErrorKind},
};

use crate::output::{printable, status::Status};

pub fn translate(mut command: Command) -> Command {
    // Building adds `--help`, `--version` and the `help` subcommand, so that they can be changed.
    command.build();
    translate_built(command)
}

fn translate_built(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about("이 도움말이나 한 명령의 도움말을 출력합니다");
    }
    let style = *command.get_styles().get_header();
    let mut template = format!("{{about}}\n\n{style}사용법:{style:#} {{usage}}");
    for (heading, list, is_shown) in [
        ("명령", "subcommands", command.has_subcommands()),
        ("인자", "positionals", command.get_positionals().next().is_some()),
        ("옵션", "options", command.get_arguments().any(|argument| !argument.is_positional())),
    ] {
        if is_shown {
            template += &format!("\n\n{style}{heading}:{style:#}\n{{{list}}}");
        }
    }
    command
        .help_template(template + "{after-help}")
        .mut_args(translate_argument)
        .mut_subcommands(translate_built)
}

fn translate_argument(argument: Arg) -> Arg {
    let mut help = match argument.get_action() {
        ArgAction::Help => "도움말을 출력합니다".into(),
        ArgAction::Version => "버전을 출력합니다".into(),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    if !argument.get_action().takes_values() {
        return argument.help(help);
    }
    if let [default] = argument.get_default_values() {
        help += &format!(" [기본값: {}]", default.display());
    }
    let values = argument.get_possible_values();
    if !values.is_empty() {
        let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
        help += &format!(" [가능한 값: {}]", names.join(", "));
    }
    argument.help(help).hide_default_value(true).hide_possible_values(true)
}

/// Prints one of clap's errors, or the help, in Korean and ends the process, as `Error::exit` does.
pub fn exit(error: Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    let part =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let mut message = match error.kind() {
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: {argument}"),
        ErrorKind::InvalidSubcommand => {
            format!("알 수 없는 명령입니다: {}", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::ArgumentConflict if part(ContextKind::PriorArg) == argument => {
            format!("한 번만 쓸 수 있는 옵션입니다: {argument}")
        }
        ErrorKind::ArgumentConflict => format!(
            "함께 쓸 수 없는 인자입니다: {argument}{}, {}",
            part(ContextKind::InvalidSubcommand),
            part(ContextKind::PriorArg),
        ),
        ErrorKind::InvalidValue if value.is_empty() => format!("값이 필요합니다: {argument}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("{argument}에 쓸 수 없는 값입니다: '{value}'")
        }
        _ => format!("인자를 읽을 수 없습니다 {argument}"),
    };
    if let Some(why) = error.source() {
        message += &format!("\n  {why}");
    }
    for (label, kind) in [
        ("가능한 값", ContextKind::ValidValue),
        ("비슷한 옵션", ContextKind::SuggestedArg),
        ("비슷한 명령", ContextKind::SuggestedSubcommand),
    ] {
        if !part(kind).is_empty() {
            message += &format!("\n  {label}: {}", part(kind));
        }
    }
    anstream::eprintln!("오류: {message}\n\n자세한 사용법은 --help로 볼 수 있습니다.");
    std::process::exit(Status::BadInput as i32)
}
