//! A whole user folder, out of a ZIP file.

use std::{
    error::Error,
    io::{Cursor, Read},
    path::{Path, PathBuf},
};

use ironwake_content::{Problem, save_envelope::MAX_MEBIBYTES};
use zip::ZipArchive;

const MOST_FILES: usize = 20_000;

pub(super) fn unpack(name: &Path, bytes: &[u8]) -> Result<Vec<(PathBuf, Vec<u8>)>, Problem> {
    let unpack = || -> Result<_, Box<dyn Error>> {
        let mut archive = ZipArchive::new(Cursor::new(bytes))?;
        if archive.len() > MOST_FILES {
            return Err(format!("it is over the limit of {MOST_FILES} files").into());
        }
        let (mut files, mut room) = (Vec::new(), MAX_MEBIBYTES << 20);
        for index in 0..archive.len() {
            let (entry, mut bytes) = (archive.by_index(index)?, Vec::new());
            let Some(path) = entry.enclosed_name().filter(|_| entry.is_file()) else { continue };
            let size = entry.take(room + 1).read_to_end(&mut bytes)? as u64;
            let too_large = || format!("unpacked, it is over the limit of {MAX_MEBIBYTES} MiB");
            room = room.checked_sub(size).ok_or_else(too_large)?;
            files.push((path, bytes));
        }
        Ok(files)
    };
    unpack().map_err(|error| Problem::new(name, format!("cannot read it: {error}")))
}
