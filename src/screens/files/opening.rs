//! Taking in files from outside. None takes the place of a file that is there.

use std::path::{Path, PathBuf};

use ironwake_campaign::SavedVoyage;
use ironwake_content::{
    FileKind, GAME_EXTENSION, Home, Library, Problem, Progress, file_stem_for,
    save_envelope::MAX_MEBIBYTES,
};
use ironwake_host::{BATTLE_FORMAT, GameSummary};
use ironwake_remote::Ticket;

use super::archive;
use crate::examine::examine;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Kept {
    pub(super) path: PathBuf,
    /// Another file had its name, and whatever goes by that name still gets the other.
    pub(super) was_taken: bool,
}

/// Where each file went, or the first thing that is wrong with it.
pub(super) fn open_all(home: &Home, files: Vec<(PathBuf, Vec<u8>)>) -> Vec<Result<Kept, Problem>> {
    let is_zip = |name: &Path| name.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    let (archives, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|it| is_zip(&it.0));
    let restored = archives.iter().flat_map(|(name, bytes)| match archive::unpack(name, bytes) {
        Ok(files) => restore(home, &files),
        Err(problem) => vec![Err(problem)],
    });
    [restored.collect(), open_files(home, files)].concat()
}

fn keep(home: &Home, wanted: &Path, bytes: &[u8]) -> Result<Kept, Problem> {
    if wanted == home.progress() {
        let other = Home::in_memory();
        other.write(&other.progress(), bytes)?;
        return Progress::merge(home, &other)
            .map(|()| Kept { path: wanted.into(), was_taken: false });
    }
    let path = home.add(wanted, bytes)?;
    let is_named = wanted.extension().is_some_and(|it| it == "toml");
    Ok(Kept { was_taken: is_named && path != wanted, path })
}

fn open_files(home: &Home, mut files: Vec<(PathBuf, Vec<u8>)>) -> Vec<Result<Kept, Problem>> {
    let mut kept = Vec::new();
    // One may name another that comes after it.
    loop {
        let (library, before, mut problems) = (Library::load(home), kept.len(), Vec::new());
        files.retain(|(name, bytes)| {
            let path = open(home, &library, name, bytes);
            path.map(|it| kept.push(it)).map_err(|it| problems.push(it)).is_err()
        });
        if files.is_empty() || kept.len() == before {
            return kept.into_iter().map(Ok).chain(problems.into_iter().map(Err)).collect();
        }
    }
}

fn open(home: &Home, library: &Library, name: &Path, bytes: &[u8]) -> Result<Kept, Problem> {
    let apart = Home::in_memory();
    apart.write(name, bytes)?;
    if let Some(own) =
        home.place_for(name).filter(|it| [home.settings(), home.progress()].contains(it))
    {
        return keep(home, &own, bytes);
    }
    if Ticket::FORMAT.describes(&apart, name) {
        let stem = file_stem_for(&name.file_stem().unwrap_or_default().to_string_lossy());
        Ticket::load(&apart, name)?;
        return keep(home, &home.saves().join(format!("{stem}.{}", Ticket::EXTENSION)), bytes);
    }
    let (kind, problems) = examine(&apart, library, name);
    if let Some(error) = problems.into_iter().find(|problem| !problem.is_warning) {
        return Err(error);
    }
    let is_over =
        || BATTLE_FORMAT.summary::<GameSummary>(&apart, name).is_ok_and(|it| it.verdict.is_some());
    let (folder, extension) = match kind {
        FileKind::Save if SavedVoyage::is_at(&apart, name) => {
            (home.saves(), SavedVoyage::EXTENSION)
        }
        FileKind::Save if is_over() => (home.replays(), GAME_EXTENSION),
        FileKind::Save => (home.saves(), GAME_EXTENSION),
        FileKind::Class => (home.classes(), "toml"),
        FileKind::RuleSet => (home.rule_sets(), "toml"),
        FileKind::System => (home.systems(), "toml"),
        FileKind::Scenario => (home.scenarios(), "toml"),
        FileKind::Campaign => (home.campaigns(), "toml"),
        FileKind::Drill => (home.drills(), "toml"),
        FileKind::Fight => (home.fights(), "toml"),
    };
    // Other files name this one by its stem, so that stays if it can.
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let stem = if stem.starts_with('.') { file_stem_for(&stem) } else { stem.into() };
    keep(home, &folder.join(format!("{stem}.{extension}")), bytes)
}

/// Takes a file out of `deleted`, to where one of its kind belongs.
pub(super) fn undelete(home: &Home, path: &Path) -> Result<(), Problem> {
    let (name, bytes) =
        (path.file_name().unwrap_or_default(), home.read_bytes(path, MAX_MEBIBYTES)?);
    open(home, &Library::load(home), Path::new(name), &bytes)?;
    home.remove(path)
}

/// Puts an exported user folder's files where they were. Each is checked when it is loaded.
fn restore(home: &Home, files: &[(PathBuf, Vec<u8>)]) -> Vec<Result<Kept, Problem>> {
    // A folder that is zipped by hand has its own name in front.
    let place = |path: &Path| {
        let is_nested = path.components().count() > 1;
        let inner = || home.place_for(&path.components().skip(1).collect::<PathBuf>());
        home.place_for(path).or_else(|| inner().filter(|_| is_nested))
    };
    let places = files.iter().filter_map(|(path, bytes)| Some((place(path)?, bytes)));
    let wanted = places.filter(|(path, _)| !path.starts_with(home.exports()));
    wanted.map(|(path, bytes)| keep(home, &path, bytes)).collect()
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use ironwake_host::Game;
    use ironwake_rules::Player;
    use zip::{ZipWriter, write::SimpleFileOptions};

    use super::*;

    fn files(texts: &[(&str, &str)]) -> Vec<(PathBuf, Vec<u8>)> {
        texts.iter().map(|(name, text)| (name.into(), text.as_bytes().into())).collect()
    }

    #[test]
    fn files_that_name_each_other_open_in_any_order_and_a_bad_one_is_left_out() {
        let home = Home::in_memory();
        let outcomes = open_files(
            &home,
            files(&[
                ("bad.toml", "base = 'vigilant'\nsped = 9"),
                ("quicker.txt", "base = 'My Quick'\nspeed = 10"),
                ("My Quick.toml", "base = 'vigilant'\nspeed = 9"),
            ]),
        );
        assert_eq!(Library::load(&home).class("quicker").unwrap().class.speed, 10);
        let problem = outcomes[2].clone().unwrap_err();
        assert_eq!((problem.file.as_str(), problem.line), ("bad.toml", Some(2)));
        assert_eq!(home.all_files().len(), 2);
    }

    #[test]
    fn a_save_is_known_by_what_it_holds() {
        let (home, elsewhere, name) = (Home::in_memory(), Home::in_memory(), Path::new("duel.dat"));
        let setup = Library::builtin().scenario("duel").unwrap().setup.clone();
        Game::new(setup, 1, [Player::Human; 2]).save(&elsewhere, name).unwrap();
        let bytes = elsewhere.read_bytes(name, 1).unwrap();
        let outcomes = open_files(&home, vec![(name.into(), bytes)]);
        assert_eq!(outcomes[0].as_ref().unwrap().path, home.saves().join("duel.ironwake"));
    }

    #[test]
    fn a_deleted_file_goes_back_to_its_folder_unless_it_is_bad() {
        let home = Home::in_memory();
        let [good, bad] = ["good.toml", "bad.toml"].map(|name| home.deleted().join(name));
        home.write(&good, "base = 'vigilant'\nspeed = 9").unwrap();
        home.write(&bad, "base = 'vigilant'\nsped = 9").unwrap();
        assert!(undelete(&home, &good).is_ok() && undelete(&home, &bad).is_err());
        assert_eq!(home.all_files(), [home.classes().join("good.toml"), bad]);
    }

    #[test]
    fn a_backup_adds_its_wins_and_its_drafts_and_says_which_names_were_taken() {
        let home = Home::in_memory();
        Progress::note_win(&home, "duel", Player::Admiral).unwrap();
        home.write(&home.classes().join("a.toml"), "mine").unwrap();
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in [
            ("progress.toml", "beaten = { duel = 'ensign', armada = 'captain' }"),
            ("classes/a.toml", "theirs"),
            ("drafts/skirmishes/b.toml", "unsaved"),
        ] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        let kept = open_all(&home, vec![("all.ZIP".into(), zip.finish().unwrap().into_inner())]);
        let taken: Vec<_> = kept.into_iter().map(|it| it.unwrap().was_taken).collect();
        assert_eq!((taken, home.all_files().len()), (vec![false, true, false], 4));
        let wins = ["duel", "armada"].map(|id| Progress::read(&home).unwrap().best(id));
        assert_eq!(wins, [Some(Player::Admiral), Some(Player::Captain)]);
    }

    #[test]
    fn a_folder_is_restored_with_or_without_its_own_name() {
        let home = Home::in_memory();
        let names = ["classes/a.toml", "ironwake/rules/b.toml", "my/photos/c.jpg", "exports/d.pdf"];
        restore(&home, &files(&names.map(|name| (name, "text"))));
        assert_eq!(
            home.all_files(),
            [home.classes().join("a.toml"), home.rule_sets().join("b.toml")]
        );
    }
}
