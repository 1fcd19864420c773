//! The club that the desktop game runs, and how a club is found on its network.

use std::fs;
use std::net::{TcpListener, TcpStream};

use toebeats::progress::Text;
use toebeats::render::qr::{self, Qr};
use toebeats::render::snapshot::Snapshot;
use toebeats::render::{Rect, theme};
use toebeats::screens::round::Mode;
use toebeats::server::network::{Interface, from_others};
use toebeats::services::Arrival;

use crate::library::put;
use crate::screens::consoles;

use super::*;

const ATTIC: &str = "192.168.1.23";

fn on_a_network(console: Console) -> Console {
    console.platform.desk.network.replace(vec![ATTIC, "10.8.0.2"]);
    console
}

fn give_the_page(console: &Console) {
    for name in ["dist/index.html", "dist/offline.js"] {
        put(console.home.path(), name, "");
    }
}

/// From the title. Gives where the game reaches it, with no scheme.
fn open(console: &mut Console, button: &str) -> String {
    console.press("Club");
    console.double_tap(button);
    console.wait_for(|console| console.shows("Go in"));
    console.game.services.club_address().unwrap().without_scheme().into()
}

fn await_closing(console: &mut Console, address: &str) {
    console.wait_for(|_| TcpStream::connect(address).is_err());
}

#[test]
fn one_button_opens_a_club_and_another_closes_it_by_every_device() {
    for console in consoles() {
        let mut console = on_a_network(console);
        give_the_page(&console);
        let here = open(&mut console, "Start a club here");
        let shown = here.replace("127.0.0.1", ATTIC);
        assert!(console.says(&shown) && console.says("QR code") && !console.says("without its web page"));
        console.follow(&["Other address", "Copy the link"]);
        assert_eq!(
            *console.platform.desk.clipboard.borrow(),
            format!("http://{}", here.replace("127.0.0.1", "10.8.0.2"))
        );
        console.follow(&["Other address", "Go in"]);
        console.meet(&format!("Your club: {shown}"));
        console.follow(&["Close the club", "Close it"]);
        await_closing(&mut console, &here);
        assert!(console.shows("Open your club again") && console.game.services.club_address().is_none());
    }
}

#[test]
fn it_ends_with_the_game_and_its_host_stays_a_member_at_its_port_or_another() {
    let mut console = on_a_network(Console::new(phone(), Device::Touch));
    let first = open(&mut console, "Start a club here");
    assert!(console.says("without its web page") && !console.says("QR code"));
    console.follow(&["Go in", "Mine"]);
    console.enter("Your name", "Mo");
    console.wait_for(|console| console.shows("My recovery code"));
    let token = console.save().memberships[0].token.clone();

    let mut ports = Vec::new();
    for is_taken in [false, true, false] {
        let last = console.game.services.club_address().unwrap();
        console = on_a_network(console.restarted());
        await_closing(&mut console, last.without_scheme());
        assert!(!console.game.services.own_club.is_running());
        let _squatter = is_taken.then(|| TcpListener::bind(&first).unwrap());
        let here = open(&mut console, "Open your club again");
        assert_eq!(console.says("Its port is another"), here != last.without_scheme());
        let member = console.game.services.member_at(&Address::read(&here).unwrap()).unwrap();
        let me = server::Connection::to(&here).unwrap().ask("GET /api/me", &member.token, b"").unwrap();
        assert_eq!((me.value::<Named>().name.as_str(), &member.token), ("Mo", &token));
        ports.push(here == first);
    }
    assert_eq!(ports, [true, false, true]);
}

#[test]
fn a_show_there_is_shared_by_the_networks_address_which_leads_its_host_home() {
    let mut console = on_a_network(Console::new(phone(), Device::Touch));
    let written = chart().tap(0, 1000).tap(1, 1500).tap(2, 2000);
    open(&mut console, "Start a club here");
    console.press("Go in");
    console.start(&written, Mode::Live { ghost: None });
    console.perform(&written, 1);
    console.press("Host it");
    console.enter("Your name", "Mo");
    console.meet("Open the doors");
    console.meet("Share");
    let link = console.platform.desk.clipboard.borrow().clone();
    assert!(link.starts_with(&format!("http://{ATTIC}:")) && link.contains("/?show="), "{link}");
    console.go_back();
    console.game.services.arrival = Some(Arrival::Link(link));
    console.wait_for(|console| console.shows("Delete the show"));
    // After the party, the game goes back to the club that it had.
    assert_eq!(console.save().settings.text(Text::CLUB), "");
}

#[test]
fn a_serve_that_has_the_database_is_joined_and_its_port_is_kept() {
    let mut console = Console::new(phone(), Device::Touch);
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let server = Server::start(console.home.path(), &format!("--listen {free}"));
    assert_eq!(open(&mut console, "Start a club here"), server.address);
    console.press("Close the club");
    assert!(console.says("for this computer alone") && !console.shows("Close it"));
    let log = fs::read_to_string(console.home.path().join("log")).unwrap();
    assert!(
        log.contains(&format!("`--listen 0.0.0.0:{}`", free.port())) && log.contains("`scripts/build-web`"),
        "{log}"
    );
    drop(server);
    console.meet("Try again");
    console.wait_for(|console| console.shows("Go in"));
    assert_eq!(console.game.services.club_address().unwrap().without_scheme(), free.to_string());
    assert!(console.says("on no network"));
}

#[test]
fn a_club_that_cannot_open_says_why_and_a_game_without_a_server_offers_none() {
    let mut console = Console::new(phone(), Device::Touch);
    put(console.home.path(), "club/club.sqlite", "Something else, which is long enough to be looked at.");
    console.follow(&["Club", "Start a club here"]);
    console.wait_for(|console| console.says("club.sqlite: file is not a database"));
    console.platform.desk.lacks_server.set(true);
    console.go_back();
    assert!(console.shows("Club's address") && !console.shows("Start a club here"));
}

#[test]
fn the_wifi_comes_before_what_a_phone_cannot_reach() {
    let order = |listens: &str, found: &[(&str, &str)]| {
        let interface = |&(name, address): &(&str, &str)| Interface {
            name: name.into(),
            address: address.parse().unwrap(),
            is_tunnel: name == "office",
        };
        let others = from_others(listens.parse().unwrap(), found.iter().map(interface).collect());
        others.iter().map(|address| address.ip().to_string()).collect::<Vec<_>>().join(" ")
    };
    let linux = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("office", "10.8.0.2"),
        ("enp3s0", "169.254.7.7"),
        ("enp4s0", "10.0.0.5"),
        ("wlp2s0", "fe80::1"),
        ("wlp2s0", "fd12::5"),
        ("wlp2s0", ATTIC),
    ];
    assert_eq!(order("0.0.0.0:80", &linux), "192.168.1.23 10.0.0.5 169.254.7.7 10.8.0.2 172.17.0.1");
    assert!(order("[::]:80", &linux).contains("fd12::5") && !order("[::]:80", &linux).contains("fe80"));
    assert_eq!([order("10.0.0.5:80", &linux), order("127.0.0.1:80", &linux)], ["10.0.0.5", ""]);
    let windows = [("vEthernet (WSL)", "172.20.0.9"), ("Ethernet 2", "192.168.56.1"), ("Ethernet", ATTIC)];
    assert_eq!(order("0.0.0.0:80", &windows), "192.168.1.23 192.168.56.1 172.20.0.9");
}

#[test]
fn a_code_is_drawn_in_whole_pixels_on_the_screen_and_in_half_blocks_on_a_terminal() {
    let url = "https://club.example/cats";
    let (modules, mut snapshot, mut code) =
        (qr::modules(url), Snapshot::new(150, 150, theme::NIGHT), Qr::default());
    snapshot.paint(|canvas| code.draw(canvas, url, Rect::new(3.3, 3.3, 143.0, 143.0)));
    // 33 modules of 4 pixels, from pixel 9.
    assert_eq!(modules.len(), 33);
    for (x, y) in (8..124).flat_map(|x| (8..124).map(move |y| (x, y))) {
        let colour = if modules[y / 4][x / 4] { theme::SHADOW.bytes() } else { [255; 4] };
        assert_eq!(snapshot.pixels[(9 + y) * 150 + 9 + x], colour, "{x} {y}");
    }
    assert!(snapshot.canvas.quads().len() < 150);

    let home = TempDir::new().unwrap();
    // It has greeted by the time that it answers.
    Server::start(home.path(), &format!("--public-url {url}")).join("Mo");
    let log = fs::read_to_string(home.path().join("log")).unwrap();
    let halves = |line: &str| {
        ["▄ ", "▀ "].map(|dark| line.chars().map(|mark| dark.contains(mark)).collect::<Vec<_>>())
    };
    let printed: Vec<Vec<bool>> = log.lines().filter(|line| line.starts_with('█')).flat_map(halves).collect();
    assert_eq!(printed[..33], modules);
}
