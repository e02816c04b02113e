//! The user folder, on a disk and in memory.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};

use ironwake_content::{Home, Library, Mirror, MirroredFile};
use tempfile::TempDir;

fn names(paths: impl IntoIterator<Item = PathBuf>) -> Vec<String> {
    paths.into_iter().map(|path| path.file_name().unwrap().display().to_string()).collect()
}

#[test]
fn a_disk_and_memory_behave_alike() {
    let folder = TempDir::new().unwrap();
    for home in [Home::at(folder.path()), Home::in_memory()] {
        let saves = home.saves();
        let [one, two] = ["1", "2"].map(|text| home.write_new(&saves, "A b", "x", text).unwrap());
        for other in [".hidden.x", "other.y", "deeper/c.x"] {
            home.write(&saves.join(other), "").unwrap();
        }
        assert_eq!(names(home.list(&saves, "x")), ["a-b-2.x", "a-b.x"]);

        assert!(home.rename(&one, &two).is_err() && home.write(&one.join("c"), "").is_err());
        assert_eq!([home.read(&one, 1).unwrap(), home.head(&two).unwrap()], ["1", "2"]);
        let aside = home.set_aside(&one).unwrap();
        assert_eq!(home.read(&aside, 1).unwrap(), "1");
        home.remove(&two).unwrap();
        assert!(!home.exists(&two) && home.remove(&two).is_err() && home.head(&two).is_err());
        assert_eq!(names(home.list(&saves, "x")), ["a-b-unreadable.x"]);

        home.write(&one, vec![b'a'; (1 << 20) + 1]).unwrap();
        assert_eq!(home.read(&one, 1).unwrap_err().cause, "it is over the limit of 1 MiB");
        assert_eq!(home.head(&one).unwrap().len(), 1 << 16);
    }
}

#[test]
fn files_are_listed_by_when_they_were_last_written() {
    let home = Home::in_memory();
    for name in ["a.x", "c.x", "b.x", "c.x"] {
        home.write(&home.saves().join(name), "").unwrap();
    }
    let newest = home.list_newest_first(&home.saves(), "x").into_iter().map(|(path, _)| path);
    assert_eq!(names(newest), ["c.x", "b.x", "a.x"]);
}

#[test]
fn a_file_reads_the_same_in_any_encoding_that_its_mark_announces() {
    let text = "\u{feff}base = 'vigilant'\r\nname = 'Аврора ⚓'\r\n";
    let files: [Vec<u8>; 3] = [
        text.into(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in files {
        let home = Home::in_memory();
        home.write(&home.classes().join("mine.toml"), bytes).unwrap();
        assert_eq!(Library::load(&home).class("mine").unwrap().class.name, "Аврора ⚓");
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    home.write(&home.settings(), "mine").unwrap();
    let mut permissions = fs::metadata(home.settings()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.settings(), permissions).unwrap();
    assert!(home.write(&home.settings(), "new").unwrap_err().cause.ends_with("it is read-only"));
    assert_eq!(fs::read_to_string(home.settings()).unwrap(), "mine");
}

#[cfg(unix)]
#[test]
fn a_write_keeps_a_link_and_the_permissions_of_the_file_behind_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = TempDir::new().unwrap();
    let (home, real) = (Home::at(folder.path()), folder.path().join("real"));
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, home.settings()).unwrap();
    home.write(&home.settings(), "new").unwrap();
    assert_eq!(fs::read_to_string(&real).unwrap(), "new");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn opening_the_folder_clears_only_our_own_abandoned_temporary_files() {
    let folder = TempDir::new().unwrap();
    let saves = Home::at(folder.path()).saves();
    fs::create_dir(&saves).unwrap();
    let file = |name, text: &str| {
        fs::write(saves.join(name), text).unwrap();
        File::options().write(true).open(saves.join(name)).unwrap()
    };
    file(".ironwake-killed.partial", "half");
    let long_ago = SystemTime::now() - Duration::from_secs(3600);
    file(".ironwake-killed-early.partial", "").set_modified(long_ago).unwrap();
    file(".ironwake-about-to-lock.partial", "");
    file(".mine.ironwake.backup", "mine");
    let in_use = file(".ironwake-in-use.partial", "half");
    in_use.lock().unwrap();

    Home::at(folder.path());
    let mut left = names(fs::read_dir(&saves).unwrap().map(|entry| entry.unwrap().path()));
    left.sort();
    assert_eq!(
        left,
        [".ironwake-about-to-lock.partial", ".ironwake-in-use.partial", ".mine.ironwake.backup"]
    );
}

/// Its clock has stopped.
#[derive(Clone, Debug, Default)]
struct Shelf(Arc<Mutex<BTreeMap<PathBuf, MirroredFile>>>);

impl Mirror for Shelf {
    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH
    }

    fn keep(&self, file: &MirroredFile) {
        self.0.lock().unwrap().insert(file.path.clone(), file.clone());
    }

    fn forget(&self, path: &Path) {
        self.0.lock().unwrap().remove(path);
    }
}

#[test]
fn a_mirror_brings_back_every_change_in_its_order() {
    let shelf = Shelf::default();
    let reopen = || Home::mirrored(shelf.clone(), shelf.0.lock().unwrap().clone().into_values());
    let home = reopen();
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|it| home.saves().join(it).with_extension("txt"));
    [&c, &a, &b].into_iter().for_each(|path| home.write(path, "old").unwrap());
    home.remove(&b).unwrap();
    home.rename(&c, &d).unwrap();
    reopen().write(&b, "new").unwrap();

    let home = reopen();
    let newest_first = home.list_newest_first(&home.saves(), "txt").into_iter().map(|it| it.0);
    assert_eq!(newest_first.collect::<Vec<_>>(), [b.clone(), a, d]);
    assert_eq!(home.read(&b, 1).unwrap(), "new");
}

#[test]
fn a_file_from_elsewhere_goes_beside_another_and_only_in_the_games_folders() {
    let home = Home::in_memory();
    let wanted = home.place_for(Path::new("classes/sloop.toml")).unwrap();
    let added = ["mine", "theirs", "mine", "theirs"].map(|it| home.add(&wanted, it.as_bytes()));
    let beside = home.classes().join("sloop-2.toml");
    assert_eq!(added.map(Result::unwrap), [&wanted, &beside, &wanted, &beside].map(Clone::clone));
    assert_eq!(home.all_files(), [beside, wanted]);
    for stray in ["../sloop.toml", "/classes/sloop.toml", "classes/..", "photos/sloop.toml", ""] {
        assert_eq!(home.place_for(Path::new(stray)), None, "{stray}");
    }
}
