//! Takes files that are dragged onto our window, by the XDND protocol. File managers offer a list of URIs, which
//! miniquad refuses, so the window names a hidden one of ours as its proxy.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt as _, CreateWindowAux, EventMask, PropMode, Window,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::x11::Result;

const VERSION: u32 = 5;
const MAX_LIST_WORDS: u32 = 1 << 20;

x11rb::atom_manager! {
    Atoms: AskedAtoms {
        XdndAware, XdndProxy, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection, XdndActionCopy,
        uri_list: b"text/uri-list",
    }
}

pub struct Drops {
    atoms: Atoms,
    window: Window,
    proxy: Window,
    source: Window,
    paths: Sender<Vec<PathBuf>>,
}

impl Drops {
    pub fn accept(
        x: &RustConnection,
        root: Window,
        window: Window,
        paths: Sender<Vec<PathBuf>>,
    ) -> Result<Self> {
        let (atoms, proxy) = (Atoms::new(x)?.reply()?, x.generate_id()?);
        x.create_window(0, proxy, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &CreateWindowAux::new())?;
        x.change_property32(PropMode::REPLACE, proxy, atoms.XdndAware, AtomEnum::ATOM, &[VERSION])?;
        for holder in [proxy, window] {
            x.change_property32(PropMode::REPLACE, holder, atoms.XdndProxy, AtomEnum::WINDOW, &[proxy])?
                .check()?;
        }
        Ok(Self { atoms, window, proxy, source: x11rb::NONE, paths })
    }

    pub fn take(&mut self, x: &RustConnection, event: &Event) -> Result<()> {
        let (atoms, copy) = (&self.atoms, self.atoms.XdndActionCopy);
        let (kind, answer) = match event {
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                self.source = message.data.as_data32()[0];
                (atoms.XdndStatus, [self.window, 1, 0, 0, copy])
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                let time = message.data.as_data32()[2];
                return Ok(x
                    .convert_selection(
                        self.proxy,
                        atoms.XdndSelection,
                        atoms.uri_list,
                        atoms.XdndSelection,
                        time,
                    )?
                    .check()?);
            }
            Event::SelectionNotify(_) => {
                let list = x
                    .get_property(true, self.proxy, atoms.XdndSelection, AtomEnum::ANY, 0, MAX_LIST_WORDS)?
                    .reply()?;
                let _ = self
                    .paths
                    .send(String::from_utf8_lossy(&list.value).lines().filter_map(path_of).collect());
                (atoms.XdndFinished, [self.window, 1, copy, 0, 0])
            }
            _ => return Ok(()),
        };
        let message = ClientMessageEvent::new(32, self.source, kind, answer);
        Ok(x.send_event(false, self.source, EventMask::NO_EVENT, message)?.check()?)
    }
}

fn path_of(uri: &str) -> Option<PathBuf> {
    let path = uri.strip_prefix("file://")?.trim_start_matches(|c| c != '/');
    Some(OsString::from_vec(percent_encoding::percent_decode_str(path).collect()).into())
}
