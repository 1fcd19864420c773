//! The addresses at which other devices reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of containers', virtual machines' and VPNs' interfaces begin, on Linux, macOS and Windows.
const VIRTUAL: [&str; 27] = [
    "awdl",
    "br-",
    "bridge",
    "cali",
    "cni",
    "docker",
    "flannel",
    "hamachi",
    "ipsec",
    "llw",
    "lxc",
    "lxd",
    "nordlynx",
    "podman",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "wg",
    "zerotier",
    "zt",
];
const WIRELESS: [&str; 2] = ["wl", "wi-fi"];

pub struct Interface {
    pub name: String,
    pub address: IpAddr,
    pub is_tunnel: bool,
}

impl Interface {
    /// The least is the one that a phone in the same room is likeliest to reach.
    fn rank(&self) -> [bool; 6] {
        let name = self.name.to_lowercase();
        let is_among = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        let v4 = if let IpAddr::V4(address) = self.address { Some(address) } else { None };
        [
            self.is_tunnel || is_among(&VIRTUAL) || name.contains("vpn"),
            v4.is_some_and(|address| address.is_link_local()),
            v4.is_none(),
            !v4.is_some_and(|address| address.is_private()),
            // A machine that is its network's gateway has most often made that network up.
            v4.is_some_and(|address| address.octets()[3] == 1),
            !is_among(&WIRELESS),
        ]
    }
}

/// Those that are up.
pub fn interfaces() -> Vec<Interface> {
    let up = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up);
    up.map(|found| Interface { address: found.ip(), is_tunnel: found.is_p2p, name: found.name }).collect()
}

/// Where this machine reaches a server that listens there.
pub fn from_here(listens: SocketAddr) -> SocketAddr {
    match listens {
        SocketAddr::V4(any) if any.ip().is_unspecified() => (Ipv4Addr::LOCALHOST, any.port()).into(),
        SocketAddr::V6(any) if any.ip().is_unspecified() => {
            (std::net::Ipv6Addr::LOCALHOST, any.port()).into()
        }
        _ => listens,
    }
}

/// Where other devices do, the likeliest first.
pub fn from_others(listens: SocketAddr, mut interfaces: Vec<Interface>) -> Vec<SocketAddr> {
    if !listens.ip().is_unspecified() {
        return Vec::from_iter(Some(listens).filter(|listens| !listens.ip().is_loopback()));
    }
    interfaces.retain(|Interface { address, .. }| match address {
        _ if address.is_loopback() => false,
        // Elsewhere `[::]` takes both kinds.
        IpAddr::V4(_) => listens.is_ipv4() || !cfg!(windows),
        // A browser takes no zone.
        IpAddr::V6(address) => listens.is_ipv6() && !address.is_unicast_link_local(),
    });
    interfaces.sort_by_key(Interface::rank);
    interfaces.iter().map(|interface| SocketAddr::new(interface.address, listens.port())).collect()
}
