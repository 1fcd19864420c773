//! The database as a file: opening and migrating it, checking it, and copying it.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::{Outcome, Refusal, ServerError, all, private, run, traces, transaction, value, words};

/// `user_version` counts those that a file has had. One that is released never changes.
const MIGRATIONS: [&str; 4] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
];
/// "Toeb".
const APPLICATION_ID: u32 = 0x546f_6562;
const BUSY_TIME: Duration = Duration::from_secs(20);
const CACHED_STATEMENTS: usize = 128;

fn connect(path: &Path, flags: OpenFlags) -> Outcome<Connection> {
    let base = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    base.busy_timeout(BUSY_TIME)?;
    // Otherwise a statement is planned again for each value that is bound to it.
    base.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    base.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    Ok(base)
}

pub(super) fn open_reader(path: &Path) -> Outcome<Connection> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// Creates it if need be, and brings it up to date.
pub fn open(path: &Path) -> Result<Connection, ServerError> {
    let open = || {
        private::prepare(path).map_err(Refusal::broken)?;
        let base = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
        base.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        transaction(&base, migrate)?;
        base.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 67108864; PRAGMA temp_store = MEMORY",
        )?;
        Ok(base)
    };
    open().map_err(|refusal| ServerError::Database { path: path.into(), refusal })
}

fn migrate(base: &Connection) -> Outcome<()> {
    let number = |sql| value::<usize>(base, sql, []).map(Option::unwrap_or_default);
    let (version, newest) = (number("PRAGMA user_version")?, MIGRATIONS.len());
    if number("SELECT count(*) FROM sqlite_schema")? > 0
        && number("PRAGMA application_id")? != APPLICATION_ID as usize
    {
        return Err(Refusal::broken("it is another program's database"));
    }
    if version > newest {
        let cause = format!("version {version} is newer than this release reads ({newest}); update Toebeats");
        return Err(Refusal::broken(cause));
    }
    for (migration, reached) in MIGRATIONS.iter().zip(1..).skip(version) {
        base.execute_batch(migration)?;
        base.pragma_update(None, "user_version", reached)?;
        base.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    if version == 1 {
        traces::add_for_all_bests(base)?;
    }
    if version < 3 {
        words::renew_all(base)?;
    }
    Ok(())
}

pub(super) fn used_bytes(base: &Connection) -> Outcome<u64> {
    let number = |sql| value::<u64>(base, sql, []).map(Option::unwrap_or_default);
    Ok((number("PRAGMA page_count")? - number("PRAGMA freelist_count")?) * number("PRAGMA page_size")?)
}

/// Gives what is wrong.
pub fn check(base: &Connection) -> Outcome<Vec<String>> {
    let mut faults: Vec<String> = all(base, "PRAGMA integrity_check", [], |row| row.get(0))?;
    faults.retain(|fault| fault != "ok");
    let orphan = |row: &rusqlite::Row| Ok(format!("a row of {} refers to nothing", row.get::<_, String>(0)?));
    faults.extend(all(base, "PRAGMA foreign_key_check", [], orphan)?);
    Ok(faults)
}

/// The copy is of one moment, and takes its name only when it is whole.
pub fn back_up(base: &Connection, copy: &Path) -> Outcome<()> {
    // From the root, since SQLite takes a name that begins with `file:` for a URI.
    let draft = std::path::absolute(copy.with_added_extension("part")).map_err(Refusal::broken)?;
    let name = draft.to_str().ok_or(Refusal::broken("its name is not UTF-8"))?;
    let _ = fs::remove_file(&draft);
    private::create(&draft).map_err(Refusal::broken)?;
    let finish =
        |_| File::options().write(true).open(&draft)?.sync_all().and_then(|()| fs::rename(&draft, copy));
    let copied = run(base, "VACUUM INTO ?", [name]).and_then(|rows| finish(rows).map_err(Refusal::broken));
    copied.inspect_err(|_| _ = fs::remove_file(&draft))
}
