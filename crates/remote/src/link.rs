//! Where a server is, and the link that opens a seat there.

use std::{fmt, net::SocketAddr, str::FromStr};

use data_encoding::HEXLOWER_PERMISSIVE as HEX;
use derive_more::Display;
use serde::{Deserialize, Serialize};

/// Under the server's address.
pub const SOCKET_PATH: &str = "play";
/// The secret follows a `#`, so that a browser sends it to no server and no log has it.
const MARK: &str = "#seat-";

/// Whoever has it has the seat.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(pub [u8; 16]);

/// The `http:` or `https:` address of a server's page, ending in `/`.
#[derive(Clone, Debug, Display, PartialEq, Eq)]
pub struct ServerAddress(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SeatLink {
    pub server: ServerAddress,
    pub secret: Secret,
}

impl ServerAddress {
    /// Whether it means another computer to anyone who is sent it.
    pub fn is_loopback(&self) -> bool {
        ["//127.", "//localhost:", "//localhost/", "//[::1]"].iter().any(|it| self.0.contains(it))
    }

    pub fn socket_url(&self) -> String {
        format!("{}{SOCKET_PATH}", self.0.replacen("http", "ws", 1))
    }
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        Self(format!("http://{address}/"))
    }
}

impl FromStr for ServerAddress {
    type Err = String;

    /// It takes `ws:` and `wss:` too, and with no scheme it is `http:`.
    fn from_str(text: &str) -> Result<Self, String> {
        let refusal = "a server's address is like http://192.168.1.5:7474 or https://example.org";
        let text = text.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return Err(refusal.into()),
        };
        let rest = rest.strip_suffix("/index.html").unwrap_or(rest).trim_end_matches('/');
        let host = rest.split('/').next().unwrap_or_default();
        let is_in_a_host = |it: char| it.is_ascii_alphanumeric() || ".-_:[]".contains(it);
        let is_sound = !host.is_empty()
            && host.chars().all(is_in_a_host)
            && rest.chars().all(|it| it.is_ascii_graphic());
        is_sound.then(|| Self(format!("{scheme}://{rest}/"))).ok_or_else(|| refusal.into())
    }
}

impl SeatLink {
    /// Whether some text is meant to be one, though it may be damaged.
    pub fn is_meant(text: &str) -> bool {
        text.contains(MARK)
    }
}

impl FromStr for SeatLink {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (server, secret) = text.trim().split_once(MARK).ok_or("it is no link to a battle")?;
        Ok(Self { server: server.parse()?, secret: secret.to_owned().try_into()? })
    }
}

impl fmt::Display for SeatLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{MARK}{}", self.server, String::from(self.secret))
    }
}

impl TryFrom<String> for SeatLink {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<SeatLink> for String {
    fn from(link: SeatLink) -> Self {
        link.to_string()
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = HEX.decode(text.as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or("the link is cut short or garbled; ask for it again")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        HEX.encode(&secret.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_write_it() {
        for (written, socket) in [
            (" 192.168.1.5:7474 ", "ws://192.168.1.5:7474/play"),
            (
                "HTTPS://example.org/games/ironwake/index.html?a#b",
                "wss://example.org/games/ironwake/play",
            ),
            ("wss://example.org/", "wss://example.org/play"),
            ("http://[::1]:80", "ws://[::1]:80/play"),
        ] {
            assert_eq!(written.parse::<ServerAddress>().unwrap().socket_url(), socket);
        }
        for bad in
            ["", "ftp://example.org", "http://", "my server", "http://a@b", "http://a/\u{1b}"]
        {
            assert!(bad.parse::<ServerAddress>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_links_secret_is_in_no_url_that_is_sent() {
        let link = SeatLink { server: "example.org".parse().unwrap(), secret: Secret([0xab; 16]) };
        let text = link.to_string();
        assert_eq!(text, format!("http://example.org/#seat-{}", "ab".repeat(16)));
        assert_eq!(text.parse(), Ok(link.clone()));
        assert!(!format!("{link:?}{}", link.server.socket_url()).contains("abab"));
        assert!(text[..text.len() - 2].parse::<SeatLink>().unwrap_err().contains("cut short"));
    }
}
