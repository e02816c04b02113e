//! A whole user folder as a ZIP file, which is how a page's files are backed up.

use std::{
    error::Error,
    io::{Cursor, Write},
    path::Path,
};

use ironwake_content::{Home, Problem, save_envelope::MAX_MEBIBYTES};
use zip::{ZipWriter, write::SimpleFileOptions};

pub(super) const NAME: &str = "ironwake-files.zip";

pub(super) fn pack(home: &Home) -> Result<Vec<u8>, Problem> {
    let pack = || -> Result<_, Box<dyn Error>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for path in home.all_files().iter().filter(|path| !path.starts_with(home.exports())) {
            archive.start_file(path.to_string_lossy(), SimpleFileOptions::default())?;
            archive.write_all(&home.read_bytes(path, MAX_MEBIBYTES)?)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    pack().map_err(|error| Problem::new(Path::new(NAME), format!("cannot write it: {error}")))
}
