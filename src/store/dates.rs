//! Dates as players and the text files see them.

use chrono::{DateTime, Datelike, Local, Timelike, Utc};

/// `1998-03-21 17:05`, in the player's time zone.
pub fn local_minute(date: DateTime<Utc>) -> String {
    let date = date.with_timezone(&Local).naive_local();
    format!("{}-{:02}-{:02} {:02}:{:02}", date.year(), date.month(), date.day(), date.hour(), date.minute())
}
