//! The browser's clipboard, file dialogs and downloads, and the pages around ours.

use super::page::PageJob;
use super::{FileReader, FileWriter, text_of};
use crate::platform::{Desktop, Job, Saved, Shared, Stored};
use crate::sharing::{BACKUP_EXTENSION, File};

/// What has been dropped or chosen.
pub enum Brought {
    Backup(FileReader),
    Files(Job<Result<Vec<File>, String>>),
}

impl Brought {
    pub(super) fn dropped() -> Self {
        match FileReader::of(PageJob::start("droppedFile", BACKUP_EXTENSION)) {
            Some(file) => Self::Backup(file),
            None => Self::Files(Job::new(files("droppedFiles"))),
        }
    }
}

async fn files(work: &str) -> Result<Vec<File>, String> {
    Ok(File::split(&PageJob::start(work, "").finish().await?))
}

pub struct PageDesktop;

impl Desktop for PageDesktop {
    fn copy(&self, text: &str) -> Job<bool> {
        let job = PageJob::with("copy", "", text.as_bytes());
        Job::new(async move { job.finish().await.is_ok() })
    }

    fn paste(&self) -> Job<String> {
        let job = PageJob::start("paste", "");
        Job::new(async move { String::from_utf8_lossy(&job.finish().await.unwrap_or_default()).into() })
    }

    fn share(&self, title: &str, link: &str) -> Job<Shared> {
        let job = PageJob::with("share", title, link.as_bytes());
        Job::new(async move {
            let is_copied = job.finish().await.is_ok_and(|said| !said.is_empty());
            if is_copied { Shared::Copied } else { Shared::HandedOver }
        })
    }

    fn choose_files(&self) -> Job<Option<Brought>> {
        Job::new(async {
            let chosen = Some(files("chooseFiles").await)
                .filter(|chosen| !chosen.as_ref().is_ok_and(Vec::is_empty))?;
            Some(Brought::Files(Job::done(chosen)))
        })
    }

    fn choose_large_file(&self) -> Job<Option<Stored<FileReader>>> {
        Job::new(async {
            let job = PageJob::start("chooseFile", "");
            job.finish().await.ok()?;
            FileReader::of(job).map(Ok)
        })
    }

    fn export(&self, name: &str, bytes: &[u8]) -> Stored<Saved> {
        PageJob::with("download", name, bytes);
        Ok(Saved::Downloading(name.into()))
    }

    fn export_large_file(&self, name: &str) -> Stored<FileWriter> {
        Ok(FileWriter::download(name))
    }

    fn framed_by(&self) -> Vec<String> {
        text_of("framedBy", "").unwrap_or_default().lines().map(String::from).collect()
    }

    fn page_address(&self) -> Option<String> {
        text_of("address", "")
    }
}
