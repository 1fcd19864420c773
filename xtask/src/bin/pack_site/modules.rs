//! Packs the site's modules as `web/unpacker` reads them.

use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};

pub fn pack(module: &[u8]) -> std::io::Result<Vec<u8>> {
    let options = LzmaOptions {
        // The page sets aside as much.
        dict_size: module.len().next_power_of_two() as u32,
        // Nothing in wasm is aligned, so the byte before says more than the position does.
        lc: 4,
        pb: 0,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(module.len() as u64))?;
    writer.write_all(module)?;
    writer.finish()
}
