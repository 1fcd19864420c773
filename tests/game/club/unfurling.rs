//! The tags and the picture with which a link unfurls.

use toebeats::protocol::wire::{Album, Opened};

use super::site::fetch;
use super::*;

fn tag<'a>(page: &'a Reply, name: &str) -> Option<&'a str> {
    page.text().split_once(&format!("\"{name}\" content=\""))?.1.split('"').next()
}

#[test]
fn the_pictures_address_is_the_public_one_or_else_the_one_that_was_asked_for() {
    let image = |options: &str, headers: &[&str]| {
        let club = Club::open(options);
        let image = |header: &&str| {
            let page = fetch(&club.server, &format!("?show={}", club.show), header);
            assert_eq!(page.header("cache-control"), Some("private, no-cache"));
            tag(&page, "og:image").unwrap_or_default().replace(&format!("/unfurl/{}.png", club.show), "")
        };
        headers.iter().map(image).collect::<Vec<_>>()
    };
    let proxied = "Host: club.example\r\nX-Forwarded-Proto: https\r\nX-Forwarded-Host: other.example";
    let hosts = ["Host: 192.168.1.9:8080", proxied, "Host: a\"><script>", "Host: a.example/b", "Accept: */*"];
    assert_eq!(image("", &hosts), ["http://192.168.1.9:8080", "http://club.example", "", "", ""]);
    assert_eq!(image("--behind-proxy", &[proxied]), ["https://club.example"]);
    assert_eq!(
        image("--behind-proxy --public-url example.org/cats/", &hosts),
        ["https://example.org/cats"; 5]
    );
}

#[test]
fn a_shows_picture_is_painted_once_and_goes_with_its_show() {
    let club = Club::open("");
    let path = format!("unfurl/{}.png", club.show);
    let picture = fetch(&club.server, &path, "Accept-Encoding: gzip");
    assert_eq!(picture.header("content-type"), Some("image/png"));
    let mut reader = png::Decoder::new(&picture.body[..]).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let colours: std::collections::HashSet<&[u8]> = pixels.chunks(3).step_by(7).collect();
    assert!((frame.width, frame.height) == (1200, 630) && colours.len() > 5000);

    // A comment changes nothing in it, and asking again spends nothing of the allowance.
    club.comment(&club.host, "Come in!");
    let unchanged = format!("If-None-Match: {}", picture.header("etag").unwrap());
    assert!((0..20).all(|_| fetch(&club.server, &path, &unchanged).status == 304));
    club.at_show("DELETE", "", &club.host, "");
    fetch(&club.server, &path, "Host: club").is_refusal(404, "no such show");
}

#[test]
fn a_flood_of_pictures_is_turned_away() {
    let club = Club::open("");
    let (sender, replies) = std::sync::mpsc::channel();
    for show in &club.server.get::<Album>("album").shows[..20] {
        let (mut connection, sender) = (club.server.connect(), sender.clone());
        let request = format!("GET /unfurl/{}.png", show.id);
        std::thread::spawn(move || sender.send(connection.ask(&request, "", b"").ok()).is_ok());
    }
    drop(sender);
    let refusal = replies.iter().flatten().find(|reply| reply.status != 200).unwrap();
    refusal.is_refusal(429, "busy with other pictures");
}

#[test]
fn a_rooms_link_unfurls_alike_whether_or_not_there_is_such_a_room() {
    let club = Club::open("");
    let Opened { code } =
        club.server.ask("POST /api/rooms", &club.host.token, object("show", &club.show)).value();
    let page = |code: &str| fetch(&club.server, &format!("?room={code}"), "Host: attic:8080");
    let other = if code == "BBBBB" { "CCCCC" } else { "BBBBB" };
    let invitation = page(&code.to_lowercase());
    assert_eq!(invitation.text().replace(&code, other), page(other).text());
    assert_eq!(tag(&invitation, "og:image"), Some("http://attic:8080/unfurl/room.png"));
    // With no bundle, it says how to get in from the desktop.
    assert!(invitation.text().contains(&format!("<code>http://attic:8080/?room={code}</code>")));
    assert_eq!(tag(&page("%3Cb%3E"), "og:title"), None);
}
