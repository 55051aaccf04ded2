//! The user's cache of tables, with a progress bar for those that are built.

use crate::language;
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use tokeru::TableCache;
use tokeru_core::message;

fn new_bar(name: &str, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(language::text(message!("building", name)))
}

pub static CACHE: LazyLock<Arc<TableCache>> = LazyLock::new(|| {
    let bar = Mutex::new(None::<ProgressBar>);
    let show = move |name: &str, done: u64, total: u64| {
        let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
        if done != total {
            bar.get_or_insert_with(|| new_bar(name, total))
                .set_position(done);
        } else if let Some(bar) = bar.take() {
            bar.finish_and_clear();
        }
    };
    Arc::new(TableCache::of_user().with_progress(show))
});
