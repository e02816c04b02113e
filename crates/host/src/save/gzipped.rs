//! Stores a field as its JSON, gzipped and in Base64. Events are most of a save, and much alike.

use std::io::{Read, Write};

use data_encoding::BASE64;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use ironwake_content::save_envelope::MAX_MEBIBYTES;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

pub(super) fn serialize<S: Serializer>(value: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
    let json = serde_json::to_vec(value).map_err(ser::Error::custom)?;
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    let bytes = gzip.write_all(&json).and_then(|()| gzip.finish()).map_err(ser::Error::custom)?;
    to.serialize_str(&BASE64.encode(&bytes))
}

pub(super) fn deserialize<'a, D: Deserializer<'a>, T: de::DeserializeOwned>(
    from: D,
) -> Result<T, D::Error> {
    let bytes = BASE64.decode(String::deserialize(from)?.as_bytes()).map_err(de::Error::custom)?;
    let (mut json, limit) = (Vec::new(), MAX_MEBIBYTES << 20);
    GzDecoder::new(&bytes[..]).take(limit).read_to_end(&mut json).map_err(de::Error::custom)?;
    if json.len() as u64 == limit {
        return Err(de::Error::custom(format!(
            "its events are over the limit of {MAX_MEBIBYTES} MiB"
        )));
    }
    serde_json::from_slice(&json).map_err(de::Error::custom)
}
