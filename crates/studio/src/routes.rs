//! The list of routes.

use crate::{sitting, survey, verbs};
use serde_json::Value;
use tokeru_core::{Budget, InputError};

pub type Answer = Result<Value, InputError>;

pub struct Route {
    name: &'static str,
    /// Whether it waits with the searches unless the request asks for little time.
    pub is_slow: bool,
    pub run: fn(&Value, &Budget) -> Answer,
}

const fn quick(name: &'static str, run: fn(&Value, &Budget) -> Answer) -> Route {
    Route {
        name,
        is_slow: false,
        run,
    }
}

const fn slow(name: &'static str, run: fn(&Value, &Budget) -> Answer) -> Route {
    Route {
        name,
        is_slow: true,
        run,
    }
}

static ROUTES: &[Route] = &[
    quick("kinds", verbs::kinds),
    quick("open", verbs::open),
    slow("solve", verbs::solve),
    slow("count", verbs::count),
    slow("check", verbs::check),
    slow("hint", verbs::hint),
    slow("grade", verbs::grade),
    slow("generate", verbs::generate),
    slow("export", verbs::export),
    slow("survey", survey::klondike),
    quick("blank", sitting::blank),
    quick("act", sitting::act),
    slow("review", sitting::review),
    slow("steps", sitting::steps),
    quick("versus", crate::versus::advance),
];

pub fn find(path: &str) -> Option<&'static Route> {
    ROUTES
        .iter()
        .find(|route| path.strip_prefix("/api/") == Some(route.name))
}
