//! Some text packed into one word: `ironwake-1-`, and then zlib in URL-safe Base64.

use std::io::Write;

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, Decompress, FlushDecompress, Status, write::ZlibEncoder};

use crate::limits::LINK_MEBIBYTES;

const PREFIX: &str = "ironwake-";
const VERSION: u32 = 1;
const MOST_BYTES: usize = (LINK_MEBIBYTES as usize) << 20;
/// Chat programs take a last `-` or `_` for punctuation, and leave it out of the link.
const END: char = 'z';

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("it holds no Ironwake code, which would start with `{PREFIX}`")]
    Missing,
    #[error("it is of version {0}, and this Ironwake reads links up to version {VERSION}")]
    Newer(u32),
    #[error("it is cut off; ask for it again, and copy all of it")]
    CutOff,
    #[error("it has been garbled on its way; ask for it again")]
    Garbled,
    #[error("unpacked, it is over the limit of {LINK_MEBIBYTES} MiB")]
    TooLarge,
}

pub(super) fn pack(text: &str) -> Result<String, Fault> {
    if text.len() > MOST_BYTES {
        return Err(Fault::TooLarge);
    }
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(text.as_bytes()).and_then(|()| packer.finish());
    let packed = packed.expect("writing to memory cannot fail");
    Ok(format!("{PREFIX}{VERSION}-{}{END}", BASE64URL_NOPAD.encode(&packed)))
}

/// Takes a link or a bare code, though mail has broken it into lines or put it in a sentence.
pub(super) fn unpack(pasted: &str) -> Result<String, Fault> {
    // The address may have the game's name in it too.
    let fragment = pasted.split_once('#').map_or(pasted, |(_, fragment)| fragment);
    let (_, code) = fragment.split_once(PREFIX).ok_or(Fault::Missing)?;
    let (version, letters) = code.split_once('-').unwrap_or((code, ""));
    match version.parse() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => return Err(Fault::Newer(newer)),
        _ if code.is_empty() => return Err(Fault::CutOff),
        _ => return Err(Fault::Missing),
    }
    let mut letters: Vec<u8> = (letters.bytes().filter(|letter| !letter.is_ascii_whitespace()))
        .take_while(|letter| letter.is_ascii_alphanumeric() || b"-_".contains(letter))
        .take(2 * MOST_BYTES)
        .collect();
    // The stream knows its own end, so Base64's last group need only be filled up.
    let whole_bytes = letters.len() * 3 / 4;
    letters.resize(letters.len().next_multiple_of(4), b'A');
    let packed = BASE64URL_NOPAD.decode(&letters).map_err(|_| Fault::Garbled)?;

    let mut text = Vec::with_capacity(MOST_BYTES + 1);
    let status = Decompress::new(true)
        .decompress_vec(&packed[..whole_bytes], &mut text, FlushDecompress::None)
        .map_err(|_| Fault::Garbled)?;
    match status {
        _ if text.len() > MOST_BYTES => Err(Fault::TooLarge),
        Status::StreamEnd => String::from_utf8(text).map_err(|_| Fault::Garbled),
        Status::Ok | Status::BufError => Err(Fault::CutOff),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "class sloop\nbase = \"vigilant\"\nname = \"Žralok\"\nspeed = 9\n";

    #[test]
    fn a_code_is_found_however_it_is_pasted() {
        for length in 0..8 {
            let text = format!("{TEXT}{}", &"qwertyui"[..length]);
            let code = pack(&text).unwrap();
            let (start, rest) = code.split_at(30);
            for pasted in [
                code.clone(),
                format!("https://example.org/ironwake-2/#{code}"),
                format!("Try <{code}>, and tell me."),
                format!("{code} is the one"),
                format!("  {start}\r\n{rest}\r\n"),
            ] {
                assert_eq!(unpack(&pasted).as_ref(), Ok(&text), "{pasted}");
            }
        }
    }

    #[test]
    fn a_code_that_is_cut_anywhere_says_so() {
        let code = pack(TEXT).unwrap();
        for end in PREFIX.len()..code.len() - END.len_utf8() {
            assert_eq!(unpack(&code[..end]), Err(Fault::CutOff), "{}", &code[..end]);
        }
    }

    #[test]
    fn a_changed_letter_never_gives_other_text() {
        let code = pack(TEXT).unwrap();
        for at in 0..code.len() {
            let changed = format!("{}Q{}", &code[..at], &code[at + 1..]);
            assert!(unpack(&changed).ok().is_none_or(|text| text == TEXT), "{changed}");
        }
    }

    #[test]
    fn the_limit_is_on_the_unpacked_size() {
        let most = "#".repeat(MOST_BYTES);
        assert_eq!(unpack(&pack(&most).unwrap()).map(|it| it.len()), Ok(MOST_BYTES));
        assert_eq!(pack(&format!("{most}#")), Err(Fault::TooLarge));
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(most.repeat(4).as_bytes()).unwrap();
        let code = format!("ironwake-1-{}", BASE64URL_NOPAD.encode(&packer.finish().unwrap()));
        assert_eq!(unpack(&code), Err(Fault::TooLarge));
    }

    #[test]
    fn a_newer_version_is_named() {
        assert_eq!(unpack("ironwake-2-abcd"), Err(Fault::Newer(2)));
        assert_eq!(unpack("https://example.org/ironwake-web/"), Err(Fault::Missing));
    }
}
