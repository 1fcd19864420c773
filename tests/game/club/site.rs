//! The page as a club serves it, and the addresses and links that lead there.

use std::io::Read;

use toebeats::protocol::{Address, AddressError, ShowLink};

use crate::library::put;

use super::*;

pub(super) fn fetch(server: &Server, path: &str, header: &str) -> Reply {
    let mut connection = server.connect();
    connection.write(format!("GET /{path} HTTP/1.1\r\n{header}\r\n\r\n")).unwrap();
    connection.reply().unwrap()
}

fn unpacked(reply: &Reply) -> String {
    assert_eq!(reply.header("content-encoding"), Some("gzip"));
    let mut text = String::new();
    flate2::read::GzDecoder::new(&reply.body[..]).read_to_string(&mut text).unwrap();
    text
}

#[test]
fn the_bundle_is_compressed_and_cached_by_its_names() {
    let (site, script) = (TempDir::new().unwrap(), "let cats = 3;\n".repeat(100));
    for name in ["index.html", "game.0123456789abcdef.js", "plain.js", ".secret"] {
        put(site.path(), name, &script);
    }
    let server = Server::start(site.path(), "--web .");
    let fetch = |path: &str, header: &str| fetch(&server, path, header);
    let (packed, plain) =
        (fetch("game.0123456789abcdef.js", "Accept-Encoding: br, gzip"), fetch("plain.js", "Host: club"));
    assert_eq!([&unpacked(&packed), plain.text()], [&script; 2]);
    assert_eq!(
        [&packed, &plain].map(|reply| reply.header("cache-control").unwrap()),
        ["public, max-age=31536000, immutable", "no-cache"]
    );
    assert_eq!(fetch("plain.js", &format!("If-None-Match: {}", plain.header("etag").unwrap())).status, 304);
    for path in [".secret", "../log", "%2e%2e/log", "club/club.sqlite"] {
        fetch(path, "Host: club").is_refusal(404, "no such");
    }
}

#[test]
fn the_bundle_is_served_as_it_was_at_the_start_with_its_types_and_in_ranges() {
    let (site, script) = (TempDir::new().unwrap(), "let cats = 3;\n".repeat(100));
    for name in ["index.html", "game.wasm", "songs/a b.ogg"] {
        put(site.path(), name, &script);
    }
    let server = Server::start(site.path(), "--web .");
    put(site.path(), "game.wasm", "another build");
    put(site.path(), "later.js", &script);
    let [page, module, song] =
        ["", "game.wasm", "songs/a%20b.ogg"].map(|path| fetch(&server, path, "Accept-Encoding: gzip"));
    assert_eq!([&unpacked(&page), &unpacked(&module), song.text()], [&script; 3]);
    assert_eq!(
        [&page, &module, &song].map(|reply| reply.header("content-type").unwrap()),
        ["text/html; charset=utf-8", "application/wasm", "audio/ogg"]
    );
    assert_eq!(fetch(&server, "game.wasm", "Accept-Encoding: gzip;q=0").text(), script);
    let unchanged = fetch(
        &server,
        "",
        &format!("Accept-Encoding: gzip\r\nIf-None-Match: {}", page.header("etag").unwrap()),
    );
    assert_eq!((unchanged.status, unchanged.header("vary")), (304, Some("accept-encoding")));
    let part = fetch(&server, "songs/a%20b.ogg", "Range: bytes=4-7");
    assert_eq!((part.status, part.text()), (206, "cats"));
    fetch(&server, "game.wasm", "Range: bytes=9000-").is_refusal(416, "range");
    for path in ["later.js", "songs", "songs/", "game.wasm/", "%00", "%ff"] {
        fetch(&server, path, "Host: club").is_refusal(404, "no such");
    }
}

#[test]
fn a_chart_goes_compressed_to_a_client_that_takes_that() {
    let club = Club::open("");
    let path = format!("api/shows/{}/chart", club.show);
    let [packed, plain] =
        ["Accept-Encoding: gzip", "Host: club"].map(|header| fetch(&club.server, &path, header));
    assert_eq!([&unpacked(&packed), plain.text()], [&song().0.to_json(); 2]);
    assert_eq!(
        ["content-type", "cache-control"].map(|name| packed.header(name).unwrap()),
        ["application/json", "no-store"]
    );
}

#[test]
fn a_link_unfurls_with_its_title_as_text() {
    let (club, mut written) = (Club::open(""), song().tap(0, 70_000));
    written.0.title = "\"><script>$& ねこ".into();
    let show = club.server.publish(
        &club.server.join("</title>"),
        &written.0.to_json(),
        &run_of(&written, 0, 1).to_json(),
    );
    let page = club.server.ask(&format!("GET /?show={show}"), "", "");
    assert!(
        page.text().contains(r#"<meta property="og:title" content="&quot;&gt;&lt;script&gt;$&amp; ねこ">"#),
        "{}",
        page.text()
    );
    assert_eq!((page.text().matches("</title>").count(), page.header("x-frame-options")), (1, None));
    assert!(club.server.ask("GET /?show=none", "", "").text().contains("<title>Toebeats</title>"));
}

#[test]
fn an_address_has_one_spelling_however_it_is_typed() {
    let read = |typed| Address::read(typed).map(|address| address.as_str().to_owned());
    for typed in [" Club.Example ", "HTTPS://club.example:443/", "https://club.example/index.html?show=a#b"] {
        assert_eq!(read(typed).unwrap(), "https://club.example");
    }
    assert_eq!(
        [read("localhost:8080"), read("192.168.0.2/cats/")],
        ["http://localhost:8080", "http://192.168.0.2/cats"].map(|text| Ok(text.into()))
    );
    for typed in
        ["ftp://club.example", "club example", "https://me@club.example", "a.example/../b", "a\r\nb: c"]
    {
        assert!(read(typed).unwrap_err().to_string().contains("is no address"), "{typed}");
    }
    // Each of these would be kept in a spelling that reads as another, or as none.
    assert_eq!(read("club.example/index.html/").unwrap(), "https://club.example");
    assert_eq!(
        [":80", " ", &"a".repeat(Address::MAX_LENGTH)].map(|typed| Address::read(typed).unwrap_err()),
        [AddressError::Malformed(":80".into()), AddressError::Missing, AddressError::TooLong]
    );
    let link = |text| ShowLink::read(text).map(|link| link.url());
    assert_eq!(
        link("https://club.example/?fbclid=1&show=AB12."),
        Some("https://club.example/?show=ab12".into())
    );
    assert_eq!(
        link("https://games.example/t/?show=ab12&club=https%3A%2F%2Fclub.example"),
        link("club.example?show=ab12")
    );
    assert_eq!(link("https://club.example/"), None);
}

#[test]
fn only_loopback_and_private_networks_get_plain_http_unasked() {
    let plain = "localhost cats.localhost 127.9.0.1:8080 0.0.0.0:8080 10.1.2.3 172.16.0.1:81 172.31.255.255 \
                 192.168.1.9:8080 169.254.7.7 [::1] [::1]:8080 [fd12::1]:8080 [fe80::1] [::ffff:10.0.0.1]:8080 \
                 attic:8080 attic.local:8080 attic.lan:8080/cats attic.home.arpa:8080 attic.internal:8080";
    let secure = "club.example:8443 club.example:80 203.0.113.9 203.0.113.9:8080 172.15.0.1 172.32.0.1:8080 \
                  100.64.0.1:8080 [2001:db8::1] [2001:db8::1]:8080 [::ffff:203.0.113.9] 3405803785:8080 \
                  0xcb007109:8080 010.0.0.1:8080 10.0.0.1.example:8080 localhost.example:8080 attic.lan.example:81 \
                  attic.milan:8080 attic.:8080 attic attic.lan";
    for (scheme, list) in [("http", plain), ("https", secure)] {
        for typed in list.split_whitespace() {
            assert_eq!(Address::read(typed).unwrap().as_str(), format!("{scheme}://{typed}"));
        }
    }
    assert_eq!(Address::read("10.1.2.3:443").unwrap().as_str(), "https://10.1.2.3");
    // As a save keeps the club of a membership.
    for stored in ["http://club.example:8080", "http://203.0.113.9", "https://attic.lan:8443"] {
        assert_eq!(Address::read(stored).unwrap().as_str(), stored);
    }
}
