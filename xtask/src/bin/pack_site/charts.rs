//! Copies the album and the `charts` folder to the site, and lists them.

use std::path::Path;

use toebeats::bundled;
use toebeats::fingerprint::fingerprint;
use toebeats::json::Worded;
use toebeats::library::{self, Listing, SITE_FOLDER, SITE_IMPORTS, SITE_INDEX, Source, disk, folders};
use toebeats::sharing::{extension_of, slug};

use crate::{Result, write};

/// Gives the paths of the list and of the album's charts.
pub fn copy(site: &Path) -> Result<Vec<String>> {
    let mut listings = folders::scan(&[SITE_FOLDER.into()]);
    for listing in &mut listings {
        if listing.summary.is_ok()
            && let Err(error) = copy_chart(listing, &site.join(SITE_FOLDER))
        {
            listing.summary = Err(Worded::of(error));
        }
        if let Err(error) = &listing.summary {
            eprintln!("{SITE_FOLDER}/{}: warning: listed as broken: {error}", listing.name);
        }
    }
    write(&site.join(SITE_INDEX), library::write_index(&listings).as_bytes())?;
    let album = bundled::CHARTS.iter().map(|(name, _)| format!("{SITE_FOLDER}/{name}"));
    Ok(album.filter(|path| site.join(path).exists()).chain([SITE_INDEX.into()]).collect())
}

/// Another game's chart goes up in our format, so that the page needs no reader for it.
fn copy_chart(listing: &mut Listing, folder: &Path) -> Result<()> {
    let (mut chart, songs) = disk::unpack(&listing.source)?;
    let text = match &listing.source {
        Source::Bundled(name) => bundled::find(bundled::CHARTS, name).unwrap_or_default().to_vec(),
        Source::File(path) => folders::read_file(path)?,
        Source::Within { name, .. } => {
            let [file, name] = [&listing.name, name].map(|text| fingerprint(text.bytes()));
            let names = songs
                .iter()
                .zip(1..)
                .map(|(song, number)| format!("{number}.{}", slug(&extension_of(&song.name), "audio")))
                .collect();
            chart.name_songs(names);
            listing.sound = library::sound_of(&chart);
            listing.name = format!(
                "{SITE_IMPORTS}{}/{file}{name}.json",
                fingerprint(songs.iter().flat_map(|song| song.bytes.iter().copied()))
            );
            chart.to_json().into()
        }
    };
    let copy = folder.join(&listing.name);
    // Under the names that the chart spells, since a web server minds letter case.
    chart
        .song_files()
        .zip(songs)
        .try_for_each(|(name, song)| write(&copy.with_file_name(name), &song.bytes))?;
    write(&copy, &text)
}
