//! The user's cache of tables, with a progress bar for those that are built.

use indicatif::{ProgressBar, ProgressStyle};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use tokeru::TableCache;

pub static CACHE: LazyLock<Arc<TableCache>> = LazyLock::new(|| {
    let bar = Mutex::new(None::<ProgressBar>);
    let show = move |name: &str, done: u64, total: u64| {
        let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
        if done == total {
            return bar.take().iter().for_each(ProgressBar::finish_and_clear);
        }
        let style = || {
            ProgressStyle::with_template("building {msg} {wide_bar} {percent}%")
                .unwrap_or_else(|_| ProgressStyle::default_bar())
        };
        bar.get_or_insert_with(|| {
            ProgressBar::new(total)
                .with_style(style())
                .with_message(name.to_owned())
        })
        .set_position(done);
    };
    Arc::new(TableCache::of_user().with_progress(show))
});
