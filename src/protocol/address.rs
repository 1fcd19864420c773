//! Where a club is, and the link to one of its shows.

use std::fmt::Write;
use std::net::IpAddr;

const MAX_ID: usize = 32;
/// Endings that the public DNS never answers for.
const PRIVATE_DOMAINS: [&str; 4] = [".local", ".lan", ".internal", ".home.arpa"];

/// In one spelling, with no `/` at its end, so that a token goes to its own club alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AddressError {
    Missing,
    /// With what was typed.
    Malformed(String),
    TooLong,
}

impl Address {
    pub const MAX_LENGTH: usize = 200;

    /// Reads one as people type it, or the address of one of the club's pages.
    pub fn read(typed: &str) -> Result<Self, AddressError> {
        let text = typed.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (scheme, host) = (scheme.to_ascii_lowercase(), host.to_ascii_lowercase());
        let usual = if takes_plain_http(&host) { "http" } else { "https" };
        let scheme = if scheme.is_empty() { usual } else { &scheme };
        // Tidied before it is checked, so that what is kept reads again as itself.
        let host = host.trim_end_matches(if scheme == "http" { ":80" } else { ":443" });
        let mut path = path;
        while let Some(shorter) = path.strip_suffix('/').or(path.strip_suffix("/index.html")) {
            path = shorter;
        }
        let address = format!("{scheme}://{host}{path}");
        let made_of =
            |text: &str, marks: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
        let is_sound = matches!(scheme, "http" | "https")
            && !host.is_empty()
            && !host.starts_with(':')
            && made_of(host, ".-_:[]")
            && made_of(path, "/.-_~%")
            && !path.contains("/.");
        if typed.trim().is_empty() {
            Err(AddressError::Missing)
        } else if !is_sound {
            Err(AddressError::Malformed(typed.into()))
        } else if address.len() > Self::MAX_LENGTH {
            Err(AddressError::TooLong)
        } else {
            Ok(Self(address))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is HTTPS on a port where a club may as well speak plain HTTP.
    pub fn may_lack_https(&self) -> bool {
        let host = self.0.strip_prefix("https://").and_then(|rest| rest.split('/').next());
        host.is_some_and(|host| host.contains(':') && !host.ends_with(']'))
    }

    /// Whether only this machine reaches it.
    pub fn is_on_this_machine(&self) -> bool {
        ["localhost", "127.0.0.1", "[::1]"].into_iter().any(|host| {
            self.without_scheme()
                .strip_prefix(host)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with([':', '/']))
        })
    }

    pub fn without_scheme(&self) -> &str {
        self.0.split_once("://").map_or("", |(_, rest)| rest)
    }
}

/// A club on this machine or its network has no certificate. No token goes to any other in the clear, unless
/// the player types `http://`.
fn takes_plain_http(host: &str) -> bool {
    let (name, port) = match host.rsplit_once(':') {
        Some((name, port)) if !host.ends_with(']') => (name, Some(port)),
        _ => (host, None),
    };
    if port == Some("443") {
        return false;
    }
    if let Ok(address) = name.trim_matches(['[', ']']).parse::<IpAddr>() {
        return match address.to_canonical() {
            IpAddr::V4(ip) => {
                ip.is_loopback() || ip.is_unspecified() || ip.is_private() || ip.is_link_local()
            }
            IpAddr::V6(ip) => {
                ip.is_loopback() || ip.is_unspecified() || ip.is_unique_local() || ip.is_unicast_link_local()
            }
        };
    }
    if name == "localhost" || name.ends_with(".localhost") {
        return true;
    }
    // A resolver reads `134744072` and `0x8080808` as public addresses.
    let is_machine = !name.contains(['.', ':']) && name.starts_with(|c: char| c.is_ascii_alphabetic());
    // A name with no port is a proxy's, which may well have a certificate.
    port.is_some() && (is_machine || PRIVATE_DOMAINS.iter().any(|domain| name.ends_with(domain)))
}

/// A link's `club` parameter, if any, comes before its own address. `name` ends in its `=`.
pub(super) fn club_and_parameter<'a>(link: &'a str, name: &str) -> Option<(Address, &'a str)> {
    let query = link.trim().split('#').next()?.split_once('?')?.1;
    let parameter = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
    let named = parameter("club=").map(|club| club.replace("%3A", ":").replace("%2F", "/"));
    Some((Address::read(named.as_deref().unwrap_or(link)).ok()?, parameter(name)?))
}

/// `None` unless the text is a link to a room or a show.
pub fn club_of_link(link: &str) -> Option<Address> {
    ["room=", "show="].into_iter().find_map(|name| club_and_parameter(link, name)).map(|(club, _)| club)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShowLink {
    pub club: Address,
    pub show: String,
}

impl ShowLink {
    /// `None` for a text that is no such link.
    pub fn read(link: &str) -> Option<Self> {
        club_and_parameter(link, "show=").map(|(club, show)| Self::to(club, show))
    }

    /// What follows the id's letters and digits is the punctuation of the sentence that it was in.
    pub fn to(club: Address, show: &str) -> Self {
        let show = show.chars().take_while(char::is_ascii_alphanumeric).take(MAX_ID);
        Self { club, show: show.map(|c| c.to_ascii_lowercase()).collect() }
    }

    pub fn url(&self) -> String {
        format!("{}/?show={}", self.club.0, self.show)
    }
}

/// Text as one part of a path or of a query.
pub fn escaped(text: &str) -> String {
    text.bytes().fold(String::new(), |mut out, byte| {
        match byte.is_ascii_alphanumeric() || byte == b'.' {
            true => out.push(byte.into()),
            false => _ = write!(out, "%{byte:02x}"),
        }
        out
    })
}
