//! The envelope of a file that only the game writes: three lines of JSON.
//!
//! The first says what the file is, and holds the length and the checksum of the other two. The
//! second is a summary, which a menu can read without the third, the body.

use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::Xxh3;

use crate::{
    problem::Problem,
    storage::{Home, decode},
    text::write_json,
};

pub const MAX_MEBIBYTES: u64 = 256;

/// A kind of sealed file, and the newest version of it that this build knows.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub name: &'static str,
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
struct Seal {
    format: String,
    version: u32,
    #[serde(default)]
    length: usize,
    #[serde(default)]
    checksum: String,
}

/// The third line of a file that is whole.
pub struct SaveBody {
    pub version: u32,
    line: String,
}

impl SaveBody {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        parse(&self.line)
    }
}

impl Format {
    pub fn seal(&self, summary: &impl Serialize, body: &impl Serialize) -> Vec<u8> {
        let (summary, mut body) = (json(summary), json(body));
        let (length, checksum) = (summary.len() + body.len(), checksum(&summary, &body));
        let seal =
            json(&Seal { format: self.name.into(), version: self.version, length, checksum });
        // In place, since the body can be very large.
        body.insert_str(0, &format!("{seal}\n{summary}\n"));
        (body + "\n").into_bytes()
    }

    /// Whether a file starts as this format does. It may still be damaged further on.
    pub fn describes(&self, home: &Home, path: &Path) -> bool {
        let opening = format!("{{\"format\":\"{}\"", self.name);
        home.head(path).is_ok_and(|head| head.starts_with(&opening))
    }

    pub fn summary<T: DeserializeOwned>(&self, home: &Home, path: &Path) -> Result<T, Problem> {
        let head = home.head(path)?;
        let mut lines = head.lines();
        let [seal, summary] = [(); 2].map(|()| lines.next().unwrap_or_default());
        let summary = self.check_seal(seal).and_then(|_| parse(summary));
        summary.map_err(|cause| Problem::new(path, cause))
    }

    pub fn load(&self, home: &Home, path: &Path) -> Result<SaveBody, Problem> {
        self.open(&home.read_bytes(path, MAX_MEBIBYTES)?).map_err(|cause| Problem::new(path, cause))
    }

    pub fn open(&self, bytes: &[u8]) -> Result<SaveBody, String> {
        self.body(&decode(bytes))
    }

    /// Writes sealed bytes, unless that would overwrite a file that this build cannot read.
    pub fn save(&self, home: &Home, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        self.replaceable(home, path).map_err(|problem| {
            Problem::new(path, format!("not overwritten, because {}", problem.cause))
        })?;
        write_within_limit(home, path, bytes)
    }

    /// Writes sealed bytes, and keeps the file that was there as `previous`. A file in the way
    /// that this build cannot read is given a name of its own.
    pub fn save_keeping(
        &self,
        home: &Home,
        path: &Path,
        previous: &Path,
        bytes: &[u8],
    ) -> Result<(), Problem> {
        let make_way =
            |path| self.replaceable(home, path).or_else(|_| home.set_aside(path).map(|_| None));
        if let Some(old) = make_way(path)?.filter(|old| old != bytes) {
            make_way(previous)?;
            home.write(previous, &old)?;
        }
        write_within_limit(home, path, bytes)
    }

    /// What a file holds, if it is whole. `None` if there is nothing there to lose.
    fn replaceable(&self, home: &Home, path: &Path) -> Result<Option<Vec<u8>>, Problem> {
        if !home.is_file(path) || home.head(path)?.is_empty() {
            return Ok(None);
        }
        let bytes = home.read_bytes(path, MAX_MEBIBYTES)?;
        self.body(&decode(&bytes)).map_err(|cause| Problem::new(path, cause))?;
        Ok(Some(bytes))
    }

    fn check_seal(&self, line: &str) -> Result<Seal, String> {
        let Self { name, version } = self;
        match serde_json::from_str::<Seal>(line) {
            Err(error) if error.is_eof() => Err(CUT_SHORT.into()),
            Ok(seal) if seal.format == *name && seal.version > *version => Err(format!(
                "it is version {}, from a newer Ironwake; this one reads up to {version}",
                seal.version
            )),
            Ok(seal) if seal.format == *name && seal.version > 0 => Ok(seal),
            _ => Err(format!("it is not an {name} file, or its first line is damaged")),
        }
    }

    fn body(&self, text: &str) -> Result<SaveBody, String> {
        let mut lines = text.lines();
        let [seal, summary, body] = [(); 3].map(|()| lines.next().unwrap_or_default());
        let seal = self.check_seal(seal)?;
        let has_more = lines.any(|line| !line.is_empty());
        if checksum(summary, body) == seal.checksum
            && summary.len() + body.len() == seal.length
            && !has_more
        {
            Ok(SaveBody { version: seal.version, line: body.to_owned() })
        } else if summary.len() + body.len() < seal.length && !text.ends_with("}\n")
            || body.is_empty()
        {
            Err(CUT_SHORT.into())
        } else {
            Err("it is damaged: its contents do not match its checksum".into())
        }
    }
}

const CUT_SHORT: &str = "it is cut short: the end of the file is missing";

fn write_within_limit(home: &Home, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
        return Err(Problem::new(
            path,
            format!("it would be over the limit of {MAX_MEBIBYTES} MiB"),
        ));
    }
    home.write(path, bytes)
}

pub fn json(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    write_json(&mut bytes, value).expect("the game's types have only string keys");
    String::from_utf8(bytes).expect("JSON is text")
}

fn parse<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    serde_json::from_str(line).map_err(|error| format!("it is damaged: {error}"))
}

fn checksum(summary: &str, body: &str) -> String {
    let mut hash = Xxh3::new();
    [summary, body].iter().for_each(|line| hash.update(line.as_bytes()));
    format!("{:016x}", hash.digest())
}
