//! The pages before the first section, and the page that opens a chapter.

use super::Manuscript;
use super::galley::{Galley, Piece, Setting};
use super::item::Place;
use crate::page::Text;
use tokeru_core::message;

impl Galley<'_> {
    /// A size for display type, at which the longest word of a text still fits a line.
    fn display_size(&self, text: &str, size: f32) -> f32 {
        let words = text.split_whitespace().filter(|word| word.is_ascii());
        let sizes = words.map(|word| 0.99 * self.size.0 / self.measure(word, 1.0));
        sizes.fold(size, f32::min).max(self.font.min(size))
    }

    /// Sets a title in the upper part of a page of its own.
    pub(super) fn title_page(&mut self, title: &str) {
        self.turn_bare(false);
        self.depth = 0.22 * self.size.1;
        let size = self.display_size(title, self.design.paper.0.0 / 15.0);
        self.write(title, Setting::new(size).bold().centred());
    }

    pub(super) fn front_matter(&mut self, book: &Manuscript, chapters: &[String]) {
        self.title_page(&book.title);
        self.put(Piece::Bookmark(book.title.clone(), 0));
        self.put(Piece::Rule(self.depth));
        let font = self.font;
        let centred = |ems: f32| Setting::new(ems * font).centred();
        self.skip(1.6 * font);
        self.write(book.subtitle.as_deref().unwrap_or_default(), centred(1.4));
        self.skip(0.1 * self.size.1);
        self.write(book.author.as_deref().unwrap_or_default(), centred(1.4));
        self.foot(book.publisher.as_deref().unwrap_or_default(), centred(1.0));
        self.copyright_page(book);
        self.contents(chapters);
    }

    /// Sets a text at the foot of the page.
    fn foot(&mut self, text: &str, style: Setting) {
        self.depth = self.depth.max(self.size.1 - self.height(text, style));
        self.write(text, style);
    }

    fn copyright_page(&mut self, book: &Manuscript) {
        let notice = book.author.as_ref().map(|author| format!("© {author}"));
        let lines = [
            Some(book.title.clone()),
            book.copyright.clone().or(notice),
            book.publisher.clone(),
            book.isbn.as_ref().map(|isbn| format!("ISBN {isbn}")),
        ];
        let text = Vec::from_iter(lines.into_iter().flatten()).join("\n");
        self.turn_bare(false);
        self.foot(&text, Setting::new(0.85 * self.font));
    }

    fn contents(&mut self, chapters: &[String]) {
        self.open(&self.say(message!("book-contents")));
        let size = 1.1 * self.font;
        let style = Setting::new(size).indented(0.0, 4.0 * size);
        for (index, title) in chapters.iter().enumerate() {
            let end = self.labelled("", title, style);
            self.put(Piece::Entry(
                Text::new("", end, size),
                Place::Chapter(index),
            ));
            self.skip(0.6 * size);
        }
    }

    /// Opens a right-hand page with a title, which the pages after it have as their running head.
    pub(super) fn open(&mut self, title: &str) {
        self.finish_sheet();
        self.turn_bare(true);
        self.heads[1] = Some(title.to_owned());
        self.put(Piece::Bookmark(title.to_owned(), 0));
        let size = self.display_size(title, self.font + 12.0);
        self.write(title, Setting::new(size).bold());
        self.put(Piece::Rule(self.depth - 0.3 * size));
        self.skip(0.5 * self.font);
    }
}
