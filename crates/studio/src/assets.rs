//! The page's files, which are part of the program.

macro_rules! page {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

macro_rules! words {
    ($($name:literal),*) => { concat!($(include_str!(concat!("../words/", $name, ".tsv")), "\n"),*) };
}

const PAGE: &[(&str, &str)] = page!(
    "index.html",
    "icon.svg",
    "style.css",
    "scene.css",
    "versus.css",
    "api.js",
    "board.js",
    "desk.js",
    "dom.js",
    "files.js",
    "main.js",
    "measure.js",
    "open.js",
    "panel.js",
    "plot.js",
    "scene.js",
    "tour.js",
    "versus.js",
    "words.js"
);

const JAPANESE: &str = words!(
    "studio",
    "cryptarithm",
    "klondike",
    "nonogram",
    "puyo",
    "puyo-replay",
    "queens",
    "sliding",
    "slitherlink",
    "sokoban",
    "sudoku",
    "versus"
);

/// The content type and the text at a path.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let name = if path == "/" {
        "index.html"
    } else {
        path.strip_prefix('/')?
    };
    let &(name, text) = PAGE
        .iter()
        .chain(&[("ja.tsv", JAPANESE)])
        .find(|file| file.0 == name)?;
    let content_type = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    Some((content_type, text))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_translation_names_only_parts_that_its_english_has() {
        for line in super::JAPANESE
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            let (english, japanese) = line
                .split_once('\t')
                .unwrap_or_else(|| panic!("no tab in {line:?}"));
            assert!(
                (english.matches("{}").count()..10)
                    .all(|part| !japanese.contains(&format!("{{{part}}}"))),
                "{line}"
            );
        }
    }
}
