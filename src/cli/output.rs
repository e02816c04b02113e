//! What a command prints, and how it ends.

use std::{
    io::{self, BufWriter, ErrorKind, Stdout, Write},
    path::Path,
    process::ExitCode,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use ironwake_content::{Home, Problem, one_line, printable, write_json};
use serde::Serialize;

const BAD_INPUT: u8 = 2;

pub(super) type Output = BufWriter<Stdout>;
pub(super) type CliResult = Result<(), CliError>;

pub(super) enum CliError {
    /// Arguments that do not parse.
    Usage(clap::Error),
    /// Arguments that parse, and cannot be used.
    BadArgument(String),
    BadFiles(Vec<Problem>),
    /// Standard output could not be written.
    Output(io::Error),
    /// The command has already said what went wrong.
    Told(ExitCode),
}

impl CliError {
    /// For files whose problems have been told.
    pub(super) fn bad_input() -> Self {
        Self::Told(BAD_INPUT.into())
    }

    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Usage(error) => tell(error.to_string().trim_end()),
            Self::BadArgument(cause) => tell(&one_line(&format!("error: {cause}"))),
            Self::BadFiles(problems) => tell_problems(&problems),
            // The reader has all that it wants, as with `| head`.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => tell(&format!("error: cannot write the results: {error}")),
            Self::Told(status) => return status,
        }
        BAD_INPUT.into()
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Problem> for CliError {
    fn from(problem: Problem) -> Self {
        Self::BadFiles(vec![problem])
    }
}

impl From<Vec<Problem>> for CliError {
    fn from(problems: Vec<Problem>) -> Self {
        Self::BadFiles(problems)
    }
}

pub(super) fn stdout() -> Output {
    BufWriter::with_capacity(1 << 16, io::stdout())
}

/// Text that may hold a user's, which must not steer the terminal. It ends in one line break.
pub(super) fn print(out: &mut Output, text: &str) -> CliResult {
    Ok(writeln!(out, "{}", printable(text.trim_end_matches('\n')))?)
}

pub(super) fn print_json(out: &mut Output, value: &impl Serialize) -> CliResult {
    write_json(&mut *out, value)?;
    Ok(out.write_all(b"\n")?)
}

/// Refuses a path that the user named for output if `objection` has one to the file that is there,
/// given its head. An empty file holds nothing to lose.
pub(super) fn claim(
    home: &Home,
    path: &Path,
    objection: impl FnOnce(&str) -> Option<String>,
) -> Result<(), Problem> {
    home.check_writable(path)?;
    let head = if home.exists(path) { home.head(path)? } else { String::new() };
    if let Some(cause) = (!head.is_empty()).then(|| objection(&head)).flatten() {
        return Err(Problem::new(path, format!("not overwritten, because {cause}")));
    }
    home.clear_leftovers_beside(path);
    Ok(())
}

/// To standard error. If even that is closed there is nobody left to tell.
pub(super) fn tell(text: &str) {
    _ = writeln!(io::stderr(), "{}", printable(text));
}

pub(super) fn tell_problems(problems: &[Problem]) {
    problems.iter().for_each(|problem| tell(&problem.annotated()));
}

/// Shown only on a terminal, and gone once it is dropped.
pub(super) fn progress_bar(length: u64, things: &'static str) -> ProgressBar {
    let template = "{wide_bar} {human_pos} of {human_len} {msg}, {eta} left";
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = ProgressBar::new(length).with_style(style).with_message(things);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
